import type { WatchdogEntry } from '@velin/sdk'
import { aboutPlant, errorOf } from '@velin/sdk/internal'
import { dateOf } from '../../platform/time.ts'
import type { Project } from '../../projects/project.ts'
import type { Head } from '../../projects/record-rows.ts'
import type { Services } from '../../projects/services.ts'
import type { Scope } from '../scope.ts'
import type { OfDevice } from '../store/live-db.ts'
import { openLive } from '../store/open.ts'
import { readLastMessages, readUnread } from './contact-table.ts'
import { readOutOfService } from './control-table.ts'
import { onlyComputes } from './only-computes.ts'
import { parseUnread } from './unread.ts'

type Configured = Omit<WatchdogEntry, 'lastMessage' | 'outOfServiceUntil'> & { deviceId: number }

async function describe(project: Project, heads: Head<'device'>[]): Promise<Configured[]> {
  const { name: projectName, status: projectStatus } = await project.fields()
  return heads.map((head) => {
    const { id: deviceId, identificator, shortname, timeout, labels = {} } = head
    return {
      identificator,
      shortname,
      deviceId,
      projectId: project.id,
      projectName,
      projectStatus,
      timeout,
      isComputed: onlyComputes(head),
      ...(Object.keys(labels).length > 0 && { labels }),
    }
  })
}

async function withContacts(
  services: Services,
  devices: Configured[],
  only: Partial<OfDevice> = {},
): Promise<WatchdogEntry[]> {
  const db = await openLive(services)
  const [heard, unread, outUntil] = await Promise.all([
    readLastMessages(db, only),
    readUnread(db, only),
    readOutOfService(db, Date.now()),
  ])
  return devices.map((device) => ({
    ...device,
    lastMessage: heard.get(device.deviceId) ?? null,
    outOfServiceUntil: dateOf(outUntil.get(device.deviceId)),
    unread: parseUnread(unread.get(device.deviceId))?.count,
  }))
}

/** The watchdog is polled, so a project is opened again only when it has changed. */
let described = new Map<string, Configured[]>()

async function describeAll({ projects }: Services): Promise<Configured[]> {
  const current = new Map<string, Configured[]>()
  for (const { id, store, updated_at, fields } of await projects.list()) {
    const key = `${store} ${updated_at} ${fields}`
    const read = async (project: Project) => describe(project, await project.list('device'))
    current.set(key, described.get(key) ?? (await read(await projects.open(id))))
  }
  described = current
  return [...current.values()].flat()
}

/** Every device of the server. */
export async function listWatchdog(services: Services): Promise<WatchdogEntry[]> {
  return withContacts(services, await describeAll(services))
}

export async function readWatchdogEntry(
  scope: Scope,
  identificator: number,
): Promise<WatchdogEntry> {
  const { project } = scope
  const heads = (await project.list('device')).filter(
    (head) => head.identificator === identificator,
  )
  const only = { project_id: project.id, device_id: heads[0]?.id ?? 0 }
  const [entry] = await withContacts(scope, await describe(project, heads), only)
  if (entry) return entry
  throw errorOf('not-found', aboutPlant.noIdentificator({ identificator }))
}
