import { aboutAccounts, errorOf } from '@velin/sdk/internal'
import { monotonic } from '../platform/time.ts'

const window = 5 * 60_000
const triesPerAccount = 10
const triesPerAddress = 100

/**
 * Limits failed sign-ins for an account from one address, and for all accounts from that address.
 * An account alone is never locked, or anyone could lock a plant's admin out.
 */
export class SignInLimit {
  readonly #now: () => number
  readonly #failures = new Map<string, number[]>()
  /** Tries whose hash is still being worked out. They count, or a burst would pass the limit. */
  readonly #underWay = new Map<string, Set<Promise<boolean>>>()

  constructor(now: () => number = monotonic) {
    this.#now = now
  }

  #recent(key: string): number[] {
    return (this.#failures.get(key) ?? []).filter((time) => time > this.#now() - window)
  }

  /** Throws when the limit is reached. Gives the tries to wait for when they could reach it. */
  #obstacles(key: string, limit: number): Promise<boolean>[] {
    const recent = this.#recent(key)
    if (recent.length >= limit) {
      const retryAfter = Math.ceil(((recent[0] ?? 0) + window - this.#now()) / 1000)
      const message = aboutAccounts.tooManyTries({ seconds: retryAfter })
      throw errorOf('too-many-tries', message, { retryAfter })
    }
    const underWay = [...(this.#underWay.get(key) ?? [])]
    return recent.length + underWay.length >= limit ? underWay : []
  }

  #fail(keys: string[]): void {
    for (const key of this.#failures.keys()) {
      if (this.#recent(key).length > 0) break
      this.#failures.delete(key)
    }
    for (const key of keys) {
      const times = [...this.#recent(key), this.#now()]
      // Setting it anew keeps the map in order of last failure, for the sweep above.
      this.#failures.delete(key)
      this.#failures.set(key, times)
    }
  }

  /** Runs `check` unless the limit is reached, and counts it if it fails. */
  async attempt(account: string, address: string, check: () => Promise<boolean>): Promise<boolean> {
    const pair = `${address} ${account}`
    for (;;) {
      const obstacles = [
        ...this.#obstacles(pair, triesPerAccount),
        ...this.#obstacles(address, triesPerAddress),
      ]
      if (obstacles.length === 0) break
      await Promise.allSettled(obstacles)
    }
    const keys = [pair, address]
    const trying: Promise<boolean> = check()
      .then((isRight) => {
        if (!isRight) this.#fail(keys)
        return isRight
      })
      .finally(() => {
        for (const key of keys) {
          this.#underWay.get(key)?.delete(trying)
          if (this.#underWay.get(key)?.size === 0) this.#underWay.delete(key)
        }
      })
    for (const key of keys)
      this.#underWay.set(key, (this.#underWay.get(key) ?? new Set()).add(trying))
    return trying
  }
}
