import { firstWhere } from '../../../platform/first-where.ts'
import type { Range, Summary } from '../store/index.ts'

/** How far apart a trend's samples are, and beyond which distance there is a gap between two. */
export interface Spacing {
  period: number
  gap: number
}

/** What the raw samples of one period amount to. */
export interface Sums {
  count: number
  low: number
  high: number
  sum: number
  /** The milliseconds that samples stand for. */
  covered: number
}

/** Finds the periods of times, which mostly come in order. */
export class PeriodFinder {
  readonly #periods: readonly Range[]
  #index = 0
  #from = 0
  #to = 0

  constructor(periods: readonly Range[]) {
    this.#periods = periods
  }

  /** It is -1 before the first, and their count after the last. */
  indexOf(time: number): number {
    if (time >= this.#from && time < this.#to) return this.#index
    const periods = this.#periods
    const index = time < (periods[0]?.from ?? 0) ? -1 : firstWhere(periods, ({ to }) => to > time)
    this.#index = index
    this.#from = periods[index - 1]?.to ?? periods[index]?.from ?? -Infinity
    this.#to = periods[index + 1]?.from ?? periods[index]?.to ?? Infinity
    return index
  }
}

/** Adds up samples, which come in order, by their periods. */
export class Tally {
  readonly rows: Sums[]
  readonly #periods: readonly Range[]
  readonly #finder: PeriodFinder
  readonly #spacing: Spacing
  /** The first and the last sample since a gap. */
  #since = Number.NaN
  #last = Number.NaN

  constructor(periods: readonly Range[], spacing: Spacing) {
    this.#periods = periods
    this.#finder = new PeriodFinder(periods)
    this.#spacing = spacing
    this.rows = periods.map(() => ({
      count: 0,
      low: Infinity,
      high: -Infinity,
      sum: 0,
      covered: 0,
    }))
  }

  add(time: number, value: number): void {
    this.#reach(time)
    const row = this.rows[this.#finder.indexOf(time)]
    if (!row) return
    row.count++
    row.sum += value
    if (value < row.low) row.low = value
    if (value > row.high) row.high = value
  }

  /** Of samples in one period, with no gap among them. */
  addSummary({ from, to, count, sum, low, high }: Summary): void {
    this.#reach(from)
    this.#last = to
    const row = this.rows[this.#finder.indexOf(from)]
    if (!row) return
    row.count += count
    row.sum += sum
    row.low = Math.min(row.low, low)
    row.high = Math.max(row.high, high)
  }

  /** There is no value from this time on. A sample stands for one period at most before that. */
  stop(time: number): void {
    const [from, to] = [this.#since, Math.min(time, this.#last + this.#spacing.period)]
    if (Number.isNaN(to)) return
    this.#last = Number.NaN
    for (let index = Math.max(0, this.#finder.indexOf(from)); ; index++) {
      const [period, row] = [this.#periods[index], this.rows[index]]
      if (!period || !row || period.from >= to) return
      row.covered += Math.min(to, period.to) - Math.max(from, period.from)
    }
  }

  #reach(time: number): void {
    if (!(time - this.#last <= this.#spacing.gap)) {
      this.stop(time)
      this.#since = time
    }
    this.#last = time
  }
}
