import { type Admin, isVelinError, type VelinClient } from '@velin/sdk'

interface Listener {
  changed(): void
  recovered(): void
  /** The server no longer accepts the credentials. */
  refused(error: unknown): void
}

const checkInterval = 2000
const checkTimeout = 5000

export function isConnectionError(error: unknown): boolean {
  return isVelinError(error, 'network', 'timeout', 'unavailable')
}

/** Knows whether the server can be reached, by reading the admin's own profile again and again. */
export class Connection {
  lostAt: Date | undefined
  readonly #client: VelinClient
  readonly #admin: Admin
  readonly #listener: Listener
  readonly #stopped = new AbortController()
  readonly #timer: NodeJS.Timeout
  #isChecking = false

  constructor(client: VelinClient, admin: Admin, listener: Listener) {
    this.#client = client.with({ retries: 0, timeout: checkTimeout })
    this.#admin = admin
    this.#listener = listener
    this.#timer = setInterval(() => void this.#check(), checkInterval)
  }

  markLost(): void {
    this.lostAt ??= new Date(this.#client.clock.now())
    this.#listener.changed()
  }

  stop(): void {
    clearInterval(this.#timer)
    this.#stopped.abort()
  }

  #markFound(): void {
    if (!this.lostAt) return
    this.lostAt = undefined
    this.#listener.recovered()
  }

  async #check(): Promise<void> {
    if (this.#isChecking) return
    this.#isChecking = true
    try {
      await this.#client.admins.get({ id: this.#admin.id }, { signal: this.#stopped.signal })
      this.#markFound()
    } catch (error) {
      if (isVelinError(error, 'unauthenticated')) this.#listener.refused(error)
      else if (isConnectionError(error)) this.markLost()
      // A limited token may not read the profile, but the server has answered.
      else if (isVelinError(error, 'forbidden')) this.#markFound()
    } finally {
      this.#isChecking = false
    }
  }
}
