import { setImmediate as nextTurn } from 'node:timers/promises'
import { idsOfPeriod, rowsOf } from '../history/windows.ts'
import type { LiveDb } from '../store/live-db.ts'
import { type Change, changeColumns, type OnNow } from './tally.ts'
import type { Span } from './timeline.ts'

/** Where a report reads, and for how long it is wanted. */
export interface Source {
  db: LiveDb
  projectId: number
  signal?: AbortSignal
}

/** Ids that one statement covers: when it gives every row, and when it gives only the last of each kind. */
const [idsRead, idsSummed] = [5000, 25_000]

function logOf({ db, projectId }: Source) {
  return db.selectFrom('alarm_log').where('project_id', '=', projectId)
}

/** Ranges of ids, with a turn of the event loop before each. A hole in the ids costs one step. */
async function* stepsOf(source: Source, ids: Span, size: number): AsyncGenerator<Span> {
  for (let from = ids.from; from < ids.to; from += size) {
    await nextTurn()
    source.signal?.throwIfAborted()
    const next = logOf(source).select('id').where('id', '>=', from).orderBy('id').limit(1)
    from = (await next.executeTakeFirst())?.id ?? ids.to
    if (from < ids.to) yield { from, to: Math.min(from + size, ids.to) }
  }
}

/**
 * The ids between which a period's rows lie. Times do not always rise with ids, since a clock can be
 * set. Without any row, it is the empty range after those that came before.
 */
export async function idsOf(source: Source, { from, to }: Span): Promise<Span> {
  const all = rowsOf(source.db, 'alarm_log', source.projectId)
  const ids = await idsOfPeriod(all, { from, to }, source.signal)
  if (ids) return ids
  const earlier = logOf(source).select('id').where('time', '<', from)
  const before = await earlier.orderBy('id', 'desc').limit(1).executeTakeFirst()
  const end = (before?.id ?? 0) + 1
  return { from: end, to: end }
}

const alike = ['device_id', 'code', 'change', 'priority', 'is_on', 'quiet'] as const

/**
 * The history before an id, where each step has only the last of rows that are alike. That is enough
 * to give each alarm its state.
 */
export async function* lastChangesBefore(source: Source, id: number): AsyncGenerator<Change[]> {
  for await (const { from, to } of stepsOf(source, { from: 0, to: id }, idsSummed)) {
    const rows = await logOf(source)
      .select(alike)
      .select(({ fn }) => [fn.max('id').as('id'), fn.max('time').as('time')])
      .where('id', '>=', from)
      .where('id', '<', to)
      .groupBy(alike)
      .execute()
    yield rows.sort((a, b) => a.id - b.id)
  }
}

export async function* changesIn(source: Source, ids: Span): AsyncGenerator<Change[]> {
  for await (const { from, to } of stepsOf(source, ids, idsRead)) {
    const rows = logOf(source).select(changeColumns).where('id', '>=', from).where('id', '<', to)
    yield await rows.orderBy('id').execute()
  }
}

/** The alarms that are on now, and have been since before a time. */
export function onSinceBefore({ db, projectId }: Source, time: number): Promise<OnNow[]> {
  return db
    .selectFrom('alarms')
    .select(['device_id', 'code', 'priority', 'raised_at'])
    .where((eb) => eb.and({ project_id: projectId, is_on: 1, is_suppressed: 0 }))
    .where('raised_at', '<', time)
    .execute()
}
