import { aboutRequests, errorOf } from '@velin/sdk/internal'
import { minute } from '../../time.ts'

/**
 * What a connection is wanted for. Whoever holds one may ask for another only of a later rank: a
 * project's change writes the index, a restore reads a snapshot, and any of them runs statements.
 */
const ranks = ['projectWrite', 'write', 'read', 'statement'] as const
export type Rank = (typeof ranks)[number]

/** A change may rightly wait behind long ones. A statement is short, and one is kept for it. */
const longestWait = (rank: Rank): number => (rank === 'statement' ? minute : 10 * minute)

interface Waiter {
  rank: Rank
  resolve(): void
  reject(error: unknown): void
}

/**
 * Gives out a pool's connections in the order asked for. Each rank leaves one free for every later
 * rank, so those who hold one and need another can never all wait for each other.
 */
export class Turns {
  readonly #size: number
  readonly #held: Record<Rank, number> = { projectWrite: 0, write: 0, read: 0, statement: 0 }
  readonly #waiting = new Set<Waiter>()

  constructor(size: number) {
    this.#size = size
  }

  #hasRoomFor(wanted: Rank): boolean {
    let held = 0
    return ranks.every((rank, index) => {
      held += this.#held[rank]
      const keptBack = ranks.length - 1 - index
      return index < ranks.indexOf(wanted) || held < this.#size - keptBack
    })
  }

  #serve(): void {
    for (const waiter of this.#waiting) {
      if (!this.#hasRoomFor('statement')) return
      if (!this.#hasRoomFor(waiter.rank)) continue
      this.#held[waiter.rank]++
      this.#waiting.delete(waiter)
      waiter.resolve()
    }
  }

  #wait(rank: Rank): Promise<void> {
    let timer: NodeJS.Timeout | undefined
    return new Promise<void>((resolve, reject) => {
      const waiter = { rank, resolve, reject }
      this.#waiting.add(waiter)
      timer = setTimeout(() => {
        this.#waiting.delete(waiter)
        const message = aboutRequests.busyDatabase()
        reject(errorOf('unavailable', message, { retryAfter: 2 }))
      }, longestWait(rank))
    }).finally(() => clearTimeout(timer))
  }

  /** Waits for a turn, and gives the function that ends it. */
  async take(rank: Rank): Promise<() => void> {
    if (this.#hasRoomFor(rank)) this.#held[rank]++
    else await this.#wait(rank)
    return () => {
      this.#held[rank]--
      this.#serve()
    }
  }

  /** Spares all who wait from finding out, one after another, that the database is away. */
  refuseWaiting(error: unknown): void {
    for (const { reject } of this.#waiting) reject(error)
    this.#waiting.clear()
  }
}
