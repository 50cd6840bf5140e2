import { aboutDeliveries } from '../sentences/catalogues/deliveries.ts'
import { aboutEscalations } from '../sentences/catalogues/escalations.ts'
import { aboutOutbox } from '../sentences/catalogues/outbox.ts'
import type { Overview, ProjectOverview, ServerHealth } from '../wire/plant/overview.ts'
import { compareNames } from './names.ts'
import { type Priority, priorities, rankOfPriority, usualPriority } from './priority.ts'

export type AlarmCounts = NonNullable<ProjectOverview['alarms']>
export type DeviceCounts = NonNullable<ProjectOverview['devices']>
export type MessageCounts = NonNullable<ProjectOverview['messages']>

/** Spans in milliseconds, and lengths of lists. */
export const overviewLimits = { recent: 86_400_000, overdue: 60_000, named: 5, projects: 1000 }

/** Alarms that are alike. */
export interface AlarmGroup {
  priority: Priority | null | undefined
  standing: 'unacknowledged' | 'acknowledged' | 'shelved' | 'suppressed'
  count: number
}

export function countAlarms(
  groups: Iterable<AlarmGroup>,
  first: AlarmCounts['first'],
): AlarmCounts {
  const byPriority = { critical: 0, high: 0, medium: 0, low: 0 }
  const counts = { ...byPriority, unacknowledged: 0, shelved: 0, suppressed: 0, first }
  for (const { priority, standing, count } of groups) {
    if (standing !== 'acknowledged') counts[standing] += count
    if (standing === 'shelved' || standing === 'suppressed') continue
    counts[priority ?? usualPriority] += count
  }
  return counts
}

/** A device, and what is the matter with it, if anything. */
export interface JudgedDevice {
  shortname: string
  lastMessage: Date | null
  trouble: 'silent' | 'neverHeard' | 'partlyRead' | 'outOfService' | undefined
}

export function countDevices(devices: readonly JudgedDevice[]): DeviceCounts {
  const having = (wanted: JudgedDevice['trouble']): JudgedDevice[] =>
    devices.filter(({ trouble }) => trouble === wanted)
  const named = (some: JudgedDevice[]): DeviceCounts['first']['silent'] =>
    some
      .slice(0, overviewLimits.named)
      .map(({ shortname, lastMessage }) => ({ shortname, lastMessage }))
  // Tonight's silence is news, and last month's is not.
  const silent = having('silent').sort((a, b) => Number(b.lastMessage) - Number(a.lastMessage))
  const [neverHeard, partlyRead] = [having('neverHeard'), having('partlyRead')]
  return {
    total: devices.length,
    silent: silent.length,
    neverHeard: neverHeard.length,
    partlyRead: partlyRead.length,
    outOfService: having('outOfService').length,
    first: { silent: named(silent), neverHeard: named(neverHeard), partlyRead: named(partlyRead) },
  }
}

/** Messages that are alike. Those that are `pending` are the late ones. */
export interface MessageGroup {
  state: string
  isTest: boolean
  channel: string
  recipient: string
  detail: string
  count: number
  /** When the latest was written, or for those that are `sent`, when it went. */
  latest: number
}

type Unsent = Exclude<keyof MessageCounts, 'cause'>

/** Such a message was dropped because it had nothing left to say. */
function isMoot(detail: string): boolean {
  const { cameOnAgain, answeredMeanwhile } = aboutOutbox
  const { quietReturn } = aboutEscalations
  return [cameOnAgain, answeredMeanwhile, quietReturn].some(({ en }) => en === detail)
}

function kindsOf(group: MessageGroup, sent: readonly MessageGroup[]): Unsent[] {
  const { state, detail, channel, recipient, latest } = group
  if (group.isTest) return []
  if (state === 'pending' || state === 'failed') {
    const kind = state === 'failed' ? state : 'late'
    const isMended = sent.some(
      (later) =>
        later.channel === channel &&
        (later.isTest || later.recipient === recipient) &&
        later.latest > latest,
    )
    return isMended ? [kind] : [kind, 'stillFailing']
  }
  if (state !== 'notSent' || isMoot(detail)) return []
  const { projectNew, projectSuspended } = aboutDeliveries
  return [detail === projectNew.en || detail === projectSuspended.en ? 'keptBack' : 'notSent']
}

export function countMessages(groups: readonly MessageGroup[]): MessageCounts {
  const counts = { failed: 0, stillFailing: 0, late: 0, notSent: 0, keptBack: 0 }
  const causes: Partial<Record<Unsent, string>> = {}
  const sent = groups.filter(({ state }) => state === 'sent')
  for (const group of groups.toSorted((a, b) => b.latest - a.latest)) {
    for (const kind of kindsOf(group, sent)) {
      counts[kind] += group.count
      causes[kind] ||= group.detail
    }
  }
  const gravest = (['stillFailing', 'late', 'failed', 'notSent', 'keptBack'] as const).find(
    (kind) => counts[kind] > 0,
  )
  return { ...counts, cause: (gravest && causes[gravest]) || null }
}

/** What is known of a project before it is judged. */
export type ProjectFacts = Omit<ProjectOverview, 'needs'>

/** How many devices should be heard in full, and are not. */
export function troubledDevices(devices: DeviceCounts | null): number {
  return devices ? devices.silent + devices.neverHeard + devices.partlyRead : 0
}

/** Each of these ends by something that a person can do, so that none of them stays for ever. */
function judge({ id, name, status, ...facts }: ProjectFacts): ProjectOverview {
  const { unreadable, alarms, devices, messages } = facts
  const reasons = {
    unreadable: unreadable !== null,
    alarms: alarms?.unacknowledged,
    devices: troubledDevices(devices),
    messages: messages?.stillFailing,
  }
  const needs = Object.entries(reasons).flatMap(([reason, holds]) => (holds ? [reason] : []))
  return { id, name, status, needs, ...facts }
}

/** Compared from the left, and the greater is the worse. */
function gravityOf({ needs, unreadable, alarms, devices, messages }: ProjectOverview): number[] {
  const waiting =
    alarms?.unacknowledged && priorities.length - rankOfPriority(alarms.first?.priority)
  return [
    needs.length > 0,
    waiting === priorities.length,
    unreadable !== null,
    // A silent device hides its alarms, so it weighs as a high one does, acknowledged or not.
    Math.max(waiting ?? 0, devices?.silent ? priorities.length - rankOfPriority('high') : 0),
    ...priorities.map((priority) => alarms?.[priority] ?? 0),
    troubledDevices(devices),
    messages ? messages.failed + messages.late + messages.notSent + messages.keptBack : 0,
  ].map(Number)
}

/** Judges the projects, and puts the worst first. Equals go by name, so a live list holds still. */
export function judgeOverview(
  facts: readonly ProjectFacts[],
  server: ServerHealth | null,
  time: Date,
): Overview {
  const projects = facts
    .map(judge)
    .map((project) => ({ project, gravity: gravityOf(project) }))
    .sort(
      (a, b) =>
        a.gravity.map((weight, at) => (b.gravity[at] ?? 0) - weight).find(Boolean) ??
        compareNames(a.project.name, b.project.name),
    )
    .map(({ project }) => project)
  return {
    time,
    needsPerson: [server, ...projects].some((one) => one?.needs.length),
    server,
    projects: projects.slice(0, overviewLimits.projects),
    omitted: Math.max(0, projects.length - overviewLimits.projects),
  }
}
