import { nameKey, writeDisplayFile } from '@velin/sdk'
import { displayReader, elementsByName, escapeFileName } from '@velin/sdk/internal'
import { byKey, hashOf } from '../baseline.ts'
import type { OwnFiles } from './own-files.ts'

// In any script this stays under the 255 bytes that a file's name may have.
const nameLength = 55

export const display: OwnFiles = {
  count: (files) => files.length,

  async write({ project, names, write, remember }) {
    const taken = new Set<string>()
    for (const [key, head] of byKey('display', await project.list('display'))) {
      const display = await project.get('display', head.id)
      const stem = escapeFileName([...display.name].slice(0, nameLength).join(''))
      let name = stem
      for (let copy = 2; taken.has(nameKey(name)); copy++) name = `${stem} (${copy})`
      taken.add(nameKey(name))
      const elements = elementsByName(display.elements, names.presets)
      const bytes = writeDisplayFile({ ...display, elements })
      write({ name: `displays/${name}.json`, bytes })
      remember('display', key, head, hashOf(bytes))
    }
  },

  async read({ job, draft, threeWay, tick }, files) {
    const read = displayReader(draft, job.services.settings.limits)
    const knownNames = threeWay.namesByHash('display')
    const keys: { key: string }[] = []
    for (const file of files) {
      const hash = hashOf(file.bytes)
      const source = read(file, knownNames.get(hash))
      if (source) {
        const key = nameKey(source.name)
        keys.push({ key })
        await threeWay.merge({ ...source, key, hash, standsAlone: true })
      }
      await tick(source?.name ?? file.name)
    }
    await threeWay.settleMissing('display', keys)
  },
}
