import { sql } from 'kysely'
import type { LiveDb } from '../../store/live-db.ts'
import { ofTrend } from './run-table.ts'
import type { TrendKey } from './samples.ts'

type Table = 'samples' | 'sample_runs'

/** The Codes that have rows in a table, in order, by one look-up for each. */
export async function* codesIn(
  db: LiveDb,
  table: Table,
  projectId: number,
): AsyncGenerator<number> {
  const codes = db.selectFrom(table).select('code').where('project_id', '=', projectId)
  const first = codes.orderBy('code').limit(1)
  for (let row = await first.executeTakeFirst(); row; ) {
    yield row.code
    row = await first.where('code', '>', row.code).executeTakeFirst()
  }
}

/** The highest Code that has samples in a project, or 0. */
export async function lastCodeOf(db: LiveDb, projectId: number): Promise<number> {
  let last = 0
  for (const table of ['samples', 'sample_runs'] as const) {
    const codes = db.selectFrom(table).select('code').where('project_id', '=', projectId)
    const row = await codes.orderBy('code', 'desc').limit(1).executeTakeFirst()
    last = Math.max(last, row?.code ?? 0)
  }
  return last
}

async function countPacked(db: LiveDb, trend: TrendKey, before: number): Promise<number> {
  // The run that spans the time counts by its share, so that nothing is unpacked.
  const share = sql`cast(${before} - time as double precision) / (until - time)`
  const { count } = await db
    .selectFrom('sample_runs')
    .select(
      sql<number | null>`sum(case when until < ${before} then count else count * ${share} end)`.as(
        'count',
      ),
    )
    .where(ofTrend(trend))
    .where('time', '<', before)
    .executeTakeFirstOrThrow()
  return Math.ceil(Number(count))
}

async function countWaiting(db: LiveDb, trend: TrendKey, before: number): Promise<number> {
  const old = db.selectFrom('samples').where(ofTrend(trend)).where('time', '<', before)
  const counted = old.select(({ fn }) => fn.countAll<number>().as('count'))
  return (await counted.executeTakeFirstOrThrow()).count
}

/** About how many samples a project has from before a time, in parts of one trend each. */
export async function* countOldSamples(
  db: LiveDb,
  projectId: number,
  before: number,
): AsyncGenerator<number> {
  // In this order, those that are packed meanwhile are never missed.
  for await (const code of codesIn(db, 'samples', projectId)) {
    yield await countWaiting(db, { projectId, code }, before)
  }
  for await (const code of codesIn(db, 'sample_runs', projectId)) {
    yield await countPacked(db, { projectId, code }, before)
  }
}
