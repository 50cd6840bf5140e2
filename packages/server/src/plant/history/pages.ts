import { type HistoryQuery, nameKey, splitVariableName, type VariableChoice } from '@velin/sdk'
import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely'
import { type Direction, matcherOf, scan } from '../../platform/storage/scan.ts'
import { chosenBy } from '../choice.ts'
import { isVisible, type Scope } from '../scope.ts'
import type { LiveDb, LiveTables } from '../store/live-db.ts'
import { openLive } from '../store/open.ts'
import { closedRows } from './deleted-devices.ts'
import { PresentNames } from './present-names.ts'
import type { LogRow } from './subject.ts'

export const defaultLimit = 500

export interface History<Row, Entry> {
  /** Whose Codes its rows have. */
  kind: 'alarm' | 'event'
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
  const { from, to, device = '', variable, before } = filter
  let query = history.rows(await openLive(scope)).where('project_id', '=', scope.project.id)
  if (from) query = query.where('time', '>=', from.getTime())
  if (to) query = query.where('time', '<', to.getTime())
  const names = await PresentNames.of(scope.project, history.kind)
  const [key, start] = [variable && nameKey(variable), device && `${nameKey(device)}.`]
  /** Its rows from before a rename are found by the device's id, and sifted below. */
  const orOfDevice = (condition: Expression<SqlBool>, shortname: string) => {
    const id = names?.idOf(shortname)
    return id === undefined ? condition : sql<boolean>`(${condition} or device_id = ${id})`
  }
  if (key) query = query.where(orOfDevice(sql`name_key = ${key}`, splitVariableName(key).module))
  if (start) {
    const begins = sql<boolean>`substr(name_key, 1, ${sql.lit([...start].length)}) = ${start}`
    query = query.where(orOfDevice(begins, device))
  }
  const matches = matcherOf(filter)
  const isChosen = await chosenBy(scope, filter)
  const isClosed = await closedRows(scope)
  for await (const rows of scan(query, direction, { before, signal: scope.signal })) {
    const found = ((await names?.rename(rows)) ?? rows).filter(
      (row) =>
        (!key || row.name_key === key) &&
        (!start || row.name_key.startsWith(start)) &&
        isVisible(scope, row) &&
        !isClosed(row) &&
        isChosen(row.variable ?? row.device) &&
        matches(history.textsOf(row)),
    )
    yield found.map(history.toEntry)
  }
}
