import { nameKey } from '@velin/sdk'
import {
  aboutChanges,
  backgroundSource,
  escapeFileName,
  unescapeFileName,
} from '@velin/sdk/internal'
import { byKey, hashOf } from '../baseline.ts'
import type { OwnFiles } from './own-files.ts'

const folder = 'backgrounds/'

export const background: OwnFiles = {
  async write({ project, writeLater, remember }) {
    for (const [key, head] of byKey('background', await project.list('background'))) {
      writeLater(async (later) => {
        const bytes = await later.image(head.hash)
        remember('background', key, head, hashOf(bytes))
        return { name: folder + head.name.split('/').map(escapeFileName).join('/'), bytes }
      })
    }
  },

  async read({ draft, threeWay, keepImage }, files) {
    const firstFiles = new Map<string, string>()
    const items = files.flatMap((file) => {
      const name = unescapeFileName(file.name.slice(folder.length)).normalize('NFC')
      const key = nameKey(name)
      const first = firstFiles.get(key)
      firstFiles.set(key, file.name)
      if (first) {
        draft.problems.push({ file: file.name, message: aboutChanges.sameName({ file: first }) })
      }
      const source = backgroundSource(draft, { name, file }, keepImage)
      return first ? [] : [{ ...source, key, hash: hashOf(file.bytes), standsAlone: true }]
    })
    for (const item of items) await threeWay.merge(item)
    await threeWay.settleMissing('background', items)
  },
}
