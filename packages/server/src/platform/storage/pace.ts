import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { monotonic } from '../time.ts'

const longestWork = 40
/** Whoever waits for SQLite's lock tries again at least every 25 ms. */
const rest = 26

/** Spreads long work over short steps, between which others get the thread and the database. */
export class Pace {
  readonly #signal: AbortSignal | undefined
  readonly #rests: boolean
  #worked = 0

  /** Work on a database that nobody else uses needs no `rests`. */
  constructor(signal?: AbortSignal, { rests = true } = {}) {
    this.#rests = rests
    this.#signal = signal
  }

  /** Runs one step, such as a transaction of under 25 ms. It throws once the signal has fired. */
  async step<T>(work: () => Promise<T>): Promise<T> {
    this.#signal?.throwIfAborted()
    const start = monotonic()
    const result = await work()
    this.#worked += monotonic() - start
    if (!this.#rests || this.#worked < longestWork) {
      await nextTurn()
    } else {
      this.#worked = 0
      await sleep(rest)
    }
    return result
  }
}
