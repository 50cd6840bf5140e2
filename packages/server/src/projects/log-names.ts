import { type LogFilter, parseSelector } from '@velin/sdk'
import {
  aboutLogs,
  deviceMatcher,
  noSuchLogDevice,
  type Sentence,
  unknownInSelector,
} from '@velin/sdk/internal'
import { namesEver } from './history/past-names.ts'
import { logScopeIn, SearchedProjects } from './log-scope.ts'
import type { Services } from './services.ts'

/** A pattern may fit many devices that are no more. */
const mostFates = 5

/** For each name that no device has now: what became of those that had it, or the nearest. */
async function unknownDevices(projects: SearchedProjects, filter: LogFilter): Promise<Sentence[]> {
  const devices = await projects.devices()
  const present = devices.map(({ shortname }) => shortname)
  const unknown = (filter.devices ?? []).filter((name) => !present.some(deviceMatcher([name])))
  if (unknown.length === 0) return []
  const todays = new Map(devices.map(({ id, shortname }) => [id, shortname]))
  const ever = await projects.read(async (opened, project) =>
    (await namesEver(opened, 'device')).map((past) => ({ ...past, project })),
  )
  return unknown.flatMap((typed) => {
    const isNamed = deviceMatcher([typed])
    const fates = ever.filter(({ name }) => isNamed(name)).slice(-mostFates)
    if (fates.length === 0) return [noSuchLogDevice(typed, present, filter.project)]
    return fates.map(({ id, name, project }) => {
      const now = todays.get(id)
      return now ? aboutLogs.renamed({ name, project, now }) : aboutLogs.deleted({ name, project })
    })
  })
}

/** A sentence for each name and label of a log filter that no device has now. */
export async function checkLogNames(services: Services, filter: LogFilter): Promise<Sentence[]> {
  const projects = await SearchedProjects.of(services, filter)
  // A search passes over a project that it cannot read, and this finds the same ones.
  await logScopeIn(projects, { ...filter, earlierNames: true }, { isRefused: true })
  const labels = filter.selector
    ? unknownInSelector(parseSelector(filter.selector), await projects.labelledDevices())
    : []
  const devices = await unknownDevices(projects, filter)
  const unreadable = [...projects.unreadable].map((project) =>
    aboutLogs.unreadableProject({ project }),
  )
  return [...labels, ...devices, ...unreadable]
}
