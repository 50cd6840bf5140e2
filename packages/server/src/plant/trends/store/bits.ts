/** What a 32-bit integer takes beside the seven bits that may wait in it. */
const widest = 24
const beyondWidest = 2 ** widest

/** Whole numbers of up to 53 bits, one after another, lowest bit first. */
export class BitWriter {
  readonly #bytes: number[] = []
  #waiting = 0
  #waitingBits = 0

  put(value: number, width: number): void {
    if (width > widest) {
      this.put(value % beyondWidest, widest)
      this.put(Math.floor(value / beyondWidest), width - widest)
      return
    }
    this.#waiting |= value << this.#waitingBits
    for (this.#waitingBits += width; this.#waitingBits >= 8; this.#waitingBits -= 8) {
      this.#bytes.push(this.#waiting & 255)
      this.#waiting >>>= 8
    }
  }

  /** A number of any size: six bits for its width, its sign, and then its magnitude. */
  putSigned(value: number): void {
    const width = widthOf(Math.abs(value))
    this.put(width, 6)
    if (width === 0) return
    this.put(value < 0 ? 1 : 0, 1)
    this.put(Math.abs(value), width)
  }

  finish(): Buffer {
    this.put(0, (8 - this.#waitingBits) % 8)
    return Buffer.from(this.#bytes)
  }
}

/** How many bits a number from 0 up needs. */
export function widthOf(value: number): number {
  return value < 2 ** 32 ? 32 - Math.clz32(value) : 32 + widthOf(Math.floor(value / 2 ** 32))
}

const cutShort = (): Error => new Error('A run of samples is cut short.')

export class BitReader {
  readonly #bytes: Uint8Array
  #position = 0
  #waiting = 0
  #waitingBits = 0

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes
  }

  take(width: number): number {
    if (width > widest) return this.take(widest) + this.take(width - widest) * beyondWidest
    for (; this.#waitingBits < width; this.#waitingBits += 8) {
      const byte = this.#bytes[this.#position++]
      if (byte === undefined) throw cutShort()
      this.#waiting |= byte << this.#waitingBits
    }
    const value = this.#waiting & ((1 << width) - 1)
    this.#waiting >>>= width
    this.#waitingBits -= width
    return value
  }

  /** Fills places with numbers of one width, each times `step` and above `base`. */
  takeMany(
    into: Float64Array,
    start: number,
    end: number,
    width: number,
    base: number,
    step: number,
  ): void {
    if (width > widest) {
      for (let index = start; index < end; index++) into[index] = base + this.take(width) * step
      return
    }
    // Every sample that is read comes through here, so the state is in plain variables.
    const bytes = this.#bytes
    const mask = (1 << width) - 1
    let position = this.#position
    let waiting = this.#waiting
    let waitingBits = this.#waitingBits
    if ((end - start) * width > (bytes.length - position) * 8 + waitingBits) throw cutShort()
    for (let index = start; index < end; index++) {
      for (; waitingBits < width; waitingBits += 8)
        waiting |= (bytes[position++] ?? 0) << waitingBits
      into[index] = base + (waiting & mask) * step
      waiting >>>= width
      waitingBits -= width
    }
    this.#position = position
    this.#waiting = waiting
    this.#waitingBits = waitingBits
  }

  takeSigned(): number {
    const width = this.take(6)
    if (width === 0) return 0
    return this.take(1) === 1 ? -this.take(width) : this.take(width)
  }
}
