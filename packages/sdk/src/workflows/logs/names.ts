import type { RequestOptions, VelinClient } from '../../client/client.ts'
import { laterLogs } from '../../contract/logs.ts'
import { nameKey } from '../../domain/names.ts'
import { aboutLogs } from '../../sentences/catalogues/logs.ts'
import type { Sentence } from '../../sentences/keys.ts'
import type { LogFilter } from '../../wire/logs.ts'
import { isPattern } from '../many/choose.ts'
import { meantAmong, withNearest } from '../many/meant.ts'
import { deviceMatcher } from './subject.ts'

/** Says that no device has a name or fits a pattern, with the nearest of the `known` names. */
export function noSuchLogDevice(name: string, known: string[], project?: string): Sentence {
  const [anywhere, inProject] = isPattern(name)
    ? [aboutLogs.noneMatches, aboutLogs.noneMatchesIn]
    : [aboutLogs.noDevice, aboutLogs.noDeviceIn]
  const said = project ? inProject({ name, project }) : anywhere({ name })
  return withNearest(said, meantAmong(name, known))
}

/**
 * A sentence for each name and label of a filter that no device has. It is no error, since a log
 * also tells of devices that are gone.
 */
export async function checkLogNames(
  client: VelinClient,
  { devices = [], selector, project }: LogFilter,
  options: RequestOptions = {},
): Promise<string[]> {
  if (devices.length === 0 && !selector) return []
  if (await client.supports(laterLogs)) {
    return (await client.logs.names({ devices, selector, project }, options)).warnings
  }
  const known = (await client.watchdog.list({}, options))
    .filter(({ projectName }) => !project || nameKey(projectName) === nameKey(project))
    .map(({ shortname }) => shortname)
  const unknown = devices.filter((name) => !known.some(deviceMatcher([name])))
  return unknown.map((name) => noSuchLogDevice(name, known, project))
}
