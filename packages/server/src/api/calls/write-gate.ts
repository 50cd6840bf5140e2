/** Lets writes run side by side, and a backup or a restore run with none of them. */
export class WriteGate {
  readonly #running = new Set<Promise<unknown>>()
  #closed: Promise<unknown> = Promise.resolve()

  /** Waits for whatever runs alone, and gives the function to call when the write has ended. */
  async enter(): Promise<() => void> {
    let leave = (): void => {}
    const inside = new Promise<void>((resolve) => {
      leave = resolve
    })
    this.#running.add(inside)
    void inside.then(() => this.#running.delete(inside))
    await this.#closed
    return leave
  }

  /** Waits for the writes under way, and holds new ones back until `work` has ended. */
  alone<T>(work: () => Promise<T>): Promise<T> {
    const result = Promise.all([this.#closed, ...this.#running]).then(work)
    this.#closed = result.catch(() => {})
    return result
  }
}
