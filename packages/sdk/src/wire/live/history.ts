import * as z from 'zod'
import { id, time, trimmed } from '../values.ts'
import { alarmSubject } from './alarms.ts'
import { shownValue } from './values.ts'

export const alarmLogEntry = z.object({
  id: z.number(),
  time,
  change: z.enum(['raised', 'returned', 'acknowledged', 'shelved', 'unshelved', 'removed']),
  ...alarmSubject,
  /** Who did it. Null when the plant or the clock did. */
  by: z.string().nullable(),
  note: z.string(),
})
/** One step in an alarm's life. */
export type AlarmLogEntry = z.output<typeof alarmLogEntry>

export const eventLogEntry = z.object({
  id: z.number(),
  time,
  code: z.number(),
  device: z.string(),
  variable: z.string(),
  description: z.string(),
  previous: shownValue,
  value: shownValue,
  unit: z.string(),
})
/** A change of a variable that met its event's trigger. */
export type EventLogEntry = z.output<typeof eventLogEntry>

export const range = { from: time.optional(), to: time.optional() }

export const historyFilter = z.object({
  ...range,
  device: trimmed.optional(),
  variable: trimmed.optional(),
})
/** Which part of a history to read. `from` is included, and `to` is not. */
export type HistoryFilter = z.output<typeof historyFilter>

export const paging = {
  /** 500 by default. */
  limit: id.pipe(z.number().min(1).max(10_000)).optional(),
  /** The id of the last entry of the page before. */
  before: id.optional(),
}

export const historyQuery = historyFilter.extend(paging)
/** One page of a history, newest first. */
export type HistoryQuery = z.output<typeof historyQuery>
