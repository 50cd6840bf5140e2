import { Pace } from '../../../platform/storage/pace.ts'
import type { LiveDb } from '../../store/live-db.ts'
import { unpackRun } from './run.ts'
import { changingRuns, ofTrend, rewriteRun } from './run-table.ts'
import { type TrendKey, within } from './samples.ts'

const rowsInStep = 4000
const runsInStep = 200
const trendsInStep = 16

/** How many samples one step has dropped of a trend. The trend is finished unless `hasMore`. */
type Drop = (db: LiveDb, trend: TrendKey, before: number) => Promise<[number, hasMore: boolean]>

const dropWaiting: Drop = async (db, trend, before) => {
  const old = db
    .selectFrom('samples')
    .select('time')
    .where(ofTrend(trend))
    .where('time', '<', before)
  const beyond = await old.orderBy('time').limit(1).offset(rowsInStep).executeTakeFirst()
  const { numDeletedRows } = await db
    .deleteFrom('samples')
    .where(ofTrend(trend))
    .where('time', '<', beyond?.time ?? before)
    .executeTakeFirstOrThrow()
  return [Number(numDeletedRows), beyond !== undefined]
}

const dropPacked: Drop = async (db, trend, before) => {
  const runs = db.selectFrom('sample_runs').where(ofTrend(trend)).where('time', '<', before)
  const old = await runs.select(['time', 'count']).orderBy('time').limit(runsInStep).execute()
  const last = old.at(-1)
  if (!last) return [0, false]
  const run = await runs.selectAll().where('time', '=', last.time).executeTakeFirstOrThrow()
  await db.deleteFrom('sample_runs').where(ofTrend(trend)).where('time', '<=', last.time).execute()
  const left = within(unpackRun(run), { from: before, to: Infinity })
  await rewriteRun(db, trend, undefined, left)
  return [
    old.reduce((sum, { count }) => sum + count, -left.times.length),
    old.length === runsInStep,
  ]
}

/** Walks the trends by the table's key, and gives the next few that begin before a time. */
async function nextOld(
  db: LiveDb,
  table: 'samples' | 'sample_runs',
  { projectId, code }: TrendKey,
  before: number,
): Promise<{ old: TrendKey[]; last?: number }> {
  const rows = db.selectFrom(table).select(['code', 'time']).where('project_id', '=', projectId)
  const old: TrendKey[] = []
  let last = code
  for (let looked = 0; looked < 10 * trendsInStep && old.length < trendsInStep; looked++) {
    const following = rows.where('code', '>', last).orderBy('code').orderBy('time').limit(1)
    const next = await following.executeTakeFirst()
    if (!next) return { old }
    last = next.code
    if (next.time < before) old.push({ projectId, code: last })
  }
  return { old, last }
}

/** Drops what the first trends have, until that is a step's worth, and takes the finished off. */
async function dropSome(
  db: LiveDb,
  drop: Drop,
  trends: TrendKey[],
  before: number,
): Promise<number> {
  let count = 0
  for (let trend = trends[0]; trend && count < rowsInStep; trend = trends[0]) {
    const [dropped, hasMore] = await drop(db, trend, before)
    count += dropped
    if (!hasMore) trends.shift()
  }
  return count
}

/** Deletes a project's samples from before a time, in short steps, and gives how many they were. */
export async function dropOldSamples(
  db: LiveDb,
  projectId: number,
  before: number,
  pace: Pace = new Pace(),
): Promise<number> {
  let count = 0
  for (const table of ['samples', 'sample_runs'] as const) {
    const drop = table === 'samples' ? dropWaiting : dropPacked
    for (let code: number | undefined = -1; code !== undefined; ) {
      const from: TrendKey = { projectId, code }
      const { old, last } = await pace.step(() => nextOld(db, table, from, before))
      while (old.length > 0) {
        count += await pace.step(() =>
          changingRuns(db, projectId, (db) => dropSome(db, drop, old, before)),
        )
      }
      code = last
    }
  }
  return count
}
