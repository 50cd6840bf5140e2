/** A `Date` header has no milliseconds, and its answer takes a moment to arrive. */
const headerLag = 1500

/**
 * A server's time, learnt from the `Date` header of its answers and run on a monotonic clock. Judge
 * every age by it: this computer's clock may be hours off.
 */
export class ServerClock {
  /** The server's time, at the earliest, when `performance.now()` was 0. */
  #origin: number | undefined

  /** Milliseconds since 1970. Until an answer has told the time, they are this computer's. */
  now(): number {
    const local = Date.now()
    if (this.#origin === undefined) return local
    const told = Math.floor(this.#origin + performance.now())
    // A clock that agrees with the header is finer than the header.
    return local >= told && local < told + headerLag ? local : told
  }

  /** Sets the clock by an answer that has just arrived. A client does so with each of its own. */
  learn({ status, headers }: Pick<Response, 'status' | 'headers'>): void {
    const time = Date.parse(headers.get('Date') ?? '')
    // A gateway's error page and a cache's copy do not tell what the server's time is now.
    if (Number.isNaN(time) || status >= 500 || Number(headers.get('Age')) > 0) return
    this.#origin = time - performance.now()
  }
}
