import { isVelinError } from '@velin/sdk'
import { isConnectionError } from './connection.ts'
import { failureText } from './failure-text.ts'
import type { Host, Notice } from './page.ts'

/** What a page last read from the server, and why it has nothing newer. */
export class Reading<Value> {
  value: Value | undefined
  failure: Notice | undefined
  readonly #host: Host
  readonly #load: (signal: AbortSignal) => Promise<Value>
  #loading: AbortController | undefined
  /** Trying again would meet the same refusal. */
  #isFinal = false

  constructor(host: Host, load: (signal: AbortSignal) => Promise<Value>) {
    this.#host = host
    this.#load = load
  }

  get isLoading(): boolean {
    return this.#loading !== undefined
  }

  /** What stands in place of the page while there is no value. */
  get placeholder(): Notice {
    if (!this.failure) return { text: 'Loading…', tone: 'muted' }
    if (this.#isFinal) return this.failure
    return { text: `${this.failure.text} Press r to try again.`, tone: 'bad' }
  }

  /** Leaves a read that is under way alone, or a slow server would never get to answer. */
  refresh(): void {
    if (!this.#loading) void this.restart()
  }

  /** For when the question has changed: the answer to the earlier one is dropped. */
  async restart(): Promise<void> {
    this.stop()
    const loading = new AbortController()
    this.#loading = loading
    try {
      const value = await this.#load(loading.signal)
      if (loading.signal.aborted) return
      this.value = value
      this.failure = undefined
    } catch (error) {
      if (loading.signal.aborted) return
      this.failure = { text: failureText(error), tone: 'bad' }
      this.#isFinal = isVelinError(error, 'conflict')
      if (isConnectionError(error)) this.#host.report(error)
    }
    this.#loading = undefined
    this.#host.changed()
  }

  stop(): void {
    this.#loading?.abort()
    this.#loading = undefined
  }
}
