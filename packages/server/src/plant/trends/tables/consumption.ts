import type { Range, Summary } from '../store/index.ts'
import { type Book, type Mark, Meter } from './meter.ts'
import { type Dial, isCalm, neighbours } from './readings.ts'
import { PeriodFinder, type Spacing } from './tally.ts'

/** What a counter counted in one period, in raw steps. */
export interface Counted {
  /** Null until two readings tell of the period. */
  amount: number | null
  fromGaps: number
  marks: Set<Mark>
}

/** A counter's consumption by periods. Each step is put in one, so that they add up. */
export class Consumption implements Book {
  readonly rows: Counted[]
  readonly dial: Dial
  /** Of the steps within the periods. A summary's rises count as many as they can be. */
  falls = 0
  rises = 0
  /** The first in the periods. */
  firstLeap: { time: number; from: number; to: number } | undefined
  readonly #periods: readonly Range[]
  readonly #range: Range
  readonly #finder: PeriodFinder
  readonly #spacing: Spacing
  readonly #meter: Meter
  #first = Number.NaN
  #last = Number.NaN
  /** How many readings have come calmly on end. */
  #calm = 0

  constructor(periods: readonly Range[], spacing: Spacing, dial: Dial) {
    this.rows = periods.map(() => ({ amount: null, fromGaps: 0, marks: new Set() }))
    this.dial = dial
    this.#periods = periods
    this.#range = { from: periods[0]?.from ?? 0, to: periods.at(-1)?.to ?? 0 }
    this.#finder = new PeriodFinder(periods)
    this.#spacing = spacing
    this.#meter = new Meter(this, { span: dial.span, period: spacing.period })
  }

  /** Whether no later reading can change the periods. */
  get isComplete(): boolean {
    return this.#meter.reached >= this.#range.to
  }

  #isWithin(time: number): boolean {
    return time >= this.#range.from && time < this.#range.to
  }

  add(time: number, raw: number): void {
    const reading = this.dial.readingOf(raw)
    if (Number.isNaN(this.#first)) this.#first = time
    if (this.#isWithin(time)) {
      if (reading < this.#last) this.falls++
      else if (reading > this.#last) this.rises++
    }
    this.#calm = isCalm(this.#last, reading) ? this.#calm + 1 : 0
    this.#last = reading
    this.#meter.add(time, reading)
  }

  /**
   * Takes calm samples of one period by their summary, which only calm ones follow. It refuses while
   * the readings before need these as neighbours.
   */
  addSummary(summary: Summary): boolean {
    const [first, last] = [this.dial.readingOf(summary.first), this.dial.readingOf(summary.last)]
    if (this.#calm <= neighbours || !isCalm(this.#last, first)) return false
    this.#meter.settle()
    if (!this.#meter.takesStretch(first, last)) return false
    this.add(summary.from, summary.first)
    this.#meter.settle()
    this.#meter.skipTo(summary.to, last)
    this.#last = last
    this.#count(summary.from, last - first)
    if (this.#isWithin(summary.from)) this.rises += this.#risesIn(summary, last - first)
    return true
  }

  #risesIn({ count }: Summary, rise: number): number {
    return this.dial.span ? Math.min(count - 1, rise) : Math.sign(rise) * (count - 1)
  }

  /** There are no more readings. One that is not due by `now` is not missed. */
  finish(now: number): void {
    this.#meter.settle()
    const { reached } = this.#meter
    const { period, gap } = this.#spacing
    if (now - reached > period + gap) this.mark(reached, 'incomplete')
    const index = this.#finder.indexOf(this.#first)
    const start = this.#periods[index]?.from ?? Infinity
    if (this.#first - start >= period) this.mark(this.#first, 'incomplete')
  }

  #count(time: number, amount: number): Counted | undefined {
    const row = this.rows[this.#finder.indexOf(time)]
    if (row) row.amount = (row.amount ?? 0) + amount
    return row
  }

  /** A sample is its period's first value, so a step is of the period in which it begins. */
  step(from: number, to: number, amount: number, mark?: Mark): void {
    const isGap = to - from > this.#spacing.gap
    if (isGap && amount > 0 && this.#finder.indexOf(from) !== this.#finder.indexOf(to)) {
      this.mark(from, 'incomplete')
    } else if (isGap && !mark) {
      this.#count(from, 0)
    }
    const row = this.#count(isGap ? to : from, amount)
    if (mark) row?.marks.add(mark)
    if (!row || !isGap || amount === 0) return
    row.fromGaps += amount
    row.marks.add('gap')
  }

  mark(time: number, mark: Mark): void {
    this.rows[this.#finder.indexOf(time)]?.marks.add(mark)
  }

  leap(time: number, from: number, to: number): void {
    if (this.#isWithin(time)) this.firstLeap ??= { time, from, to }
  }
}
