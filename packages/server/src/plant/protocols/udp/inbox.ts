import type { Batch, SocketOptions } from './batch.ts'

export type InboxOptions = Pick<SocketOptions, 'reader' | 'backlog'>

/** The batches that the socket's thread has handed over, and that have not been read yet. */
export class Inbox {
  onArrival: () => void = () => {}
  readonly #batches: Batch[] = []
  readonly #backlog: Int32Array
  readonly #closing = new AbortController()

  constructor({ reader, backlog }: InboxOptions) {
    this.#backlog = backlog
    reader.on('message', (batch: Batch | null) => {
      if (batch) this.#batches.push(batch)
      else this.#closing.abort()
      this.onArrival()
    })
  }

  /** Aborts when the socket has closed. */
  get closed(): AbortSignal {
    return this.#closing.signal
  }

  get oldest(): Batch | undefined {
    return this.#batches[0]
  }

  get isSpent(): boolean {
    return this.closed.aborted && this.#batches.length === 0
  }

  take(): Batch | undefined {
    const batch = this.#batches.shift()
    if (batch) Atomics.sub(this.#backlog, 0, batch.bytes.byteLength)
    return batch
  }
}
