import { uptime } from 'node:os'
import { monotonic, second } from './time.ts'

/** The clocks that a runtime reads, in milliseconds. */
export interface Clocks {
  wall(): number
  monotonic(): number
  /** Unlike the monotonic clock, it goes on while the machine sleeps. */
  uptime(): number
}

/** How the wall clock has moved away. */
export interface ClockStep {
  /** By how much it was set. Back is negative. */
  set: number
  /** Time that really passed, while the machine slept. */
  slept: number
}

const smallestStep = second
/** Some systems count their uptime in whole seconds. */
const shortestSleep = 3 * second

/**
 * The wall clock's time at the monotonic clock's pace. It follows a step only when it is told to,
 * so that whoever holds its times can move them in the same moment, and no duration changes.
 */
export class SteadyClock {
  readonly #clocks: Clocks
  #offset: number
  #asleep: number

  constructor(clocks: Clocks) {
    this.#clocks = clocks
    this.#offset = this.#presentOffset()
    this.#asleep = clocks.uptime() - clocks.monotonic()
  }

  /** A pause between the two readings only makes it smaller, so the best of two is taken. */
  #presentOffset(): number {
    const read = (): number => this.#clocks.wall() - this.#clocks.monotonic()
    return Math.max(read(), read())
  }

  readonly now = (): number => this.at(this.#clocks.monotonic())

  /** The time of a reading of the monotonic clock. */
  at(reading: number): number {
    return Math.round(reading + this.#offset)
  }

  /** The step that it has yet to follow, if there is one. */
  pendingStep(): ClockStep | undefined {
    const moved = Math.round(this.#presentOffset() - this.#offset)
    if (Math.abs(moved) < smallestStep) return undefined
    const asleep = this.#clocks.uptime() - this.#clocks.monotonic() - this.#asleep
    const slept = asleep >= shortestSleep && moved > 0 ? Math.round(Math.min(asleep, moved)) : 0
    return { set: moved - slept, slept }
  }

  follow({ set, slept }: ClockStep): void {
    this.#offset += set + slept
    this.#asleep += slept
  }
}

/** Every time in the runtime's thread comes from it. */
export const runtimeClock = new SteadyClock({
  wall: () => Date.now(),
  monotonic,
  uptime: () => uptime() * second,
})
