import type { FileHandle } from 'node:fs/promises'
import { openNamelessFile } from '../platform/nameless-file.ts'

const pieceBytes = 256 * 1024

/** Bytes that wait on the disk. Nothing is read until they are asked for. */
export type Spooled = AsyncIterable<Buffer>

/** A file between a dump and its client, so that no snapshot waits for that client. */
export class Spool {
  readonly #file: FileHandle
  #size = 0

  private constructor(file: FileHandle) {
    this.#file = file
  }

  static async open(folder: string): Promise<Spool> {
    return new Spool(await openNamelessFile(folder))
  }

  /** Reads a source to its end, at the disk's pace. Give it one source at a time. */
  async keep(source: AsyncIterable<Buffer>, signal?: AbortSignal): Promise<Spooled> {
    const start = this.#size
    for await (const chunk of source) {
      signal?.throwIfAborted()
      await this.#file.appendFile(chunk)
      this.#size += chunk.length
    }
    return this.#read(start, this.#size)
  }

  async *#read(start: number, end: number): AsyncGenerator<Buffer> {
    for (let position = start; position < end; ) {
      const piece = Buffer.alloc(Math.min(pieceBytes, end - position))
      const { bytesRead } = await this.#file.read(piece, { position })
      position += bytesRead
      yield piece.subarray(0, bytesRead)
    }
  }

  close(): Promise<void> {
    return this.#file.close()
  }
}
