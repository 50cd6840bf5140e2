import {
  describeGap,
  type GapCause,
  isInService,
  type Overview,
  type ProjectOverview,
  priorities,
  projectStatusName,
  type ServerHealth,
} from '@velin/sdk'
import { type AlarmCounts, aboutGaps, type DeviceCounts } from '@velin/sdk/internal'
import type { Tone } from '../output/colors.ts'
import { formatBytes, formatDuration, plural } from '../output/text.ts'
import { formatBeside } from '../output/time.ts'
import { roomFacts, roomTroubles } from './room.ts'

/** Its text may hold users' words, so pass it through `visible`. */
export interface StatusLine {
  text: string
  tone?: Tone | undefined
}

/** A line about one side of a project. The first of each side has a label. */
export interface DetailLine extends StatusLine {
  label: string
}

type Part = string | false | 0 | null | undefined

const joined = (parts: Part[], between = ', '): string => parts.filter(Boolean).join(between)

function calmHeadline({ projects }: Overview): StatusLine {
  if (projects.length === 0) return { text: 'You have no projects.', tone: 'warning' }
  if (projects.some(({ alarms }) => !alarms)) {
    return { text: 'No device is silent. Alarms are not known.', tone: 'warning' }
  }
  const on = projects
    .flatMap(({ alarms }) => priorities.map((priority) => alarms?.[priority] ?? 0))
    .reduce((sum, count) => sum + count, 0)
  if (on === 0) return { text: 'Nothing needs a person.', tone: 'good' }
  const still = plural(on, 'acknowledged alarm is', 'acknowledged alarms are')
  return { text: `Nothing new needs a person. ${still} still on.`, tone: 'warning' }
}

/** The verdict, in one sentence. */
export function headlineOf(overview: Overview): StatusLine {
  if (!overview.needsPerson) return calmHeadline(overview)
  const { projects, server, omitted } = overview
  const needy = projects.filter(({ needs }) => needs.length > 0).length
  const total = projects.length + omitted
  const count = `${omitted > 0 && needy === projects.length ? 'over ' : ''}${needy} of ${total}`
  const who = [
    server?.needs.length && 'the server',
    needy && (total === 1 ? 'the project' : `${count} projects`),
  ].filter(Boolean)
  const text = `${who.join(' and ')} ${who.length > 1 || needy > 1 ? 'need' : 'needs'} a person.`
  return { text: text.charAt(0).toUpperCase() + text.slice(1), tone: 'bad' }
}

function troublesOf(server: ServerHealth, now: Date): string[] {
  const { needs, recordedUntil } = server
  const since = recordedUntil ? ` since ${formatBeside(recordedUntil, now)}` : ''
  const troubles: Record<string, string> = {
    recording: `Nothing is recorded${since}, so what is shown may be old.`,
    overload: 'The server is overloaded, and drops what devices report.',
    ...roomTroubles(server),
  }
  return needs.map((need) => troubles[need] ?? `The server needs a person: ${need}.`)
}

const isKnownCause = (cause: string): cause is GapCause => Object.hasOwn(aboutGaps, cause)

function gapLines({ gaps: [last], gapCount }: ServerHealth, now: Date): StatusLine[] {
  if (!last) return []
  const length = formatDuration(Math.max(1000, last.to.getTime() - last.from.getTime()))
  const which = gapCount > 1 ? `Last of ${gapCount} gaps` : 'Gap'
  const cause = isKnownCause(last.cause) ? describeGap(last.cause) : last.cause
  return [
    { text: `${which}: ${length} from ${formatBeside(last.from, now)}. ${cause}`, tone: 'warning' },
  ]
}

const databases: Record<string, string> = { sqlite: 'SQLite', postgres: 'PostgreSQL' }

function unreadLines(projects: ProjectOverview[]): StatusLine[] {
  const names = projects.filter(({ unreadable }) => unreadable !== null).map(({ name }) => name)
  const text = `${plural(names.length, 'project')} cannot be read: ${names.join(', ')}.`
  return names.length > 0 ? [{ text, tone: 'bad' }] : []
}

/** The server's own health, and the projects that it cannot read, the gravest first. */
export function serverLines({ server, time, projects }: Overview): StatusLine[] {
  const tooOld = 'This server is too old to tell its own health.'
  if (!server) return [...unreadLines(projects), { text: tooOld, tone: 'warning' }]
  const { version, recording, email, sms, disk, database, conversion } = server
  const lacking = joined([!sms && 'SMS', !email && 'mail'], ' or ')
  const facts = joined([
    recording && 'recording',
    database && (databases[database] ?? database),
    disk?.freeBytes !== undefined &&
      !disk.isLow &&
      !disk.isFilling &&
      `${formatBytes(disk.freeBytes)} free`,
    !disk && 'free space not known',
    lacking ? `no ${lacking} gateway` : 'SMS and mail set up',
  ])
  const converting =
    conversion && `Older trend samples are being converted: ${conversion.percent} % done.`
  const notes = [converting, roomFacts(server)].filter((text) => text !== undefined)
  return [
    ...troublesOf(server, time).map((text): StatusLine => ({ text, tone: 'bad' })),
    ...unreadLines(projects),
    ...gapLines(server, time),
    { text: `Server ${version}: ${facts}.`, tone: 'muted' },
    ...notes.map((text): StatusLine => ({ text, tone: 'muted' })),
  ]
}

function alarmLines(alarms: AlarmCounts, now: Date): StatusLine[] {
  const { unacknowledged, shelved, suppressed, first } = alarms
  const counts = [
    joined(priorities.map((priority) => alarms[priority] && `${alarms[priority]} ${priority}`)),
    unacknowledged ? `${unacknowledged} to acknowledge` : first && 'all acknowledged',
    joined([shelved && `${shelved} shelved`, suppressed && `${suppressed} suppressed`]),
  ]
  const tone = unacknowledged ? 'bad' : first ? 'warning' : 'muted'
  const gravest = first && [
    first.variable ?? first.device,
    `${first.on ? 'since' : 'returned, raised'} ${formatBeside(first.raisedAt, now)}${first.description && ':'}`,
    first.description,
  ]
  // A device's own alarm would only repeat the line about devices.
  const isTold = first?.variable === null && first.on
  return [{ text: joined(counts, '; '), tone }, { text: joined((!isTold && gravest) || [], ' ') }]
}

function namesOf(some: DeviceCounts['first']['silent'], count: number, most: number): string {
  const names = some.slice(0, most).map(({ shortname }) => shortname)
  return names.join(', ') + (count > names.length ? ', …' : '')
}

function deviceLines(devices: DeviceCounts, now: Date): StatusLine[] {
  const { total, silent, neverHeard, partlyRead, outOfService, first } = devices
  const { shortname, lastMessage: last } = first.silent[0] ?? {}
  const heard = last && joined([silent > 1 && shortname, 'since', formatBeside(last, now)], ' ')
  const most = neverHeard && partlyRead ? 1 : 3
  const others = joined([
    neverHeard && `${neverHeard} never heard (${namesOf(first.neverHeard, neverHeard, most)})`,
    partlyRead && `${partlyRead} partly read (${namesOf(first.partlyRead, partlyRead, most)})`,
    outOfService && `${outOfService} out of service`,
  ])
  const gone = `${silent} of ${total} silent (${namesOf(first.silent, silent, 3)})`
  return [
    { text: silent ? joined([gone, heard]) : '', tone: 'bad' },
    { text: others, tone: neverHeard || partlyRead ? 'warning' : 'muted' },
  ]
}

function messageLines({ messages, status, needs }: ProjectOverview): StatusLine[] {
  const { failed, late, notSent, keptBack, cause } = messages ?? {}
  const counts = joined([
    failed && `${failed} failed`,
    late && `${late} late`,
    notSent && `${notSent} not sent`,
    keptBack && `${keptBack} kept back`,
  ])
  const isMuted = !isInService(status)
  const isOnlyKept = !failed && !late && !notSent
  const muted = `none goes out while the project is ${projectStatusName(status)}`
  const tone = needs.includes('messages') ? 'bad' : 'warning'
  if (isMuted && isOnlyKept) return [{ text: joined([counts, muted], ': '), tone }]
  return [
    { text: joined([counts, cause], ': '), tone },
    { text: isMuted ? muted : '', tone: 'warning' },
  ]
}

/** All that is not as it should be in a project. A healthy one has no lines. */
export function detailsOf(project: ProjectOverview, now: Date): DetailLine[] {
  const { unreadable, alarms, devices } = project
  const sides: Record<string, StatusLine[]> = {
    Fault: [{ text: unreadable ?? '', tone: 'bad' }],
    Alarms: alarms ? alarmLines(alarms, now) : [],
    Devices: devices ? deviceLines(devices, now) : [],
    Messages: messageLines(project),
  }
  return Object.entries(sides).flatMap(([label, lines]) =>
    lines.filter(({ text }) => text).map((line, at) => ({ ...line, label: at === 0 ? label : '' })),
  )
}
