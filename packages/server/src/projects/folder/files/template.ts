import { nameKey, writeComext } from '@velin/sdk'
import { aboutOverrides, escapeFileName, templateSources } from '@velin/sdk/internal'
import { byKey, hashOf } from '../baseline.ts'
import type { OwnFiles } from './own-files.ts'

export const template: OwnFiles = {
  async write({ project, write, remember }) {
    for (const [key, head] of byKey('template', await project.list('template'))) {
      const bytes = writeComext((await project.get('template', head.id)).variables)
      write({ name: `templates/${escapeFileName(head.name)}.COMEXT`, bytes })
      remember('template', key, head, hashOf(bytes))
    }
  },

  async read({ job, draft, threeWay, options }, files) {
    const { allFiles, source, drift } = options
    // A client of 0.1.0 leaves `templates/` out, and its prune must not take that for their removal.
    if (files.length === 0 && !allFiles && source === undefined && !drift) {
      if (draft.original.template.length > 0) draft.notes.warnings.push(aboutOverrides.notSent())
      return threeWay.passOver('template')
    }
    const { limits } = job.services.settings
    const sources = templateSources(draft, files, { limits, isWhole: true })
    const items = sources.map(({ listed, ...source }) => {
      const hash = hashOf(...listed.files.map(({ bytes }) => bytes))
      return { ...source, key: nameKey(source.name), hash, standsAlone: true }
    })
    await threeWay.settleMissing('template', items)
    for (const item of items) await threeWay.merge(item)
  },
}
