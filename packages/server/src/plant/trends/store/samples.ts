import { firstWhere } from '../../../platform/first-where.ts'

export interface TrendKey {
  projectId: number
  code: number
}

/** It holds `from`, and ends before `to`. */
export interface Range {
  from: number
  to: number
}

/** Raw samples of one trend. Their times rise, and a `noValue` is a break. */
export interface Samples {
  times: Float64Array
  values: Float64Array
}

export function emptySamples(count: number): Samples {
  return { times: new Float64Array(count), values: new Float64Array(count) }
}

export function samplesOf(rows: readonly { time: number; value: number }[]): Samples {
  const samples = emptySamples(rows.length)
  for (const [index, { time, value }] of rows.entries()) {
    samples.times[index] = time
    samples.values[index] = value
  }
  return samples
}

/** A view by position, which shares the memory. */
export function partOf({ times, values }: Samples, start: number, end?: number): Samples {
  return { times: times.subarray(start, end), values: values.subarray(start, end) }
}

export function within(samples: Samples, { from, to }: Range): Samples {
  const indexAt = (limit: number): number => firstWhere(samples.times, (time) => time >= limit)
  return partOf(samples, indexAt(from), indexAt(to))
}

export function joined(parts: readonly Samples[]): Samples {
  const all = emptySamples(parts.reduce((count, { times }) => count + times.length, 0))
  let at = 0
  for (const { times, values } of parts) {
    all.times.set(times, at)
    all.values.set(values, at)
    at += times.length
  }
  return all
}

/** What became of samples that were offered to a trend. */
export interface Outcome {
  added: number
  /** Their periods had a sample already, with the same value or with another. */
  same: number
  different: number
}

/** Both in one order. A period that is in both keeps its sample, unless its time is in `replacing`. */
export function merged(
  kept: Samples,
  offered: Samples,
  replacing?: ReadonlySet<number>,
): Outcome & { samples: Samples } {
  const all = emptySamples(kept.times.length + offered.times.length)
  const outcome = { added: 0, same: 0, different: 0 }
  let count = 0
  for (let old = 0, fresh = 0; old < kept.times.length || fresh < offered.times.length; count++) {
    const [oldTime, freshTime] = [kept.times[old] ?? Infinity, offered.times[fresh] ?? Infinity]
    const isTaken = freshTime < oldTime || (freshTime === oldTime && replacing?.has(freshTime))
    if (freshTime < oldTime) outcome.added++
    else if (freshTime === oldTime) {
      outcome[kept.values[old] === offered.values[fresh] ? 'same' : 'different']++
    }
    all.times[count] = Math.min(oldTime, freshTime)
    all.values[count] = (isTaken ? offered.values[fresh] : kept.values[old]) ?? 0
    if (oldTime <= freshTime) old++
    if (freshTime <= oldTime) fresh++
  }
  return { ...outcome, samples: partOf(all, 0, count) }
}
