import { compareNames, nameKey, type ProjectFile, writeProjectFile } from '@velin/sdk'
import {
  aboutDuty,
  byNameKey,
  listedKinds,
  listingOf,
  ownLocale,
  ownRetention,
  retentionKeys,
  withLocale,
  withRetention,
} from '@velin/sdk/internal'
import { missingInputs } from '../../computed/problems.ts'
import { hashOfValues } from '../baseline.ts'
import { enterEnvironment } from '../environment.ts'
import { writeList } from '../lists.ts'
import type { OwnFiles } from './own-files.ts'

const ownKeys = ['location', 'description', 'timeZone', 'language', ...retentionKeys]

/** Without a locale or a retention, it is the hash that the baselines of 0.1.0 hold. */
function hashOfFields(file: ProjectFile): string {
  const { name, location, description, timeZone, language, trendDays, historyDays } = file
  const locale = timeZone || language ? [timeZone, language] : []
  const hasRetention = trendDays !== undefined || historyDays !== undefined
  const retention = hasRetention ? [JSON.stringify({ trendDays, historyDays })] : []
  return hashOfValues([name, location, description, ...locale, ...retention])
}

export const project: OwnFiles = {
  async write(folder) {
    const record = await folder.project.fields()
    const { name, location, description } = record
    const file: ProjectFile = {
      name,
      location,
      description,
      ...ownLocale(record),
      ...ownRetention(record),
    }
    folder.remember('project', '', record, hashOfFields(file))
    for (const kind of listedKinds) {
      const { list, isLeftOutWhenEmpty } = listingOf(kind)
      const items = await writeList(folder, kind)
      if (items.length > 0 || !isLeftOutWhenEmpty) Object.assign(file, { [list]: items })
    }
    const missing = byNameKey(await missingInputs(folder.project), ({ input }) => input)
    const names = [...missing.values()].map(({ input }) => input)
    if (names.length > 0) file.missingInputs = names.sort(compareNames)
    folder.write({ name: 'project.json', bytes: writeProjectFile(file) })
  },

  async read(folder) {
    const { draft, threeWay, projectFile } = folder
    enterEnvironment(folder)
    if (!projectFile) return
    const missing = new Set(projectFile.missingInputs?.map(nameKey))
    draft.computed.mayLack = (key) => missing.has(key)
    const { name, location, description } = projectFile
    // An export leaves the defaults out, so the same rota could go by another clock here.
    const own = threeWay.hasMet ? {} : ownLocale(draft.original.project[0] ?? {})
    for (const field of ['timeZone', 'language'] as const) {
      const value = projectFile[field] === undefined && own[field]
      if (value) draft.notes.warnings.push(aboutDuty.localeStays({ field, value }))
    }
    await threeWay.merge({
      kind: 'project',
      key: '',
      name,
      hash: hashOfFields(projectFile),
      keys: () => Object.keys(projectFile).filter((key) => ownKeys.includes(key)),
      build: async (stored) =>
        stored && {
          ...withRetention(withLocale(stored, projectFile), projectFile),
          name,
          location: location ?? stored.location,
          description: description ?? stored.description,
        },
    })
  },
}
