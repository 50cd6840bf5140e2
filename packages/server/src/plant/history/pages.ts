import { type HistoryQuery, nameKey, type VariableChoice } from '@velin/sdk'
import { type SelectQueryBuilder, sql } from 'kysely'
import { type Direction, matcherOf, scan } from '../../platform/storage/scan.ts'
import { chosenBy } from '../choice.ts'
import { isVisible, type Scope } from '../scope.ts'
import type { LiveDb, LiveTables } from '../store/live-db.ts'
import { openLive } from '../store/open.ts'
import type { LogRow } from './subject.ts'

export const defaultLimit = 500

export interface History<Row, Entry> {
  rows(db: LiveDb): SelectQueryBuilder<LiveTables, 'alarm_log' | 'event_log', Row>
  /** What a search looks through. */
  textsOf(row: Row): (string | null)[]
  toEntry(row: Row): Entry
}

/** A history's visible entries, a page at a time. */
export async function* pagesOf<Row extends LogRow, Entry>(
  scope: Scope & { signal?: AbortSignal },
  history: History<Row, Entry>,
  filter: HistoryQuery & VariableChoice,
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
  const isChosen = await chosenBy(scope, filter)
  for await (const rows of scan(query, direction, { before, signal: scope.signal })) {
    const found = rows.filter(
      (row) =>
        isVisible(scope, row) &&
        isChosen(row.variable ?? row.device) &&
        matches(history.textsOf(row)),
    )
    yield found.map(history.toEntry)
  }
}
