import type { TrendSeries } from '@velin/sdk'

/** Samples in order. A null breaks the line, and one that has `stopped` ends at its last sample. */
export type Samples = Pick<TrendSeries, 'times' | 'values' | 'stopped'>

/** In milliseconds since 1970. */
export interface TimeRange {
  from: number
  to: number
}

export interface Sample {
  time: number
  value: number
}

/** What a line does in one of the equal parts of a range. */
export interface Slice {
  samples: Sample[]
  /** The sample that the line comes from, unless it is broken. */
  before?: Sample | undefined
  /** The sample that it goes on to, unless it is broken. */
  after?: Sample | undefined
}

/** The part of a range that a time lies in. Outside of the range that is none of the `count`. */
export function sliceAt(time: number, { from, to }: TimeRange, count: number): number {
  return time === to ? count - 1 : Math.floor(((time - from) / (to - from)) * count)
}

/** A slice with no samples and nothing `before` it is a gap. */
export function slicesOf(line: Samples, range: TimeRange, count: number): Slice[] {
  const slices = Array.from({ length: count }, (): Slice => ({ samples: [] }))
  function join(before: Sample, after: Sample | undefined): void {
    const first = sliceAt(before.time, range, count)
    const last = after ? sliceAt(after.time, range, count) : count
    for (let at = Math.max(first, 0); at <= last && first < last; at++) {
      const slice = slices[at]
      if (!slice) return
      if (at > first) slice.before = before
      if (at < last) slice.after = after
    }
  }
  let previous: Sample | undefined
  line.times.forEach((time, index) => {
    const value = line.values[index] ?? Number.NaN
    const sample = Number.isFinite(value) ? { time, value } : undefined
    if (sample) slices[sliceAt(time, range, count)]?.samples.push(sample)
    if (sample && previous) join(previous, sample)
    previous = sample
  })
  // A server that does not tell whether the line has stopped gives no right to prolong it.
  if (previous && line.stopped === false) join(previous, undefined)
  return slices
}

/** The values that a slice stands for: its own, or the one that still holds. */
export function valuesIn({ samples, before }: Slice): number[] {
  if (samples.length > 0) return samples.map(({ value }) => value)
  return before ? [before.value] : []
}

/** The lowest and the highest. */
export function extremesOf(values: readonly number[]): [number, number] | undefined {
  if (values.length === 0) return undefined
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))]
}
