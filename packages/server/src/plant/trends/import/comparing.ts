import { aboutTrendImport, type Sentence } from '@velin/sdk/internal'
import type { LiveDb } from '../../store/live-db.ts'
import { shown, type Trend } from '../chosen-trends.ts'
import { missingOf } from '../missing.ts'
import { type Outcome, partOf, readSamples, type Samples } from '../store/index.ts'

export interface Comparison extends Outcome {
  /** Those whose periods have no sample. */
  free: Samples
  firstDifference?: Sentence
}

/**
 * Sets samples beside the stored ones, and moves the free ones to their front. Two that are shown
 * alike are the same, since an export's 15 digits do not give back every bit of a scaled LREAL.
 */
export async function compareWithStored(
  db: LiveDb,
  { projectId, trend, signal }: { projectId: number; trend: Trend; signal?: AbortSignal },
  samples: Samples,
): Promise<Comparison> {
  const { times, values } = samples
  const missing = missingOf(trend.settings)
  const outcome: Omit<Comparison, 'free'> = { added: 0, same: 0, different: 0 }
  let next = 0
  function keepUntil(time: number): void {
    for (; (times[next] ?? Infinity) < time; next++) {
      times[outcome.added] = times[next] ?? 0
      values[outcome.added++] = values[next] ?? 0
    }
  }
  const range = { from: times[0] ?? 0, to: (times.at(-1) ?? 0) + 1 }
  for await (const page of readSamples(db, { projectId, code: trend.id }, range, signal)) {
    for (const [at, time] of page.times.entries()) {
      keepUntil(time)
      if (times[next] !== time) continue
      const [stored, given] = [page.values[at] ?? 0, values[next++] ?? 0]
      const isMissing = missing.has(stored)
      if (stored === given || (!isMissing && shown(stored, trend) === shown(given, trend))) {
        outcome.same++
        continue
      }
      outcome.different++
      outcome.firstDifference ??= aboutTrendImport.differs({
        variable: trend.fullVariable,
        time: new Date(time).toISOString(),
        stored: isMissing ? '–' : shown(stored, trend),
        given: shown(given, trend),
      })
    }
  }
  keepUntil(Infinity)
  return { ...outcome, free: partOf(samples, 0, outcome.added) }
}
