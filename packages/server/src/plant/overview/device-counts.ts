import { setImmediate as nextTurn } from 'node:timers/promises'
import { compareNames } from '@velin/sdk'
import { countDevices, type DeviceCounts, type JudgedDevice } from '@velin/sdk/internal'
import type { ProjectRow } from '../../platform/storage/system-schema.ts'
import { dateOf, isFresh, monotonic, second } from '../../platform/time.ts'
import type { Project } from '../../projects/project.ts'
import type { Projects } from '../../projects/projects.ts'
import { readOutOfService } from '../devices/control-table.ts'
import { onlyComputes } from '../devices/only-computes.ts'
import type { LiveDb } from '../store/live-db.ts'

interface Configured {
  id: number
  shortname: string
  timeout: number
  isComputed: boolean
}

/** The status is polled, so a project's devices are read again only when it has changed. */
const known = new Map<number, { key: string; devices: Configured[]; triedAt: number }>()

/** SQLite keeps few files open, so with many projects each is tried less often than it is shown. */
const alwaysTried = 20
const triedEvery = 30 * second

/** Lets go of the projects that are no more. */
export function forgetOthers(rows: readonly ProjectRow[]): void {
  const present = new Set(rows.map(({ id }) => id))
  for (const id of known.keys()) if (!present.has(id)) known.delete(id)
}

async function listDevices(project: Project): Promise<Configured[]> {
  return (await project.list('device'))
    .map((head) => {
      const { id, shortname, timeout } = head
      return { id, shortname, timeout, isComputed: onlyComputes(head) ?? false }
    })
    .sort((a, b) => compareNames(a.shortname, b.shortname))
}

/** The devices of one `among` so many projects, by name. It throws if its database cannot be read. */
export async function readConfigured(
  projects: Projects,
  row: ProjectRow,
  among: number,
): Promise<Configured[]> {
  const indexed = `${row.store} ${row.updated_at} ${row.pending} `
  const last = known.get(row.id)
  const isTrusted = among > alwaysTried && last?.key.startsWith(indexed)
  if (last && isTrusted && monotonic() - last.triedAt < triedEvery) return last.devices
  // SQLite answers on this thread, and other calls must not wait for hundreds of files.
  await nextTurn()
  try {
    const project = await projects.open(row.id)
    const key = indexed + (await project.revision()).number
    const devices = last?.key === key ? last.devices : await listDevices(project)
    known.set(row.id, { key, devices, triedAt: monotonic() })
    return devices
  } catch (error) {
    known.delete(row.id)
    throw error
  }
}

/** Reads what was heard in some projects, and gives the function that counts their devices by it. */
export async function readHearing(
  db: LiveDb,
  projectIds: number[],
): Promise<(devices: Configured[]) => DeviceCounts> {
  const contacts = await db
    .selectFrom('contacts')
    .select(['device_id', 'last_message'])
    .select(({ fn }) => fn<number | null>('length', ['unread']).as('unread'))
    .where('project_id', 'in', projectIds)
    .execute()
  const contactOf = new Map(contacts.map((row) => [row.device_id, row]))
  const now = Date.now()
  const outOfService = await readOutOfService(db, now)

  function troubleOf({ id, timeout, isComputed }: Configured): JudgedDevice['trouble'] {
    if (outOfService.has(id)) return 'outOfService'
    const { last_message: heardAt = null, unread } = contactOf.get(id) ?? {}
    if (!isComputed) {
      if (heardAt === null) return 'neverHeard'
      if (!isFresh(heardAt, timeout * second, now)) return 'silent'
    }
    return unread ? 'partlyRead' : undefined
  }

  return (devices) =>
    countDevices(
      devices.map((device) => ({
        shortname: device.shortname,
        lastMessage: dateOf(contactOf.get(device.id)?.last_message),
        trouble: troubleOf(device),
      })),
    )
}
