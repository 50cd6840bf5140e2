import { type DataType, sizeOfType } from '@velin/sdk'
import { integerRange } from '@velin/sdk/internal'
import type { Summary } from '../store/index.ts'

/** How many readings on each side of a fall or a jump tell what it was. */
export const neighbours = 10

/** Whether a counter changes by over a tenth, as it does in a reset or a glitch. */
export function isJump(from: number, to: number): boolean {
  return Math.abs(to - from) * 10 > Math.min(Math.abs(from), Math.abs(to))
}

/** Whether one reading follows another in a way that needs no look at their neighbours. */
export function isCalm(from: number, to: number): boolean {
  return to >= from && !isJump(from, to)
}

/** Turns a counter's raw samples into readings, which rise as it counts. */
export class Dial {
  /** How many values an integer type has. Undefined for a type that never comes to its end. */
  readonly span: number | undefined
  readonly direction: 1 | -1
  readonly #type: DataType

  constructor(type: DataType, direction: 1 | -1) {
    const size = sizeOfType(type)
    this.span = type === 'REAL' || size > 4 ? undefined : 256 ** size
    this.direction = direction
    this.#type = type
  }

  /** A signed type is read as its unsigned twin, so that passing its highest value is a plain step. */
  readingOf(raw: number): number {
    const reading = raw * this.direction + 0
    return reading < 0 && this.span ? reading + this.span : reading
  }

  /** The way back of `readingOf`. */
  rawOf(reading: number): number {
    const raw = reading * this.direction + 0
    if (!this.span) return raw
    const [low, high] = integerRange(this.#type)
    return raw > high ? raw - this.span : raw < low ? raw + this.span : raw
  }

  /** Whether each step among some samples is calm. */
  isCalm({ first, last, low, high, falls, count }: Summary): boolean {
    if (low === high) return true
    const isSteady = falls === (this.direction > 0 ? 0 : count - 1) && low * high > 0
    return isSteady && isCalm(this.readingOf(first), this.readingOf(last))
  }
}

/** The readings around the one that is being judged, by their number since the first. */
export class Window {
  static readonly #size = 32
  readonly #times = new Float64Array(Window.#size)
  readonly #values = new Float64Array(Window.#size)
  count = 0

  push(time: number, value: number): void {
    const place = this.count++ % Window.#size
    this.#times[place] = time
    this.#values[place] = value
  }

  timeAt(index: number): number {
    return this.#times[index % Window.#size] ?? 0
  }

  valueAt(index: number): number {
    return this.#values[index % Window.#size] ?? 0
  }

  /** The last neighbour after a reading. */
  endOf(index: number): number {
    return Math.min(index + neighbours, this.count - 1)
  }

  /** How fast it counts around a step, in a millisecond. The fastest step may be a glitch's. */
  paceAround(index: number): number {
    let [fastest, second] = [0, 0]
    for (let at = Math.max(1, index - neighbours + 1); at < this.endOf(index); at++) {
      if (at === index) continue
      const rise = this.valueAt(at) - this.valueAt(at - 1)
      const pace = rise / (this.timeAt(at) - this.timeAt(at - 1))
      second = Math.max(second, Math.min(fastest, pace))
      fastest = Math.max(fastest, pace)
    }
    return second || fastest
  }
}
