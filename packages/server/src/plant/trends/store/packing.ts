import { Pace } from '../../../platform/storage/pace.ts'
import type { LiveDb } from '../../store/live-db.ts'
import { freshOf } from './fresh-samples.ts'
import { samplesInBlock, samplesInRun } from './run.ts'
import { changingRuns, mergeIntoRuns, ofTrend } from './run-table.ts'
import type { TrendKey } from './samples.ts'

const samplesInStep = 2 * samplesInRun
const trendsInStep = 8
const rowsLookedAt = 20_000

export interface Packed {
  samples: number
  /** Packed samples that gave way to those of a clock that was set back. */
  replaced: number
}

export interface PackingOptions {
  pace?: Pace
  /** A trend is packed once so many of its samples wait. Each time, its last run is written anew. */
  atLeast?: number
  /** Called after each step that one trend has filled, as in a conversion. */
  onBacklog?: (trend: TrendKey) => Promise<void>
}

/** How many samples each trend has among the next rows, from a Code on. */
function countWaiting(
  db: LiveDb,
  projectId: number,
  firstCode: number,
): Promise<{ code: number; count: number }[]> {
  const next = db
    .selectFrom('samples')
    .select('code')
    .where('project_id', '=', projectId)
    .where('code', '>=', firstCode)
    .orderBy('code')
    .limit(rowsLookedAt)
  return db
    .selectFrom(next.as('next'))
    .select((eb) => ['code', eb.fn.countAll<number>().as('count')])
    .groupBy('code')
    .orderBy('code')
    .execute()
}

/** Moves a trend's oldest waiting samples. Only what the deletion gives back is packed. */
async function packOldest(db: LiveDb, trend: TrendKey, limit: number): Promise<Packed> {
  const oldest = db.selectFrom('samples').select('time').where(ofTrend(trend)).orderBy('time')
  const beyond = await oldest.limit(1).offset(limit).executeTakeFirst()
  const rows = await db
    .deleteFrom('samples')
    .where(ofTrend(trend))
    .where('time', '<', beyond?.time ?? Number.MAX_SAFE_INTEGER)
    .returning(['time', 'value', 'replaces'])
    .execute()
  const { samples, replacing } = freshOf(rows.sort((a, b) => a.time - b.time))
  const { replaced } = await mergeIntoRuns(db, trend, samples, { replacing })
  return { samples: rows.length, replaced }
}

/** One transaction's worth of the first trends. It gives how many of them it has finished. */
async function packSome(db: LiveDb, trends: TrendKey[]): Promise<Packed & { finished: number }> {
  const step = { samples: 0, replaced: 0, finished: 0 }
  for (const trend of trends.slice(0, trendsInStep)) {
    const { samples, replaced } = await packOldest(db, trend, samplesInStep - step.samples)
    step.samples += samples
    step.replaced += replaced
    if (step.samples >= samplesInStep) break
    step.finished++
  }
  return step
}

/**
 * Moves a project's waiting samples into runs, in short transactions, so that a kill finds each
 * sample in one place or the other. This is also all that converts a store of an older release.
 */
export async function packProject(
  db: LiveDb,
  projectId: number,
  { pace = new Pace(), atLeast = samplesInBlock, onBacklog }: PackingOptions = {},
): Promise<Packed> {
  const total: Packed = { samples: 0, replaced: 0 }
  for (let firstCode = 0; ; ) {
    const waiting = await pace.step(() => countWaiting(db, projectId, firstCode))
    const due = waiting
      .filter(({ count }) => count >= atLeast)
      .map(({ code }) => ({ projectId, code }))
    while (due.length > 0) {
      const step = await pace.step(() => changingRuns(db, projectId, (db) => packSome(db, due)))
      if (step.finished === 0 && due[0]) await onBacklog?.(due[0])
      due.splice(0, step.finished)
      total.samples += step.samples
      total.replaced += step.replaced
    }
    const last = waiting.at(-1)
    if (!last || waiting.reduce((sum, { count }) => sum + count, 0) < rowsLookedAt) return total
    // The last trend was counted only in part.
    firstCode = last.count >= atLeast ? last.code + 1 : last.code
  }
}
