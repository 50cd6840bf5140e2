import type { FileHandle } from 'node:fs/promises'
import { openNamelessFile } from '../../../platform/nameless-file.ts'

const heldInMemory = 500_000
/** A value's time, sample and line. */
export const numbersInEntry = 3

interface Shelf {
  held: number[]
  written: { position: number; length: number }[]
}

/** The values of a file by trend. Beyond some, they wait on the disk until the file is checked. */
export class Staging {
  count = 0
  readonly #folder: string
  readonly #shelves = new Map<number, Shelf>()
  #file: FileHandle | undefined
  #size = 0
  #spilled = 0

  constructor(folder: string) {
    this.#folder = folder
  }

  add(code: number, time: number, sample: number, line: number): void {
    const shelf = this.#shelves.get(code)
    if (shelf) shelf.held.push(time, sample, line)
    else this.#shelves.set(code, { held: [time, sample, line], written: [] })
    this.count++
  }

  async spillIfFull(): Promise<void> {
    if (this.count - this.#spilled < heldInMemory) return
    const numbers = new Float64Array((this.count - this.#spilled) * numbersInEntry)
    let at = 0
    for (const shelf of this.#shelves.values()) {
      const { length } = shelf.held
      if (length === 0) continue
      numbers.set(shelf.held, at)
      shelf.written.push({ position: this.#size + at * numbers.BYTES_PER_ELEMENT, length })
      shelf.held = []
      at += length
    }
    this.#file ??= await openNamelessFile(this.#folder)
    await this.#file.appendFile(new Uint8Array(numbers.buffer))
    this.#size += numbers.byteLength
    this.#spilled = this.count
  }

  /** One trend's entries, in the order in which they were added. */
  async entriesOf(code: number): Promise<Float64Array> {
    const { held = [], written = [] } = this.#shelves.get(code) ?? {}
    const numbers = new Float64Array(written.reduce((sum, { length }) => sum + length, held.length))
    let at = 0
    for (const { position, length } of written) {
      const part = numbers.subarray(at, at + length)
      const read = await this.#file?.read(part, 0, part.byteLength, position)
      if (read?.bytesRead !== part.byteLength) throw new Error('Staged samples were read in part.')
      at += length
    }
    numbers.set(held, at)
    return numbers
  }

  async close(): Promise<void> {
    await this.#file?.close()
  }
}
