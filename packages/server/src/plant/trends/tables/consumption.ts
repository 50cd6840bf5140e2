import type { Range, Summary } from '../store/index.ts'
import { type Book, type Mark, Meter } from './meter.ts'
import { type Dial, isCalm, isJump, neighbours } from './readings.ts'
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
  /** How much more often it rose than fell, jumps apart, in all that was read. */
  drift = 0
  /** The steps in the periods that counted something, and those that fell by more than jitter. */
  #rises = 0
  #falls = 0
  #glitches = 0
  /** Its falls in the periods that were neither jitter nor a start from 0, and how far they went. */
  readonly #drops = { count: 0, sum: 0 }
  /** Whether the periods together lack some of their consumption. */
  isIncomplete = false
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

  /** A level that fills slowly and empties fast falls seldom, but loses what it has gained. */
  get fallsOften(): boolean {
    const counted = this.rows.reduce((sum, { amount }) => sum + (amount ?? 0), 0)
    const { count, sum } = this.#drops
    const isRestless = this.#falls > 2 && (this.#falls + this.#glitches) * 4 > this.#rises
    return isRestless || (count > 2 && sum * 4 > counted)
  }

  #isWithin(time: number): boolean {
    return time >= this.#range.from && time < this.#range.to
  }

  add(time: number, raw: number): void {
    const reading = this.dial.readingOf(raw)
    if (Number.isNaN(this.#first)) this.#first = time
    if (reading !== this.#last && !isJump(this.#last, reading) && time > this.#first) {
      this.drift += Math.sign(reading - this.#last)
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
    // A summary does not tell how often it rose, so this is the most that it can have.
    const rises = Math.min(summary.count - 1, Math.ceil(last - first))
    this.drift += rises
    if (this.#isWithin(summary.from)) this.#rises += rises
    return true
  }

  /** There are no more readings. One that is not due by `now` is not missed. */
  finish(now: number): void {
    this.#meter.settle()
    const { reached } = this.#meter
    const { period, gap } = this.#spacing
    if (now - reached > period + gap && reached < this.#range.to) {
      this.mark(reached, 'incomplete')
      this.isIncomplete = true
    }
    const start = this.#periods[this.#finder.indexOf(this.#first)]?.from ?? Infinity
    if (this.#first - start >= period) this.mark(this.#first, 'incomplete')
    if (this.#first - this.#range.from >= period) this.isIncomplete = true
  }

  #count(time: number, amount: number): Counted | undefined {
    const row = this.rows[this.#finder.indexOf(time)]
    if (row) row.amount = (row.amount ?? 0) + amount
    return row
  }

  /**
   * A sample is its period's first value, so a step is of the period in which it begins. A gap is of
   * that of its last moment: a reading at midnight tells what was counted before that day.
   */
  step(from: number, to: number, amount: number, mark?: Mark): void {
    const isGap = to - from > this.#spacing.gap
    const hasMoved = amount > 0 || mark === 'reset' || mark === 'leap'
    const end = hasMoved ? to - 1 : to
    if (isGap) this.#beginGap(from, end, hasMoved)
    const row = this.#count(isGap ? end : from, amount)
    if (!row) return
    if (mark) row.marks.add(mark)
    if (mark === 'back' || mark === 'reset') this.#falls++
    if (amount === 0) return
    this.#rises++
    if (!isGap) return
    row.fromGaps += amount
    row.marks.add('gap')
  }

  /** If it may have counted in a gap, the period in which that begins lacks its share. */
  #beginGap(from: number, to: number, hasMoved: boolean): void {
    if (!hasMoved) {
      this.#count(from, 0)
    } else if (this.#finder.indexOf(from) !== this.#finder.indexOf(to)) {
      this.mark(from, 'incomplete')
      if (from < this.#range.to && to >= this.#range.to) this.isIncomplete = true
    }
  }

  mark(time: number, mark: Mark): void {
    if (mark === 'glitch' && this.#isWithin(time)) this.#glitches++
    this.rows[this.#finder.indexOf(time)]?.marks.add(mark)
  }

  drop(time: number, amount: number): void {
    if (!this.#isWithin(time)) return
    this.#drops.count++
    this.#drops.sum += amount
  }

  leap(time: number, from: number, to: number): void {
    if (this.#isWithin(time)) this.firstLeap ??= { time, from, to }
  }
}
