import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { monotonic } from '../time.ts'

const longestWork = 40
/** Whoever waits for SQLite's lock tries again at least every 25 ms. */
const rest = 26

/** Spreads long work over short steps, between which others get the thread and the database. */
export class Pace {
  readonly #signal: AbortSignal | undefined
  #worked = 0

  constructor(signal?: AbortSignal) {
    this.#signal = signal
  }

  /** Runs one step, such as a transaction of under 25 ms. It throws once the signal has fired. */
  async step<T>(work: () => Promise<T>): Promise<T> {
    this.#signal?.throwIfAborted()
    const start = monotonic()
    const result = await work()
    this.#worked += monotonic() - start
    if (this.#worked < longestWork) {
      await nextTurn()
    } else {
      this.#worked = 0
      await sleep(rest)
    }
    return result
  }
}
