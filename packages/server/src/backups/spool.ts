import { randomUUID } from 'node:crypto'
import { type FileHandle, open, rm, statfs } from 'node:fs/promises'
import { join } from 'node:path'

const pieceBytes = 256 * 1024

/** What a copy that is not strictly needed leaves free on the disk. */
const usualSpare = 1024 ** 3

/** A file between a dump and its client, so that no snapshot waits for that client. */
export class Spool {
  readonly #file: FileHandle
  readonly #folder: string
  #size = 0
  #grown = (): void => {}

  private constructor(file: FileHandle, folder: string) {
    this.#file = file
    this.#folder = folder
  }

  /** The file has no name, so that nothing is left of it however the server ends. */
  static async open(folder: string): Promise<Spool> {
    const path = join(folder, `backup-${randomUUID()}.tmp`)
    const file = await open(path, 'w+', 0o600)
    await rm(path)
    return new Spool(file, folder)
  }

  async append(chunk: Buffer): Promise<void> {
    await this.#file.appendFile(chunk)
    this.#size += chunk.length
    this.#grown()
  }

  async #hasRoom(spareBytes: number): Promise<boolean> {
    const { bavail, bsize } = await statfs(this.#folder)
    return bavail * bsize > spareBytes
  }

  /**
   * All that was appended, and then `rest`. That is copied at the disk's pace while the disk has
   * room, and only after that goes at the reader's.
   */
  async *followedBy(rest: AsyncGenerator<Buffer>, spareBytes = usualSpare): AsyncGenerator<Buffer> {
    let isCopying = true
    const copy = async (): Promise<void> => {
      while (isCopying && (await this.#hasRoom(spareBytes))) {
        const step = await rest.next()
        if (step.done) return
        await this.append(step.value)
      }
    }
    const copying = Promise.allSettled([copy()]).finally(() => {
      isCopying = false
      this.#grown()
    })
    try {
      for (let position = 0; isCopying || position < this.#size; ) {
        const length = Math.min(pieceBytes, this.#size - position)
        if (length === 0) {
          await new Promise<void>((resolve) => (this.#grown = resolve))
          continue
        }
        const { buffer, bytesRead } = await this.#file.read(Buffer.alloc(length), { position })
        position += bytesRead
        yield buffer.subarray(0, bytesRead)
      }
      const [ending] = await copying
      if (ending.status === 'rejected') throw ending.reason
      yield* rest
    } finally {
      isCopying = false
      await copying
      await rest.return(undefined)
    }
  }

  close(): Promise<void> {
    return this.#file.close()
  }
}
