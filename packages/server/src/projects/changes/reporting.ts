import { PassThrough } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { type ChangeOutcome, type ChangeReport, InvalidFilesError } from '@velin/sdk'
import { aboutClient, errorOf } from '@velin/sdk/internal'

const reportInterval = 100
const problemsInReport = 10_000

/** Called after each record. It throws once the caller has gone, which rolls the change back. */
export type Tick = (name: string) => Promise<void>

/** Runs a change, and streams its progress and then its outcome or its files' problems. */
export async function* reportsOf(
  signal: AbortSignal,
  work: (begin: (stage: 'checking' | 'storing', total: number) => Tick) => Promise<ChangeOutcome>,
): AsyncGenerator<ChangeReport> {
  const progress = new PassThrough({ objectMode: true })
  function begin(stage: 'checking' | 'storing', total: number): Tick {
    let done = 0
    let reportedAt = 0
    const names: string[] = []
    return async (name) => {
      done++
      names.push(name)
      if (done < total && performance.now() - reportedAt < reportInterval) return
      reportedAt = performance.now()
      progress.write({ type: 'progress', stage, done, total, names: names.splice(0) })
      // SQLite answers at once, so without this pause the thread would hear nothing until the end.
      await nextTurn()
      if (signal.aborted) throw errorOf('cancelled', aboutClient.cancelled())
    }
  }
  const settled = Promise.allSettled([work(begin)]).finally(() => progress.end())
  yield* progress
  const [ending] = await settled
  if (ending.status === 'fulfilled') return yield ending.value
  if (!(ending.reason instanceof InvalidFilesError)) throw ending.reason
  yield { type: 'problems', problems: ending.reason.problems.slice(0, problemsInReport) }
}
