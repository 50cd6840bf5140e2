/**
 * A history is read in windows of ids, so that no statement can take long, whatever it looks for
 * and whichever index the database prefers.
 */
import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely'
import { breathe } from '../../platform/breathe.ts'
import { inBatches } from '../../platform/storage/queries.ts'
import type { Direction } from '../../platform/storage/scan.ts'
import type { LiveDb, LiveTables } from '../store/live-db.ts'

export type Numbered = 'alarm_log' | 'event_log' | 'outbox'
export type Rows<Table extends Numbered = Numbered> = SelectQueryBuilder<LiveTables, Table, object>

/** `from` is included, and `to` is not. */
export interface Span {
  from: number
  to: number
}

const firstWidth = 1024
const usualWidth = 4096
/** For a query that an index narrows. */
export const indexedWidth = 16_384
const timesInStep = 8192

export function rowsOf(db: LiveDb, table: Numbered, projectId: number): Rows {
  return db.selectFrom(table).where('project_id', '=', projectId)
}

/** The time of the row that comes so many after the oldest. */
export async function timeAhead(rows: Rows, count: number): Promise<number | undefined> {
  // Given the plain number, a PostgreSQL that has no statistics yet would sort all the rows.
  const offset = sql<number>`(select ${sql.lit(count)})`
  const ahead = rows.select('time').orderBy('time').limit(1).offset(offset)
  return (await ahead.executeTakeFirst())?.time
}

/** Finds the ids between which a period's rows lie, giving the thread back after each step. */
async function* searchIds(all: Rows, period: Span): AsyncGenerator<void, Span> {
  const ids = { from: Infinity, to: -Infinity }
  for (let { from } = period; from < period.to; ) {
    const rest = all.where('time', '>=', from)
    const ahead = await timeAhead(rest, timesInStep)
    const to = Math.min(period.to, (ahead ?? Infinity) + 1)
    // Times do not always rise with ids: a clock can be set, and a storm is written by priority.
    const { low, high } = await rest
      .select([
        sql<number | null>`min(id + 0)`.as('low'),
        sql<number | null>`max(id + 0)`.as('high'),
      ])
      .where('time', '<', to)
      .executeTakeFirstOrThrow()
    ids.from = Math.min(ids.from, low ?? Infinity)
    ids.to = Math.max(ids.to, (high ?? -Infinity) + 1)
    from = to
    if (from < period.to) yield
  }
  return ids
}

/** The ids between which a period's rows lie, if it has any. */
export async function idsOfPeriod(
  all: Rows,
  period: Span,
  signal?: AbortSignal,
): Promise<Span | undefined> {
  for (const search = searchIds(all, period); ; await breathe(signal)) {
    const { done, value } = await search.next()
    if (done) return value.from < value.to ? value : undefined
  }
}

export interface Walk {
  direction: Direction
  from?: Date
  to?: Date
  /** The id after which it goes on. */
  before?: number
  signal?: AbortSignal
  /** How many ids a window may have, where an index passes over most of them. */
  width?: number
}

async function edgeOf(all: Rows, ids: Span, end: Direction): Promise<number | undefined> {
  const within = all.select('id').where('id', '>=', ids.from).where('id', '<', ids.to)
  return (await within.orderBy('id', end).limit(1).executeTakeFirst())?.id
}

/** The condition of each window in turn. Together they hold every row of the period. */
export async function* windowsOf(all: Rows, walk: Walk): AsyncGenerator<Expression<SqlBool>> {
  const { direction, before, signal } = walk
  const [isRising, far] = [direction === 'asc', Number.MAX_SAFE_INTEGER]
  const period = { from: walk.from?.getTime() ?? -far, to: walk.to?.getTime() ?? far }
  const left = { from: 0, to: far }
  if (before !== undefined) Object.assign(left, isRising ? { from: before + 1 } : { to: before })
  // Rows that come meanwhile are left out, or the export of a busy plant might never end.
  left.to = ((await edgeOf(all, left, 'desc')) ?? -1) + 1
  let search = walk.from || walk.to ? searchIds(all, period) : undefined
  // The sum keeps a database from the index of times, by which it would read the whole period.
  const inPeriod = search ? sql` and time + 0 >= ${period.from} and time + 0 < ${period.to}` : sql``

  for (let width = firstWidth; ; width = Math.min(width * 2, walk.width ?? usualWidth)) {
    await breathe(signal)
    // A long period mostly fills a page before its ids are known, so the two go in step.
    const found = await search?.next()
    if (found?.done) {
      left.from = Math.max(left.from, found.value.from)
      left.to = Math.min(left.to, found.value.to)
      search = undefined
    }
    const edge = left.from < left.to ? await edgeOf(all, left, direction) : undefined
    if (edge === undefined) return
    const from = isRising ? edge : Math.max(left.from, edge + 1 - width)
    const to = isRising ? Math.min(left.to, edge + width) : edge + 1
    Object.assign(left, isRising ? { from: to } : { to: from })
    yield sql<boolean>`id >= ${from} and id < ${to}${inPeriod}`
  }
}

/** The rows of `some`, which lie in one window, in order and a page at a time. */
export async function* readWindow<Row extends { id: number }>(
  all: Rows,
  some: Rows,
  { direction, signal }: Walk,
): AsyncGenerator<Row[]> {
  const ids = (await some.select('id').execute()).map(({ id }) => id)
  ids.sort((a, b) => (direction === 'asc' ? a - b : b - a))
  for (const batch of inBatches(ids)) {
    await breathe(signal)
    const near = all.where((eb) => eb.between('id', Math.min(...batch), Math.max(...batch)))
    // Without their range, a PostgreSQL that has no statistics yet may read the whole project.
    const rows = near.selectAll().where('id', 'in', batch).orderBy('id', direction)
    yield await rows.$castTo<Row>().execute()
  }
}

/** The rows of `some` that lie in a walk's period, in order and a page at a time. */
export async function* readAll<Row extends { id: number }>(
  all: Rows,
  some: Rows,
  walk: Walk,
): AsyncGenerator<Row[]> {
  for await (const window of windowsOf(all, walk)) {
    yield* readWindow<Row>(all, some.where(window), walk)
  }
}
