import type { RequestOptions, VelinClient } from '../../client/client.ts'
import { compareNames } from '../../domain/names.ts'
import { isInService, projectStatusName } from '../../domain/project.ts'
import type { WatchdogEntry } from '../../wire/devices.ts'
import type { DeviceStatus } from '../../wire/plant/device-status.ts'
import type { Project } from '../../wire/projects.ts'

/** A device in the watchdog, judged at one moment. */
export interface WatchdogRow extends WatchdogEntry {
  state: 'stale' | 'neverHeard' | 'outOfService' | 'online'
  /** Only there where `online` does not say it all. */
  exactState?: 'partlyRead' | 'computed'
  /** True for `stale` and `neverHeard`: it should be heard and is not. */
  stale: boolean
  /** Whole seconds since its last message. Null too when that is stamped in the future. */
  age: number | null
}

function fromStatus({
  outOfService,
  partlyRead,
  isComputed,
}: Partial<DeviceStatus> = {}): Pick<WatchdogEntry, 'outOfServiceUntil' | 'unread' | 'isComputed'> {
  return {
    outOfServiceUntil: outOfService?.until ?? null,
    ...(partlyRead && { unread: partlyRead.count }),
    ...(isComputed && { isComputed }),
  }
}

/** The watchdog of one project, for any of its admins. */
export async function readProjectWatchdog(
  client: VelinClient,
  project: Project,
  options: RequestOptions = {},
): Promise<WatchdogEntry[]> {
  const scoped = client.forProject(project.id)
  const [devices, statuses] = await Promise.all([
    scoped.devices.list({}, options),
    (await client.supports('deviceStatus.list')) ? scoped.deviceStatus.list({}, options) : [],
  ])
  const statusOf = new Map(statuses.map((each) => [each.deviceId, each]))
  return devices.map(({ id, identificator, shortname, lastMessage, timeout, labels = {} }) => ({
    identificator,
    shortname,
    lastMessage,
    timeout,
    deviceId: id,
    projectId: project.id,
    projectName: project.name,
    projectStatus: project.status,
    ...fromStatus(statusOf.get(id)),
    ...(Object.keys(labels).length > 0 && { labels }),
  }))
}

/** Every device for a super admin, and the devices of their own projects for any other admin. */
export async function readWatchdog(
  client: VelinClient,
  admin: { id: number; superAdmin: boolean },
  options: RequestOptions = {},
): Promise<WatchdogEntry[]> {
  if (admin.superAdmin) return client.watchdog.list({}, options)
  const lists: WatchdogEntry[][] = []
  for (const project of await client.projects.listOfAdmin({ adminId: admin.id }, options)) {
    lists.push(await readProjectWatchdog(client, project, options))
  }
  return lists.flat()
}

/** Every state that a device in the watchdog is shown with. */
export type WatchdogState = WatchdogRow['state'] | NonNullable<WatchdogRow['exactState']>

/** The state to show for a row. */
export function watchdogStateOf({ state, exactState }: WatchdogRow): WatchdogState {
  return exactState ?? state
}

const urgency: WatchdogState[] = [
  'stale',
  'neverHeard',
  'partlyRead',
  'outOfService',
  'online',
  'computed',
]

/** Milliseconds. A message stamped further ahead than this came under another clock. */
const clockTolerance = 60_000

function judge(entry: WatchdogEntry, now: Date, staleAfter = entry.timeout): WatchdogRow {
  const { lastMessage, outOfServiceUntil } = entry
  const elapsed = lastMessage && now.getTime() - lastMessage.getTime()
  const silence = elapsed === null || elapsed < -clockTolerance ? null : Math.max(0, elapsed) / 1000
  const age = silence === null ? null : Math.floor(silence)
  if (outOfServiceUntil && outOfServiceUntil > now) {
    return { ...entry, age, state: 'outOfService', stale: false }
  }
  const exactState = entry.unread ? 'partlyRead' : entry.isComputed && 'computed'
  const online = { ...entry, age, state: 'online', stale: false } as const
  if (!entry.isComputed) {
    if (!lastMessage) return { ...entry, age, state: 'neverHeard', stale: true }
    if (silence === null || silence > staleAfter)
      return { ...entry, age, state: 'stale', stale: true }
  }
  return exactState ? { ...online, exactState } : online
}

/**
 * Judges each device and puts the silent first, longest silent on top, then the never heard and the
 * partly read. The rest go by name, so that a live list holds still. `staleAfter`, in seconds,
 * replaces each timeout.
 * Take `now` from `client.clock`: by default it is this computer's time, which may be wrong.
 */
export function rankWatchdog(
  entries: WatchdogEntry[],
  { now = new Date(), staleAfter }: { now?: Date; staleAfter?: number } = {},
): WatchdogRow[] {
  return entries
    .map((entry) => judge(entry, now, staleAfter))
    .sort(
      (a, b) =>
        urgency.indexOf(watchdogStateOf(a)) - urgency.indexOf(watchdogStateOf(b)) ||
        (a.state === 'stale' ? Number(a.lastMessage) - Number(b.lastMessage) : 0) ||
        compareNames(a.projectName, b.projectName) ||
        compareNames(a.shortname, b.shortname),
    )
}

/** The projects among these devices whose status keeps their notifications back. */
export function mutedProjects(entries: WatchdogEntry[]): { name: string; status: string }[] {
  const muted = new Map<number | null, { name: string; status: string }>()
  for (const { projectId, projectName, projectStatus } of entries) {
    if (projectStatus === null || isInService(projectStatus)) continue
    muted.set(projectId, { name: projectName, status: projectStatusName(projectStatus) })
  }
  return [...muted.values()]
}
