import type { Diagnosis, Finding } from '@velin/sdk'
import { minute } from '../../platform/time.ts'
import type { Unread } from '../devices/unread.ts'
import type { Note, NoteOf } from '../notes/note.ts'

/** Times here are milliseconds since 1970. A span that lasts ends at infinity. */
export interface Span {
  from: number
  to: number
}

/** A span without a message. Before the first message of all, it begins at minus infinity. */
export interface Silence extends Span {
  /** Where the message before it came from. */
  sender?: string
  /** It began under an earlier release, which noted neither refusals nor its own stops. */
  isUnrecorded?: boolean
}

export interface Gap extends Span {
  /** Unknown while no server records, unless the last one has said why it ended. */
  cause?: string
}

/** What of a device's configuration decides whether it is heard. */
export interface Setup {
  identificator: number
  etalon: number
  /** Its static IP, or empty. */
  ipAddress: string
  /** Only for a device that is polled. `reach` is all that it takes to get an answer, as text. */
  line?: { host: string; peer: string; reach: string }
}

/** A revision that touched the device. */
export interface Change {
  revision: number
  time: number
  author: string
  summary: string
  message: string | null
  /** Absent where the revision added the device, as `after` is where it removed it. */
  before?: Setup
  after?: Setup
  fields: string[]
  /** How many other records it touched. */
  others: number
  undoes: number | null
  isUndone: boolean
}

/** Another device of the same project. */
export interface Peer {
  name: string
  /** The connection that it is polled over, or the address and port that it last sent from. */
  address: string
  isPolled: boolean
  /** When anything last came from it. */
  arrivedAt: number
  /** A spell without it that is shorter than this may have left no trace. */
  missedAfter: number
  /** When nothing came from it. A refused datagram is something. */
  silences: Span[]
}

/** What is known of the device itself. It is enough to choose what to look into. */
export interface OwnEvidence {
  now: number
  around?: number
  state: NonNullable<Diagnosis['state']>
  setup: Setup
  timeout: number
  lastMessage: number | null
  sender?: string
  /** The layout that it last sent. */
  heardEtalon: number
  unread?: Unread
  outOfService?: { author: string; reason: string; until: number }
  /** Oldest first, as are all lists here. */
  notes: Note[]
  gaps: Gap[]
  /** When the alarms of its silence and of its being partly read were on. */
  alarmed: { silent: Span[]; partlyRead: Span[] }
}

export interface Evidence extends OwnEvidence {
  silence?: Silence
  /** What the timeline covers. */
  window: Span
  changes: Change[]
  addressNotes: NoteOf<'addressAllowed' | 'addressWithdrawn'>[]
  strays: NoteOf<'strays'>[]
  /** Whether the reader may be told of a stray datagram from any address. */
  seesWholeServer: boolean
  peers: Peer[]
}

/** The evidence on a device that is not heard, or was not. */
export type Incident = Evidence & { silence: Silence }

export const overlaps = (a: Span, b: Span): boolean => a.from <= b.to && b.from <= a.to

export const spanOf = ({ time, until }: Note): Span => ({ from: time, to: until })

/** After the clock was set back, what was stamped before that seems still to come. */
export function withoutFuture<Own extends Pick<OwnEvidence, 'notes' | 'alarmed' | 'now'>>(
  own: Own,
): Own {
  const latest = own.now + minute
  const past = (spans: Span[]): Span[] => spans.filter(({ from }) => from <= latest)
  const notes = own.notes.filter(
    ({ time, until, facts }) => (facts.kind === 'outOfService' ? time : until) <= latest,
  )
  const alarmed = { silent: past(own.alarmed.silent), partlyRead: past(own.alarmed.partlyRead) }
  return { ...own, notes, alarmed }
}

export function lengthOf({ from, to }: Span, now: number): number {
  return Math.min(to, now) - from
}

/** How far a time lies outside a span. */
export function distance(time: number, { from, to }: Span): number {
  return Math.max(from - time, time - to, 0)
}

/** For so long, what has not shown itself again is still taken to go on. */
export function patienceOf({ timeout }: Pick<OwnEvidence, 'timeout'>): number {
  return Math.max(timeout, minute)
}

/** A sender's address without its port. */
export function hostOf(sender: string): string {
  return sender.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1')
}

export function datesOf({ from, to }: Span): Pick<Finding, 'from' | 'to'> {
  return {
    ...(Number.isFinite(from) && { from: new Date(from) }),
    ...(Number.isFinite(to) && { to: new Date(to) }),
  }
}

export function authorOf({ author, time, revision }: Change): Finding['by'] {
  return { author, time: new Date(time), revision }
}

/** What a finding says besides its kind and its span. */
export type Details = Partial<Omit<Finding, 'kind' | 'from' | 'to'>>

/** What is over needs no mending, so it loses its mends here. */
export function found(kind: Finding['kind'], span: Span, details: Details = {}): Finding {
  const mends = span.to === Infinity ? (details.mends ?? []) : []
  return { kind, certainty: 'shown', ...datesOf(span), ...details, mends }
}
