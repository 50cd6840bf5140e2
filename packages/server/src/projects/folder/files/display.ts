import { type DisplayFile, nameKey, readDisplayFile, writeDisplayFile } from '@velin/sdk'
import {
  displayReader,
  elementsByName,
  escapeFileName,
  followsPattern,
  insteadOfById,
  madeFor,
  sortDisplayFiles,
} from '@velin/sdk/internal'
import { storedPlaces } from '../../patterns/read.ts'
import { byKey, hashOf } from '../baseline.ts'
import { BesidePatterns, mergePatterns } from '../patterns.ts'
import type { OwnFiles } from './own-files.ts'

// In any script this stays under the 255 bytes that a file's name may have.
const nameLength = 55

export const display: OwnFiles = {
  count: (files) => files.length,

  async write({ project, names, write, remember }) {
    const taken = new Set<string>()
    /** Writes a file, and gives its hash. */
    function writeAs(stem: string, display: DisplayFile): string {
      let name = stem
      for (let copy = 2; taken.has(nameKey(name)); copy++) name = `${stem} (${copy})`
      taken.add(nameKey(name))
      const elements = elementsByName(display.elements ?? {}, names.presets)
      const bytes = writeDisplayFile({ ...display, elements })
      write({ name: `displays/${name}.json`, bytes })
      return hashOf(bytes)
    }

    for (const [key, head] of byKey('displayPattern', await project.list('displayPattern'))) {
      const pattern = await project.get('displayPattern', head.id)
      remember('displayPattern', key, head, writeAs(escapeFileName(pattern.file), pattern))
    }
    const places = insteadOfById(await storedPlaces(project, 'display'))
    for (const [key, head] of byKey('display', await project.list('display'))) {
      if (followsPattern(head)) continue
      const display = { ...(await project.get('display', head.id)), insteadOf: places.get(head.id) }
      const stem = escapeFileName([...display.name].slice(0, nameLength).join(''))
      remember('display', key, head, writeAs(stem, display))
    }
  },

  async read(folder, files) {
    const { job, draft, threeWay, tick } = folder
    const { limits } = job.services.settings
    const { patterns, others, insteadOf } = sortDisplayFiles(draft, files, limits)
    const given = patterns.map(({ source, file }) => ({ source, hash: hashOf(file.bytes) }))
    await mergePatterns(folder, 'displayPattern', given)
    for (const { source } of patterns) await tick(source.name)

    const knownNames = threeWay.namesByHash('display')
    const beside = new BesidePatterns(folder, 'display', insteadOf)
    if (beside.hasPlaces) {
      const names = others.flatMap((file) => {
        const known = knownNames.get(hashOf(file.bytes))
        if (known !== undefined) return known
        const reading = readDisplayFile(file, limits)
        return reading.ok ? reading.value.name : []
      })
      beside.expect(names)
    }
    const read = displayReader(draft, limits)
    for (const file of others) {
      const hash = hashOf(file.bytes)
      const source = read(file, knownNames.get(hash))
      if (source) {
        const place = beside.placeOf(source.name)
        const build: typeof source.build = async (stored) =>
          source.build(place ? await madeFor(draft, place, stored) : stored)
        await beside.merge({ ...source, build, key: nameKey(source.name), hash, standsAlone: true })
      }
      await tick(source?.name ?? file.name)
    }
    await beside.finish()
  },
}
