import type { AlarmLogEntry, GapCause, NotificationChannel, OutboxMessage } from '@velin/sdk'
import type { Kysely } from 'kysely'

/** Times are milliseconds since 1970, flags are 0 or 1, and a `value` that is text holds JSON. */
interface InProject {
  project_id: number
}

interface OfDevice extends InProject {
  device_id: number
}

/** What admins set on a device apart from its configuration. Any server writes it. */
export interface ControlRow extends OfDevice {
  /** In hex. */
  signing_key: string | null
  /** Raised to make the receiver forget the device's order. */
  resets: number
  out_until: number | null
  out_reason: string
  out_by: string
  last_command: number
}

/** What was last heard of a device. Only the active server writes it. */
export interface ContactRow extends OfDevice {
  last_message: number | null
  /** Where it came from. */
  address: string | null
  port: number
  boot: number
  sequence: number
  little_endian: number
  /** The control's `resets` that has been acted on. */
  resets: number
  /** JSON. */
  refusal: string | null
  /** The layout that the image has. */
  etalon: number
  image: Uint8Array
}

/** A layout that a device has or had. The one with the highest position is current. */
export interface LayoutRow extends OfDevice {
  etalon: number
  position: number
  layout: Uint8Array
}

/** Names are copied, so that a history still reads well when its device is gone. */
interface Subject {
  /** 0 for a silent device, whose variable is null. */
  code: number
  device: string
  variable: string | null
  description: string
  value: string
  unit: string
}

export interface AlarmRow extends OfDevice, Subject {
  is_on: number
  raised_at: number
  returned_at: number | null
  acknowledged_at: number | null
  acknowledged_by: string | null
  shelved_until: number | null
  shelved_by: string | null
  shelve_reason: string | null
}

interface LogRow extends OfDevice, Subject {
  id: number
  time: number
  /** The `nameKey` of the variable's full name, or of `SHORTNAME.` for a silent device. */
  name_key: string
}

export interface AlarmLogRow extends LogRow {
  change: Exclude<AlarmLogEntry['change'], 'gap'>
  author: string | null
  note: string
}

export interface EventLogRow extends LogRow {
  variable: string
  previous: string
}

export interface SampleRow extends InProject {
  code: number
  time: number
  /** Raw, so that correcting a divider corrects the past too. */
  value: number
}

export interface OutboxRow extends InProject {
  id: number
  time: number
  kind: 'alarm' | 'digest' | 'test'
  channel: NotificationChannel
  recipient: string
  subject: string
  body: string
  state: OutboxMessage['state']
  detail: string
  attempts: number
  next_try: number | null
  sent_at: number | null
  digest_id: number | null
  /** Its `time`, but moved when the clock is set. Its age counts from here. */
  aged_from: number | null
}

/** A gap in the alarm history. Its id is one of that history's, and its `time` is its start. */
export interface GapRow extends InProject {
  id: number
  time: number
  until: number
  cause: GapCause
  lost: number
}

/** Archives copy every table by project, so a row of the whole server belongs to none. */
export const wholeServer = { project_id: 0 }

/** The one row of the server that records, or that last did. */
export interface TermRow extends InProject {
  id: string
  instance: string
  writes: number
  complete_until: number
  /** Null while it runs, and after it was cut short. */
  ending: 'stopped' | 'database' | null
}

/** The one row of what retention makes of the clock. */
export interface ClockTrustRow extends InProject {
  seen_at: number
  /** The sum of the clock's leaps. Back is negative. */
  doubted: number
  /** How long a server has run since the last of them. */
  steady_for: number
}

export interface LiveTables {
  counters: InProject & { name: 'alarm' | 'event' | 'outbox'; value: number }
  controls: ControlRow
  contacts: ContactRow
  layouts: LayoutRow
  alarms: AlarmRow
  alarm_log: AlarmLogRow
  event_log: EventLogRow
  samples: SampleRow
  outbox: OutboxRow
  gaps: GapRow
  term: TermRow
  clock_trust: ClockTrustRow
}

export type LiveDb = Kysely<LiveTables>

export const liveTables = [
  'counters',
  'controls',
  'contacts',
  'layouts',
  'alarms',
  'alarm_log',
  'event_log',
  'samples',
  'outbox',
  'gaps',
] as const satisfies (keyof LiveTables)[]
