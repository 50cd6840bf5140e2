import { type Expression, type Kysely, type SqlBool, sql } from 'kysely'
import { createTable } from '../../../platform/storage/create-table.ts'
import type { InProject, LiveDb } from '../../store/live-db.ts'
import { takeNumbers } from '../../store/numbers.ts'
import { packRun, type Run, samplesInRun, unpackRun } from './run.ts'
import {
  emptySamples,
  merged,
  type Outcome,
  partOf,
  type Samples,
  type TrendKey,
  within,
} from './samples.ts'

declare module '../../store/live-db.ts' {
  interface LiveTables {
    /** The runs of one trend never overlap. */
    sample_runs: InProject & { code: number } & Run
  }
}

export async function createRuns(db: Kysely<unknown>): Promise<void> {
  const span = { time: 'bigint', until: 'bigint', count: 'bigint' } as const
  await createTable(db, 'sample_runs', {
    // The blocks come last, so that SQLite reads the summaries without them.
    columns: { project_id: 'bigint', code: 'bigint', ...span, summaries: 'bytea', blocks: 'bytea' },
    key: ['project_id', 'code', 'time'],
  })
  await db.schema.alterTable('samples').addColumn('replaces', 'bigint').execute()
}

export function ofTrend({ projectId, code }: TrendKey): Expression<SqlBool> {
  return sql<boolean>`project_id = ${projectId} and code = ${code}`
}

/** A transaction in which nobody else, on any server, changes the project's runs. */
export function changingRuns<T>(
  db: LiveDb,
  projectId: number,
  change: (db: LiveDb) => Promise<T>,
): Promise<T> {
  return db.transaction().execute(async (transaction) => {
    await takeNumbers(transaction, projectId, 'samples', 0)
    return change(transaction)
  })
}

/** Puts samples in the place of the run that begins at `time`, or between runs. */
export async function rewriteRun(
  db: LiveDb,
  trend: TrendKey,
  time: number | undefined,
  samples: Samples,
  size = samplesInRun,
): Promise<void> {
  if (time !== undefined) {
    await db.deleteFrom('sample_runs').where(ofTrend(trend)).where('time', '=', time).execute()
  }
  const rows = []
  for (let at = 0; at < samples.times.length; at += size) {
    const run = packRun(partOf(samples, at, at + size))
    rows.push({ project_id: trend.projectId, code: trend.code, ...run })
  }
  if (rows.length > 0) await db.insertInto('sample_runs').values(rows).execute()
}

/** The run that takes a sample of that time, if there is one, and where the next begins. */
async function placeOf(
  db: LiveDb,
  trend: TrendKey,
  time: number,
): Promise<{ run?: Run; end: number }> {
  const runs = db.selectFrom('sample_runs').where(ofTrend(trend)).limit(1)
  const before = runs.selectAll().where('time', '<=', time).orderBy('time', 'desc')
  const after = runs.select('time').where('time', '>', time).orderBy('time')
  const run = await before.executeTakeFirst()
  const end = (await after.executeTakeFirst())?.time ?? Infinity
  return run && (run.until >= time || run.count < samplesInRun) ? { run, end } : { end }
}

export interface MergeOptions {
  /** The times of those that take the place of a sample that is there. */
  replacing?: ReadonlySet<number>
  dryRun?: boolean
}

/** Puts samples among a trend's runs, within `changingRuns`. */
export async function mergeIntoRuns(
  db: LiveDb,
  trend: TrendKey,
  samples: Samples,
  { replacing, dryRun }: MergeOptions = {},
): Promise<Outcome & { replaced: number }> {
  const total = { added: 0, same: 0, different: 0, replaced: 0 }
  for (let rest = samples, from = rest.times[0]; from !== undefined; from = rest.times[0]) {
    const { run, end } = await placeOf(db, trend, from)
    const offered = within(rest, { from, to: end })
    rest = partOf(rest, offered.times.length)
    const kept = run ? unpackRun(run) : emptySamples(0)
    const outcome = merged(kept, offered, replacing)
    const replaced = replacing?.size ? kept.times.filter((time) => replacing.has(time)).length : 0
    total.added += outcome.added
    total.same += outcome.same
    total.different += outcome.different
    total.replaced += replaced
    if (dryRun || outcome.added + replaced === 0) continue
    // Only the last run grows by itself. One further back is split evenly, and leaves no crumb.
    const count = outcome.samples.times.length
    const size =
      end === Infinity ? samplesInRun : Math.ceil(count / Math.ceil(count / samplesInRun))
    await rewriteRun(db, trend, run?.time, outcome.samples, size)
  }
  return total
}
