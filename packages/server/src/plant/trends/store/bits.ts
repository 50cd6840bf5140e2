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
      if (byte === undefined) throw new Error('A run of samples is cut short.')
      this.#waiting |= byte << this.#waitingBits
    }
    const value = this.#waiting & ((1 << width) - 1)
    this.#waiting >>>= width
    this.#waitingBits -= width
    return value
  }

  takeSigned(): number {
    const width = this.take(6)
    if (width === 0) return 0
    return this.take(1) === 1 ? -this.take(width) : this.take(width)
  }
}
