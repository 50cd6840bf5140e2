import { type LogFilter, parseSelector, selectDevices } from '@velin/sdk'
import {
  aboutLogs,
  deviceMatcher,
  noSuchLogDevice,
  type Sentence,
  unknownInSelector,
} from '@velin/sdk/internal'
import { indexedDevices, labelledDevices, nameSpells, projectsOf } from './log-scope.ts'
import type { Services } from './services.ts'

/** A pattern may fit many devices that are no more. */
const mostFates = 5

/** What became of the devices that once had one of the names. */
async function fatesOf(
  services: Services,
  names: string[],
  projects: { id: number; name: string }[],
  devices: Awaited<ReturnType<typeof indexedDevices>>,
): Promise<Map<string, Set<Sentence>>> {
  const fates = new Map(names.map((name) => [name, new Set<Sentence>()]))
  const todays = new Map(devices.map(({ id, shortname }) => [id, shortname]))
  for (const { id, name: project } of names.length > 0 ? projects : []) {
    const spells = await nameSpells(await services.projects.open(id), 'device')
    for (const [typed, said] of fates) {
      const isNamed = deviceMatcher([typed])
      for (const { id: deviceId, name } of spells.filter((spell) => isNamed(spell.name))) {
        const now = todays.get(deviceId)
        said.add(
          now ? aboutLogs.renamed({ name, project, now }) : aboutLogs.deleted({ name, project }),
        )
      }
    }
  }
  return fates
}

/** A sentence for each name and label of a log filter that no device has now. */
export async function checkLogNames(services: Services, filter: LogFilter): Promise<Sentence[]> {
  const projects = await projectsOf(services, filter)
  const warnings: Sentence[] = []
  if (filter.selector) {
    const [selector, all] = [
      parseSelector(filter.selector),
      await labelledDevices(services, projects),
    ]
    selectDevices(selector, all)
    warnings.push(...unknownInSelector(selector, all))
  }
  const ids = new Set(projects.map(({ id }) => id))
  const devices = await indexedDevices(services)
  const within = devices.filter(({ projectId }) => ids.has(projectId)).map((one) => one.shortname)
  const unknown = (filter.devices ?? []).filter((name) => !within.some(deviceMatcher([name])))
  for (const [name, fates] of await fatesOf(services, unknown, projects, devices)) {
    if (fates.size > 0) warnings.push(...[...fates].slice(0, mostFates))
    else warnings.push(noSuchLogDevice(name, within, filter.project))
  }
  return warnings
}
