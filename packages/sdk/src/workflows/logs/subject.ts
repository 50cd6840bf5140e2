import { errorOf } from '../../domain/errors.ts'
import { nameKey } from '../../domain/names.ts'
import { aboutLogs } from '../../sentences/catalogues/logs.ts'
import type { LogFilter } from '../../wire/logs.ts'
import { nameMatcher } from '../definitions/patterns.ts'
import { isPattern } from '../many/choose.ts'
import { parseLogLine } from './line.ts'

/** A name that a project or one of its devices had for a while, between two times in milliseconds. */
export interface EarlierName {
  /** Today's name of the project. */
  project: string
  /** Today's name of the device. Without it, `was` is the project's own. */
  device?: string
  was: string
  from: number
  until: number
}

/** What a filter's names mean, which takes the server's projects to tell. */
export interface LogScope {
  /** The devices that `selector` chooses. */
  selected?: { project: string; device: string }[]
  /** The ids of the projects called `project`. A line has one where the name could not be read. */
  projectIds?: number[]
  renames?: EarlierName[]
}

const pairKey = (project: string, device: string): string =>
  `${nameKey(project)}\n${nameKey(device)}`

/** Tests a shortname against names and patterns. */
export function deviceMatcher(names: readonly string[]): (name: string) => boolean {
  const keys = new Set(names.map(nameKey))
  const patterns = names.filter(isPattern).map(nameMatcher)
  return (name) => keys.has(nameKey(name)) || patterns.some((matches) => matches(name))
}

/** Gives today's name for one that a line of some time has. */
function renamer(renames: EarlierName[]): (key: string, time: Date | null) => string | undefined {
  const byKey = new Map<string, EarlierName[]>()
  for (const one of renames) {
    const key = one.device === undefined ? nameKey(one.was) : pairKey(one.project, one.was)
    byKey.set(key, [...(byKey.get(key) ?? []), one])
  }
  return (key, time) => {
    const at = time?.getTime() ?? Number.NaN
    const found = byKey.get(key)?.find(({ from, until }) => from <= at && at <= until)
    return found && (found.device ?? found.project)
  }
}

/** Tests which project and device a line is about. */
export function subjectTest(filter: LogFilter & LogScope): (text: string) => boolean {
  const { devices = [], selector, selected, renames = [] } = filter
  if (selector && !selected) throw errorOf('unsupported', aboutLogs.cannotSelect())
  const isNamed = devices.length > 0 ? deviceMatcher(devices) : undefined
  const pairs = selected && new Set(selected.map(({ project, device }) => pairKey(project, device)))
  const wanted = filter.project && nameKey(filter.project)
  const todays = renames.length > 0 ? renamer(renames) : undefined
  const needed = isNamed || pairs ? 'device=' : 'project'

  return (text) => {
    if (!text.includes(needed)) return false
    const { fields, time } = parseLogLine(text)
    const written = fields.project ?? ''
    const project = todays?.(nameKey(written), time) ?? written
    const hasId = filter.projectIds?.includes(Number(fields.projectId))
    if (wanted && nameKey(project) !== wanted && !hasId) return false
    if (fields.device === undefined) return !isNamed && !pairs
    const device = todays?.(pairKey(project, fields.device), time) ?? fields.device
    if (isNamed && !isNamed(fields.device) && !isNamed(device)) return false
    return pairs?.has(pairKey(project, device)) ?? true
  }
}
