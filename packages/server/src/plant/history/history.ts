import {
  type AlarmHistoryFilter,
  type AlarmHistoryQuery,
  type AlarmLogEntry,
  type EventLogEntry,
  type HistoryFilter,
  type HistoryQuery,
  nameKey,
} from '@velin/sdk'
import { type SelectQueryBuilder, sql } from 'kysely'
import { type Direction, firstOf, matcherOf, scan } from '../../platform/storage/scan.ts'
import { subjectOf } from '../alarms/alarms.ts'
import { isVisible, type Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import type { AlarmLogRow, EventLogRow, LiveDb, LiveTables } from '../store/tables.ts'
import { csvOf } from './csv.ts'
import { gapsOf, withGaps } from './history-gaps.ts'

export const defaultLimit = 500

interface History<Row, Entry> {
  rows(db: LiveDb): SelectQueryBuilder<LiveTables, 'alarm_log' | 'event_log', Row>
  /** What a search looks through. */
  textsOf(row: Row): (string | null)[]
  toEntry(row: Row): Entry
}

const alarms: History<AlarmLogRow, AlarmLogEntry> = {
  rows: (db) => db.selectFrom('alarm_log').selectAll(),
  textsOf: (row) => [row.change, row.description, row.variable ?? row.device, row.author, row.note],
  toEntry: (row) => {
    const { id, change, author: by, note } = row
    return { id, time: new Date(row.time), change, ...subjectOf(row), by, note }
  },
}

const events: History<EventLogRow, EventLogEntry> = {
  rows: (db) => db.selectFrom('event_log').selectAll(),
  textsOf: (row) => [row.description, row.variable],
  toEntry: ({ id, time, code, device, variable, description, previous, value, unit }) => {
    const values = { previous: JSON.parse(previous), value: JSON.parse(value) }
    return { id, time: new Date(time), code, device, variable, description, ...values, unit }
  },
}

/** A history's visible entries, a page at a time. */
async function* pagesOf<Row extends AlarmLogRow | EventLogRow, Entry>(
  scope: Scope & { signal?: AbortSignal },
  history: History<Row, Entry>,
  filter: HistoryQuery,
  direction: Direction,
): AsyncGenerator<Entry[]> {
  const { from, to, device, variable, before } = filter
  let query = history.rows(await openLive(scope)).where('project_id', '=', scope.project.id)
  if (from) query = query.where('time', '>=', from.getTime())
  if (to) query = query.where('time', '<', to.getTime())
  if (variable) query = query.where('name_key', '=', nameKey(variable))
  if (device) {
    const start = `${nameKey(device)}.`
    query = query.where(sql`substr(name_key, 1, ${sql.lit([...start].length)})`, '=', start)
  }
  const matches = matcherOf(filter)
  for await (const rows of scan(query, direction, { before, signal: scope.signal })) {
    const found = rows.filter((row) => isVisible(scope, row) && matches(history.textsOf(row)))
    yield found.map(history.toEntry)
  }
}

function alarmPagesOf(
  scope: Scope,
  filter: AlarmHistoryQuery,
  direction: Direction,
): AsyncIterable<AlarmLogEntry[]> {
  const gaps = gapsOf(scope, filter, direction)
  if (filter.gaps === 'only') return gaps
  return withGaps(pagesOf(scope, alarms, filter, direction), gaps, direction)
}

export function readAlarmHistory(scope: Scope, query: AlarmHistoryQuery): Promise<AlarmLogEntry[]> {
  return firstOf(alarmPagesOf(scope, query, 'desc'), query.limit ?? defaultLimit)
}

export function readEventHistory(scope: Scope, query: HistoryQuery): Promise<EventLogEntry[]> {
  return firstOf(pagesOf(scope, events, query, 'desc'), query.limit ?? defaultLimit)
}

export function exportAlarmHistory(
  scope: Scope,
  filter: AlarmHistoryFilter,
): AsyncIterable<Uint8Array> {
  return csvOf<AlarmLogEntry>(
    {
      time: (entry) => entry.time.toISOString(),
      change: (entry) => entry.change,
      code: (entry) => entry.code,
      device: (entry) => entry.device,
      variable: (entry) => entry.variable,
      description: (entry) => entry.description,
      value: (entry) => entry.value,
      unit: (entry) => entry.unit,
      by: (entry) => entry.by,
      note: (entry) => entry.note,
    },
    alarmPagesOf(scope, filter, 'asc'),
  )
}

export function exportEventHistory(scope: Scope, filter: HistoryFilter): AsyncIterable<Uint8Array> {
  return csvOf<EventLogEntry>(
    {
      time: (entry) => entry.time.toISOString(),
      code: (entry) => entry.code,
      device: (entry) => entry.device,
      variable: (entry) => entry.variable,
      description: (entry) => entry.description,
      previous: (entry) => entry.previous,
      value: (entry) => entry.value,
      unit: (entry) => entry.unit,
    },
    pagesOf(scope, events, filter, 'asc'),
  )
}
