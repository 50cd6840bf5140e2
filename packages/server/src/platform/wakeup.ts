/** Wakes one loop. Calls that come while it is busy count as one. */
export class Wakeup {
  #isDue = false
  #resume: (() => void) | undefined

  readonly wake = (): void => {
    this.#isDue = true
    this.#resume?.()
  }

  /** Resolves once woken, aborted, or after so many milliseconds. */
  async wait(signal: AbortSignal, timeout?: number): Promise<void> {
    if (!this.#isDue && !signal.aborted) {
      const timer = timeout === undefined ? undefined : setTimeout(this.wake, timeout)
      signal.addEventListener('abort', this.wake)
      await new Promise<void>((resolve) => {
        this.#resume = resolve
      })
      signal.removeEventListener('abort', this.wake)
      clearTimeout(timer)
    }
    this.#resume = undefined
    this.#isDue = false
  }
}

/** Waits so many milliseconds, or until the signal. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Wakeup().wait(signal, milliseconds)
}
