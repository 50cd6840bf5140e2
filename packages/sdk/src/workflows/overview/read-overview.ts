import type { RequestOptions, VelinClient } from '../../client/client.ts'
import { errorOf, isVelinError } from '../../domain/errors.ts'
import {
  type AlarmCounts,
  type AlarmGroup,
  countAlarms,
  countDevices,
  countMessages,
  type DeviceCounts,
  type JudgedDevice,
  judgeOverview,
  type MessageCounts,
  overviewLimits,
  type ProjectFacts,
} from '../../domain/overview.ts'
import { rankOfPriority } from '../../domain/priority.ts'
import { aboutRecords } from '../../sentences/catalogues/records.ts'
import type { ActiveAlarm } from '../../wire/plant/alarms.ts'
import type { OutboxMessage } from '../../wire/plant/notifications.ts'
import type { Overview } from '../../wire/plant/overview.ts'
import type { Project } from '../../wire/projects.ts'
import { rankWatchdog, readProjectWatchdog, watchdogStateOf } from '../logs/watchdog.ts'
import { ownProjects, type ProjectsOptions, readAcrossProjects } from './across-projects.ts'

const messagesInPage = 5000

function standingOf({ state, suppressed, shelvedUntil }: ActiveAlarm): AlarmGroup['standing'] {
  if (state === 'shelved') return suppressed && !shelvedUntil ? 'suppressed' : 'shelved'
  return state === 'acknowledged' ? state : 'unacknowledged'
}

async function readAlarms(client: VelinClient, options: RequestOptions): Promise<AlarmCounts> {
  const alarms = await client.alarms.list({}, options)
  const [gravest] = alarms
    .filter(({ state }) => state !== 'shelved')
    .sort(
      (a, b) =>
        Number(a.state === 'acknowledged') - Number(b.state === 'acknowledged') ||
        rankOfPriority(a.priority) - rankOfPriority(b.priority) ||
        Number(b.on) - Number(a.on),
    )
    .map(({ alarmId, device, variable, description, priority, on, raisedAt }) => {
      return { alarmId, device, variable, description, priority, on, raisedAt }
    })
  return countAlarms(
    alarms.map((alarm) => ({ priority: alarm.priority, standing: standingOf(alarm), count: 1 })),
    gravest ?? null,
  )
}

const troubles: Record<string, JudgedDevice['trouble']> = {
  stale: 'silent',
  neverHeard: 'neverHeard',
  partlyRead: 'partlyRead',
  outOfService: 'outOfService',
}

async function readDevices(
  client: VelinClient,
  project: Project,
  options: RequestOptions,
): Promise<DeviceCounts> {
  const entries = await readProjectWatchdog(client, project, options)
  const rows = rankWatchdog(entries, { now: new Date(client.clock.now()) })
  return countDevices(rows.map((row) => ({ ...row, trouble: troubles[watchdogStateOf(row)] })))
}

async function readMessages(client: VelinClient, options: RequestOptions): Promise<MessageCounts> {
  const now = client.clock.now()
  const query = { from: new Date(now - overviewLimits.recent), limit: messagesInPage }
  const messages: OutboxMessage[] = []
  for (let before: number | undefined; ; before = messages.at(-1)?.id) {
    const page = await client.notifications.list({ ...query, before }, options)
    messages.push(...page)
    if (page.length < messagesInPage) break
  }
  const isLate = ({ attempts, detail, nextTry }: OutboxMessage): boolean =>
    (attempts > 0 && detail !== '') || Number(nextTry ?? now) < now - overviewLimits.overdue
  return countMessages(
    messages
      .filter((message) => message.state !== 'pending' || isLate(message))
      .map((message) => ({
        ...message,
        channel: message.exactChannel ?? message.channel,
        // In 0.1.0 only its subject tells a test.
        isTest: message.about
          ? message.about === 'test'
          : message.subject.endsWith(': test message'),
        count: 1,
        latest: (message.sentAt ?? message.time).getTime(),
      })),
  )
}

/** An older server is asked for its lists, as far as it has them, and they are counted here. */
async function gather(client: VelinClient, given: OverviewOptions): Promise<Overview> {
  const { projectId, listProjects: _, ...options } = given
  const projects = (await ownProjects(client, given)).filter(({ id }) => id === (projectId ?? id))
  if (projectId !== undefined && projects.length === 0) {
    throw errorOf('not-found', aboutRecords.noProject({ id: projectId }))
  }
  const hasAlarms = await client.supports('alarms.list')
  const hasMessages = await client.supports('notifications.list')
  const { rows, unread } = await readAcrossProjects(client, projects, async (scoped, project) => {
    const [alarms, devices, messages] = await Promise.all([
      hasAlarms ? readAlarms(scoped, options) : null,
      readDevices(scoped, project, options),
      hasMessages ? readMessages(scoped, options) : null,
    ])
    return [{ alarms, devices, messages }]
  })
  const facts = projects.map(({ id, name, status }): ProjectFacts => {
    const read = rows.find((row) => row.projectId === id)
    const { alarms = null, devices = null, messages = null } = read ?? {}
    const unreadable = unread.find((row) => row.projectId === id)?.error.message ?? null
    return { id, name, status, unreadable, alarms, devices, messages }
  })
  return judgeOverview(facts, null, new Date(client.clock.now()))
}

/** What `readOverview` may be given. */
export interface OverviewOptions extends ProjectsOptions {
  /** Only this project. */
  projectId?: number | undefined
}

/**
 * How all of an admin's projects stand, worst first, and the server. It is one call. An older
 * server takes a few for each project, and what it cannot tell is null.
 */
export async function readOverview(
  client: VelinClient,
  options: OverviewOptions = {},
): Promise<Overview> {
  const { projectId, signal, timeout } = options
  try {
    return await client.overview.get({ projectId }, { signal, timeout })
  } catch (error) {
    const isUnanswered = isVelinError(error, 'network', 'timeout', 'cancelled', 'unavailable')
    if (isUnanswered || (await client.supports('overview.get'))) throw error
    return gather(client, options)
  }
}
