import { day } from '../../../platform/time.ts'
import { isJump, neighbours, Window } from './readings.ts'

export type Mark = 'gap' | 'incomplete' | 'reset' | 'wrap' | 'glitch' | 'back' | 'leap'

/** Where a meter writes what it finds. */
export interface Book {
  /** So much was counted between two readings. */
  step(from: number, to: number, amount: number, mark?: Mark): void
  mark(time: number, mark: Mark): void
  /** It fell by so much, in a way that is no jitter, wrap or start from 0. */
  drop(time: number, amount: number): void
  leap(time: number, from: number, to: number): void
}

/** For so long a counter that has jumped is known again, if it comes back to where it was. */
export const memory = 30 * day
/** A smaller share of a reading is jitter, which is not worth a mark. */
const jitter = 0.001
/** A counter that rises so often on end below its highest reading was set back. */
const risesAfterSetback = 10
/** A jump of so many times what its neighbours count is no consumption. */
const leapFactor = 1000
/** What a counter that is otherwise at rest may show after a reset, and count over its type's end. */
const idleReset = 10
const idleWrap = 256

/**
 * Tells what a counter has counted from each reading to the next. The manual has its rules. Each
 * reading is judged once its neighbours have come.
 */
export class Meter {
  readonly #book: Book
  readonly #span: number | undefined
  readonly #period: number
  readonly #window = new Window()
  /** The numbers of the next reading to judge, and of the latest that is lower than the one before. */
  #next = 0
  #latestFall = -1
  /** The last reading that was believed. */
  #time = Number.NaN
  #value = 0
  /** Up to here all is counted. It is over the last reading while that has slipped back. */
  #level = 0
  /** While it has: its last fall, and the rises since. */
  #bottom = 0
  #rises = 0
  /** The level that it jumped away from, and what it has counted since. */
  #left: { level: number; time: number; counted: number } | undefined

  constructor(book: Book, { span, period }: { span: number | undefined; period: number }) {
    this.#book = book
    this.#span = span
    this.#period = period
  }

  /** The time of the last reading that was believed. */
  get reached(): number {
    return this.#time
  }

  add(time: number, value: number): void {
    const window = this.#window
    if (window.count > 0 && value < window.valueAt(window.count - 1)) {
      this.#latestFall = window.count
    }
    window.push(time, value)
    if (this.#next + neighbours < window.count) this.#judge(this.#next++)
  }

  /** Judges the readings that wait for neighbours, when none or only calm ones follow. */
  settle(): void {
    while (this.#next < this.#window.count) this.#judge(this.#next++)
  }

  /** Whether a calm stretch from one reading to another counts just their difference. */
  takesStretch(first: number, last: number): boolean {
    return this.#value === this.#level || (first === last && last === this.#value)
  }

  /** Goes on to the end of a calm stretch. Its first reading has been added and settled. */
  skipTo(time: number, value: number): void {
    this.#window.push(time, value)
    this.#next++
    this.#time = time
    if (value === this.#value) return
    if (this.#left) this.#left.counted += value - this.#level
    this.#value = this.#level = value
  }

  #judge(index: number): void {
    const time = this.#window.timeAt(index)
    const value = this.#window.valueAt(index)
    const level = this.#level
    if (Number.isNaN(this.#time)) {
      this.#time = time
      this.#value = this.#level = value
    } else if (value === level || (value === this.#value && !isJump(level, value))) {
      this.#believe(time, value, 0, level)
    } else if (this.#latestFall >= index && this.#skipsGlitch(index)) {
      this.#book.mark(time, 'glitch')
    } else if (value > level) {
      if (isJump(level, value)) this.#jumpUp(index, time, value)
      else this.#believe(time, value, value - level, value)
    } else {
      this.#fall(index, time, value)
    }
  }

  #believe(time: number, value: number, amount: number, level: number, mark?: Mark): void {
    this.#book.step(this.#time, time, amount, mark)
    if (this.#left) this.#left.counted += amount
    this.#time = time
    this.#value = value
    this.#level = level
  }

  /** Passes over readings that stay away for a while, after which it goes on from where it was. */
  #skipsGlitch(index: number): boolean {
    const [window, level] = [this.#window, this.#level]
    const value = window.valueAt(index)
    const [distance, slack] = [Math.abs(value - level), Math.abs(level) * jitter]
    // A counter of batches also goes from 0 to some reading and back.
    if (distance <= slack || level === 0) return false
    for (let at = index + 1; at <= window.endOf(index); at++) {
      const later = window.valueAt(at)
      if (Math.abs(later - value) * 10 <= distance) continue
      const isBack = later >= level - slack && (value < level || later - level < value - later)
      if (isBack) this.#next = at
      return isBack
    }
    return false
  }

  /** The most that it can have counted up to a reading, going by that one's neighbours. */
  #likelyUpTo(index: number): number {
    const elapsed = this.#window.timeAt(index) - this.#time
    return 2 * this.#window.paceAround(index) * (elapsed + this.#period)
  }

  /** Takes a jump to where it once was for the end of a long glitch. */
  #returns(time: number, value: number): boolean {
    const left = this.#left
    if (!left || time - left.time > memory) return false
    const [rise, size] = [value - left.level, Math.abs(left.level)]
    if (rise < -size * jitter || rise > size || left.counted * 10 > size) return false
    this.#left = undefined
    this.#believe(time, value, Math.max(0, rise - left.counted), value, 'glitch')
    return true
  }

  #leave(time: number, value: number, amount: number, mark: Mark): void {
    const left = { level: this.#level, time, counted: amount }
    this.#believe(time, value, amount, value, mark)
    this.#left = left
  }

  /** Whether it may have gone so far over the end of its bits. */
  #isShortWay(way: number, likely: number): boolean {
    return way > 0 && way <= Math.max(likely, Math.min(idleWrap, (this.#span ?? Infinity) / 16))
  }

  #jumpUp(index: number, time: number, value: number): void {
    const [level, likely] = [this.#level, this.#likelyUpTo(index)]
    const rise = value - level
    if (rise > likely && this.#returns(time, value)) return
    const periods = (time - this.#time) / this.#period
    // Among neighbours at rest, only its size speaks against a step.
    const isOdd = likely > 0 || rise > 10 * Math.abs(level)
    const isTooFast = isOdd && rise > leapFactor * Math.max(likely / 4, periods)
    // A signed value that falls below 0 is read as one near the end of its bits.
    const isBackOverEnd = rise > likely && this.#isShortWay((this.#span ?? Infinity) - rise, likely)
    if (isTooFast || isBackOverEnd) {
      this.#book.leap(time, level, value)
      this.#leave(time, value, 0, 'leap')
    } else {
      this.#believe(time, value, rise, value)
    }
  }

  #fall(index: number, time: number, value: number): void {
    if (!isJump(this.#level, value)) {
      this.#slip(time, value)
      return
    }
    const likely = this.#likelyUpTo(index)
    const overEnd = value + (this.#span ?? Infinity) - this.#level
    const cameFromBelow = this.#left !== undefined && this.#left.level < this.#level
    if (cameFromBelow && this.#returns(time, value)) return
    if (this.#isShortWay(overEnd, likely)) {
      this.#leave(time, value, overEnd, 'wrap')
    } else {
      // A meter that was put in with a reading of its own has not counted that here.
      const most = Math.max(likely, Math.min(idleReset, this.#level / 10))
      const isFromZero = value > 0 && value <= most
      if (Math.abs(value) > most) this.#book.drop(time, this.#value - value)
      this.#leave(time, value, isFromZero ? value : 0, 'reset')
    }
  }

  /** A little under its level, as with jitter or a flow backwards. What it makes up counts once. */
  #slip(time: number, value: number): void {
    const level = this.#level
    if (value < this.#value) {
      this.#bottom = value
      this.#rises = 0
      const isFar = level - value > Math.abs(level) * jitter
      if (isFar) this.#book.drop(time, this.#value - value)
      this.#believe(time, value, 0, level, isFar ? 'back' : undefined)
    } else if (++this.#rises < risesAfterSetback) {
      this.#believe(time, value, 0, level)
    } else {
      this.#believe(time, value, value - this.#bottom, value, 'back')
    }
  }
}
