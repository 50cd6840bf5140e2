import type { TrendSeries } from '@velin/sdk'
import { firstWhere } from '../../platform/first-where.ts'
import type { Summary } from './store/index.ts'

interface Sample {
  time: number
  value: number
  /** The variable had no value at some time since the sample before. */
  followsBreak?: boolean
}

export interface ThinningOptions {
  from: number
  to: number
  /** A series with more samples than this is thinned to about as many. */
  points: number
  /** Samples further apart than this have a gap between them. */
  gap: number
}

/** The samples on both sides of a gap. */
type Gap = [before: Sample, after: Sample]

const lengthOf = ([before, after]: Gap): number => after.time - before.time

/** Marking every gap that is narrower than a stretch would undo the thinning. */
export function narrowGapsOf({ points }: ThinningOptions): number {
  return Math.floor(points / 10)
}

/** How long a stretch is. */
export function stretchOf({ from, to, points }: ThinningOptions): number {
  return (to - from) / Math.floor(points / 2)
}

export type Line = Pick<TrendSeries, 'thinned' | 'times' | 'values'>

/**
 * Thins samples as they stream by in order. Each stretch of the range keeps its lowest and highest
 * sample at their own times, so no peak is lost, and a gap ends a stretch, so none is drawn over.
 * Of the gaps that are narrower than a stretch, the longest are kept.
 */
export class Thinner {
  readonly #options: ThinningOptions
  readonly #width: number
  readonly #line: Line = { thinned: false, times: [], values: [] }
  /** Every sample, until there are too many. */
  #unthinned: Sample[] = []
  #stretch: { index: number; low: Sample; high: Sample } | undefined
  #last: Sample | undefined
  readonly #narrowGaps: Gap[] = []

  constructor(options: ThinningOptions) {
    this.#options = options
    this.#width = stretchOf(options)
  }

  add(sample: Sample): void {
    if (this.#line.thinned) {
      this.#thin(sample)
    } else if (this.#unthinned.push(sample) > this.#options.points) {
      this.#line.thinned = true
      for (const each of this.#unthinned.splice(0)) this.#thin(each)
    }
  }

  /** In place of samples that span no more than a stretch, once there have been too many. */
  addSummary(summary: Summary, followsBreak: boolean): void {
    const low = { time: summary.lowAt, value: summary.low }
    const high = { time: summary.highAt, value: summary.high }
    this.#thin({ time: summary.from, value: summary.first, followsBreak })
    this.#widen(low.time < high.time ? low : high)
    this.#widen(low.time < high.time ? high : low)
    this.#widen({ time: summary.to, value: summary.last })
  }

  finish(): Line {
    for (const sample of this.#unthinned) {
      if (this.#last && this.#isGap(this.#last, sample)) this.#markGap(sample)
      this.#emit(sample)
      this.#last = sample
    }
    this.#closeStretch()
    if (this.#last) this.#emit(this.#last)
    this.#keepLongestGaps()
    for (const gap of this.#narrowGaps) this.#insertGap(gap)
    return this.#line
  }

  #isGap(before: Sample, after: Sample): boolean {
    return after.followsBreak || after.time - before.time > this.#options.gap
  }

  #thin(sample: Sample): void {
    const last = this.#last
    const isGap = last !== undefined && this.#isGap(last, sample)
    const followsGap = isGap && sample.time - last.time > this.#width
    if (followsGap) {
      this.#closeStretch()
      this.#emit(last)
      this.#markGap(sample)
    } else if (isGap) {
      if (this.#narrowGaps.push([last, sample]) > this.#options.points) this.#keepLongestGaps()
    }
    if (followsGap || !last) this.#emit(sample)
    this.#widen(sample)
  }

  #widen(sample: Sample): void {
    const index = Math.floor((sample.time - this.#options.from) / this.#width)
    if (this.#stretch?.index !== index) this.#closeStretch()
    this.#stretch ??= { index, low: sample, high: sample }
    if (sample.value < this.#stretch.low.value) this.#stretch.low = sample
    if (sample.value > this.#stretch.high.value) this.#stretch.high = sample
    this.#last = sample
  }

  #keepLongestGaps(): void {
    this.#narrowGaps.sort((a, b) => lengthOf(b) - lengthOf(a))
    this.#narrowGaps.splice(narrowGapsOf(this.#options))
  }

  #insertGap([before, after]: Gap): void {
    const { times, values } = this.#line
    const start = firstWhere(times, (time) => time >= before.time)
    const count = firstWhere(times, (time) => time > after.time) - start
    times.splice(start, count, before.time, Math.round((before.time + after.time) / 2), after.time)
    values.splice(start, count, before.value, null, after.value)
  }

  #closeStretch(): void {
    if (!this.#stretch) return
    const { low, high } = this.#stretch
    for (const sample of low.time < high.time ? [low, high] : [high, low]) this.#emit(sample)
    this.#stretch = undefined
  }

  #emit({ time, value }: Sample): void {
    if (this.#line.times.at(-1) === time) return
    this.#line.times.push(time)
    this.#line.values.push(value)
  }

  #markGap(next: Sample): void {
    const before = this.#line.times.at(-1) ?? next.time
    this.#line.times.push(Math.round((before + next.time) / 2))
    this.#line.values.push(null)
  }
}
