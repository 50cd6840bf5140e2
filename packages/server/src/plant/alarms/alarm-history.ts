import type { AlarmHistoryFilter, AlarmHistoryQuery, AlarmLogEntry, CsvCell } from '@velin/sdk'
import { type Direction, firstOf } from '../../platform/storage/scan.ts'
import { type CsvChoice, csvOf, formOf } from '../history/csv.ts'
import { csvNotes, gapsOf, withGaps } from '../history/gaps.ts'
import { defaultLimit, type History, pagesOf } from '../history/pages.ts'
import { valueCellsOf } from '../history/value-cells.ts'
import type { Scope } from '../scope.ts'
import type { AlarmLogRow } from './alarm-table.ts'
import { subjectOf } from './alarms.ts'

/** A program that knows only the released changes can still tell what is on, and what is quiet. */
function changeOf({ change }: AlarmLogRow): Pick<AlarmLogEntry, 'change' | 'exactChange'> {
  if (change === 'eased') return { change: 'raised', exactChange: change }
  return change === 'suppressed' ? { change: 'shelved', exactChange: change } : { change }
}

const alarms: History<AlarmLogRow, AlarmLogEntry> = {
  kind: 'alarm',
  searched: ['change', 'description', 'author', 'note', 'priority'],
  toEntry: (row) => {
    const { id, author: by, note, level, priority, quiet } = row
    return {
      id,
      time: new Date(row.time),
      ...changeOf(row),
      ...subjectOf(row),
      by,
      note,
      ...(level && { level, limit: row.limit_value }),
      ...(priority && { priority }),
      ...(quiet && { quiet }),
    }
  },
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

const levelColumns: Record<string, (entry: AlarmLogEntry) => CsvCell> = {
  exactChange: (entry) => entry.exactChange ?? entry.change,
  level: (entry) => entry.level ?? null,
  priority: (entry) => entry.priority ?? null,
  limit: (entry) => entry.limit ?? null,
  quiet: (entry) => entry.quiet ?? null,
}

export async function exportAlarmHistory(
  scope: Scope,
  filter: AlarmHistoryFilter & CsvChoice & { levels?: boolean },
): Promise<AsyncIterable<Uint8Array>> {
  const form = await formOf(scope, filter)
  const cellOf = await valueCellsOf(scope, 'alarm', form)
  const noteOf = csvNotes(form)
  return csvOf<AlarmLogEntry>(
    {
      time: { time: (entry) => entry.time.getTime(), toSeconds: true },
      change: (entry) => entry.change,
      code: (entry) => entry.code,
      device: (entry) => entry.device,
      variable: (entry) => entry.variable,
      description: (entry) => entry.description,
      value: (entry) => cellOf(entry, entry.value),
      unit: (entry) => entry.unit,
      by: (entry) => entry.by,
      note: noteOf,
      ...(filter.levels && levelColumns),
    },
    alarmPagesOf(scope, filter, 'asc'),
    form,
  )
}
