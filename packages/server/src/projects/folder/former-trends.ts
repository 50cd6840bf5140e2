import { fullVariableName, nameKey, splitVariableName } from '@velin/sdk'
import { aboutSources, type ListReading, trendFinder } from '@velin/sdk/internal'
import { versionAt } from '../history/versions.ts'
import type { FolderReading } from './files/own-files.ts'

/** How many of a device's latest versions are searched for the names of its trends. */
const searchedVersions = 50

interface Trend {
  code: number
  /** Its full name now. */
  name: string
}

/** The active trends of a device of the baseline, by the keys of all names that they have had. */
async function formerTrends({ draft, project, threeWay }: FolderReading, module: string) {
  const trends = new Map<string, Trend>()
  const id = threeWay.entriesOf('device').find(({ key }) => key === nameKey(module))?.id
  const device = id === undefined ? undefined : await draft.store.get('device', id)
  if (!device) return trends
  draft.learnTrends(device)
  const active = new Map(device.variables.map((one) => [one.trend && one.codes?.trend, one.name]))
  const rows = await project.db
    .selectFrom('record_version')
    .select('revision')
    .where('kind', '=', 'device')
    .where('id', '=', device.id)
    .orderBy('revision', 'desc')
    .limit(searchedVersions)
    .execute()
  for (const { revision } of rows.reverse()) {
    const version = await versionAt(project, 'device', device.id, revision)
    for (const { name, codes: { trend: code } = {} } of version?.variables ?? []) {
      const now = code && active.get(code)
      if (now) trends.set(nameKey(name), { code, name: fullVariableName(device.shortname, now) })
    }
  }
  return trends
}

/** Finds a trend also by a name that it has lost, so that a rename takes it out of no preset. */
export function formerTrendFinder(folder: FolderReading): ListReading['trendCode'] {
  const present = trendFinder(folder.draft)
  const devices = new Map<string, Map<string, Trend>>()
  return async (fullName) => {
    const code = await present(fullName)
    if (code !== undefined) return code
    const { module, name } = splitVariableName(fullName)
    const trends = devices.get(nameKey(module)) ?? (await formerTrends(folder, module))
    devices.set(nameKey(module), trends)
    const trend = trends.get(nameKey(name))
    const { warnings } = folder.draft.notes
    const warning = trend && aboutSources.trendRenamed({ from: fullName, to: trend.name })
    if (warning && !warnings.includes(warning)) warnings.push(warning)
    return trend?.code
  }
}
