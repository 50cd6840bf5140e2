import { Pace } from '../../../platform/storage/pace.ts'
import { readOnly } from '../../../platform/storage/queries.ts'
import { day } from '../../../platform/time.ts'
import type { LiveDb } from '../../store/live-db.ts'
import { readFresh } from './fresh-samples.ts'
import { samplesInRun } from './run.ts'
import { changingRuns, mergeIntoRuns } from './run-table.ts'
import { type Outcome, partOf, type Samples, samplesOf, type TrendKey, within } from './samples.ts'

const samplesInStep = 4 * samplesInRun
/** Samples far apart each lie in another run, which is at least 2,048 minutes long once full. */
const longestStep = 30 * day

async function addSome(
  db: LiveDb,
  trend: TrendKey,
  samples: Samples,
  dryRun: boolean,
): Promise<Outcome> {
  const range = { from: samples.times[0] ?? 0, to: (samples.times.at(-1) ?? 0) + 1 }
  const waiting = await readFresh(db, trend, range, Number.MAX_SAFE_INTEGER)
  if (waiting.length === 0) return mergeIntoRuns(db, trend, samples, { dryRun })
  const taken = new Map(waiting.map(({ time, value }) => [time, value]))
  const offered = [...samples.times].map((time, at) => ({ time, value: samples.values[at] ?? 0 }))
  const free = offered.filter(({ time }) => !taken.has(time))
  const same = offered.filter(({ time, value }) => taken.get(time) === value).length
  const packed = await mergeIntoRuns(db, trend, samplesOf(free), { dryRun })
  const different = packed.different + offered.length - free.length - same
  return { added: packed.added, same: packed.same + same, different }
}

interface PastOptions {
  dryRun?: boolean
  pace?: Pace
  /** Called within each step's transaction, which it may refuse by throwing. */
  check?: () => Promise<void>
}

/** Adds samples whose times rise, in short transactions. A period that has a sample keeps it. */
export async function addPast(
  db: LiveDb,
  trend: TrendKey,
  samples: Samples,
  { dryRun = false, pace = new Pace(), check }: PastOptions = {},
): Promise<Outcome> {
  const total: Outcome = { added: 0, same: 0, different: 0 }
  for (let rest = samples, from = rest.times[0]; from !== undefined; from = rest.times[0]) {
    const some = within(partOf(rest, 0, samplesInStep), { from, to: from + longestStep })
    rest = partOf(rest, some.times.length)
    const add = async (db: LiveDb): Promise<Outcome> => {
      await check?.()
      return addSome(db, trend, some, dryRun)
    }
    const { added, same, different } = await pace.step(() =>
      dryRun ? readOnly(db, add) : changingRuns(db, trend.projectId, add),
    )
    total.added += added
    total.same += same
    total.different += different
  }
  return total
}
