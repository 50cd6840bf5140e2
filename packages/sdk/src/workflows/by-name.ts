import type { VelinClient } from '../client/client.ts'
import { errorOf } from '../domain/errors.ts'
import { nameKey } from '../domain/names.ts'
import { aboutClient } from '../sentences/catalogues/client.ts'
import { aboutRecords } from '../sentences/catalogues/records.ts'
import type { Device } from '../wire/devices.ts'
import type { DisplaySummary } from '../wire/displays.ts'
import type { Project } from '../wire/projects.ts'
import { kindName } from '../workflows/changes/plan-text.ts'
import { ownProjects } from './overview/across-projects.ts'

/** The admin's one project of that name, ignoring case. It fails as `not-found` or `conflict`. */
export async function findProject(client: VelinClient, name: string): Promise<Project> {
  const found = (await ownProjects(client)).filter((one) => nameKey(one.name) === nameKey(name))
  const [first, second] = found
  if (!first) throw errorOf('not-found', aboutClient.noProject({ name }))
  if (!second) return first
  const ids = found.map(({ id }) => id).join(', ')
  throw errorOf('conflict', aboutClient.severalProjects({ name, ids }))
}

/** A client whose calls are made within the project that `findProject` finds. */
export async function openProject(client: VelinClient, name: string): Promise<VelinClient> {
  return client.forProject((await findProject(client, name)).id)
}

function named<T>(kind: 'device' | 'display', name: string, found: T | undefined): T {
  if (found) return found
  throw errorOf('not-found', aboutRecords.noName({ kind: kindName(kind), name }))
}

/** The project's device with that shortname, ignoring case. It fails as `not-found`. */
export async function findDevice(project: VelinClient, shortname: string): Promise<Device> {
  const devices = await project.devices.list()
  const found = devices.find((one) => nameKey(one.shortname) === nameKey(shortname))
  return named('device', shortname, found)
}

/** The project's display with that name, ignoring case. It fails as `not-found`. */
export async function findDisplay(project: VelinClient, name: string): Promise<DisplaySummary> {
  const displays = await project.displays.list()
  const found = displays.find((one) => nameKey(one.name) === nameKey(name))
  return named('display', name, found)
}
