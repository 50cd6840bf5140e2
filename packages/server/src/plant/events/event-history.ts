import type { EventLogEntry, HistoryFilter, HistoryQuery } from '@velin/sdk'
import { firstOf } from '../../platform/storage/scan.ts'
import { type CsvChoice, csvOf, formOf } from '../history/csv.ts'
import { defaultLimit, type History, pagesOf } from '../history/pages.ts'
import { valueCellsOf } from '../history/value-cells.ts'
import type { Scope } from '../scope.ts'
import type { EventRow } from './event-table.ts'

const events: History<EventRow, EventLogEntry> = {
  kind: 'event',
  searched: ['description'],
  toEntry: ({ id, time, code, device, variable, description, previous, value, unit }) => {
    const values = { previous: JSON.parse(previous), value: JSON.parse(value) }
    return { id, time: new Date(time), code, device, variable, description, ...values, unit }
  },
}

export function readEventHistory(scope: Scope, query: HistoryQuery): Promise<EventLogEntry[]> {
  return firstOf(pagesOf(scope, events, query, 'desc'), query.limit ?? defaultLimit)
}

export async function exportEventHistory(
  scope: Scope,
  filter: HistoryFilter & CsvChoice,
): Promise<AsyncIterable<Uint8Array>> {
  const form = await formOf(scope, filter)
  const cellOf = await valueCellsOf(scope, 'event', form)
  return csvOf<EventLogEntry>(
    {
      time: { time: (entry) => entry.time.getTime(), toSeconds: true },
      code: (entry) => entry.code,
      device: (entry) => entry.device,
      variable: (entry) => entry.variable,
      description: (entry) => entry.description,
      previous: (entry) => cellOf(entry, entry.previous),
      value: (entry) => cellOf(entry, entry.value),
      unit: (entry) => entry.unit,
    },
    pagesOf(scope, events, filter, 'asc'),
    form,
  )
}
