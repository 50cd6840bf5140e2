import { firstHit, quotedEnd, unusual } from './stats-bytes.ts'

const mostWords = 64
const mostSpellings = 40_000
const slotBits = 15

/** Stands for the lack of a value, which would end before such a byte. */
const lacking = 1

const mixed = (hash: number, word: number): number =>
  Math.imul(hash ^ word ^ (hash >>> 15), 0x2c1b3c6d)

interface Entry<Meaning> {
  words: Int32Array
  meaning: Meaning
  next: Entry<Meaning> | undefined
}

/**
 * Remembers what some values of a line mean, by their bytes, so that only the first line with each
 * spelling is decoded. Call `begin`, `take` each value, and then `find`.
 */
export class Spellings<Meaning> {
  readonly #slots: (Entry<Meaning> | undefined)[] = Array(2 ** slotBits).fill(undefined)
  readonly #words = new Int32Array(mostWords)
  #length = 0
  #hash = 0
  #size = 0

  begin(): void {
    this.#length = 0
    this.#hash = 0
  }

  #push(word: number): void {
    this.#words[this.#length++] = word
    this.#hash = mixed(this.#hash, word)
  }

  /**
   * Adds the value at `start`, or with 0 the lack of one, and says whether it could. A value's last
   * word has a byte of 0 and no other does, so no two lists of values give the same words.
   */
  take(bytes: Buffer, view: DataView, start: number): boolean {
    if (start === 0) {
      this.#push(lacking)
      return true
    }
    if (bytes[start] === 0x22) return this.#takeQuoted(bytes, start)
    const words = this.#words
    let length = this.#length
    let hash = this.#hash
    const last = Math.min(bytes.length - 4, start + 4 * (mostWords - 5 - length))
    for (let at = start; at <= last; at = (at + 4) | 0) {
      const four = view.getInt32(at, true)
      // The top bit of a byte comes on if it is a space or a control character.
      const hits = ((four - 0x21212121) | 0) & ~four & 0x80808080
      const taken = hits === 0 ? 4 : firstHit(hits)
      const word = hits === 0 ? four : four & ~(-1 << (8 * taken))
      words[length++] = word
      hash = mixed(hash, word)
      if (hits === 0) continue
      this.#length = length
      this.#hash = hash
      const end = bytes[at + taken]
      return end === 0x20 || end === 0x0a || end === 0x0d
    }
    return false
  }

  #takeQuoted(bytes: Buffer, start: number): boolean {
    const end = quotedEnd(bytes, start)
    if (end === unusual || this.#length + (end - start) / 4 > mostWords - 5) return false
    let word = 0
    for (let at = start; at < end; at++) {
      const byte = bytes[at] ?? 0
      if (byte < 0x20) return false
      word |= byte << (8 * ((at - start) & 3))
      if (((at - start) & 3) < 3) continue
      this.#push(word)
      word = 0
    }
    this.#push(word)
    return true
  }

  find(): Meaning | undefined {
    const words = this.#words
    const length = this.#length
    for (let entry = this.#slots[this.#hash >>> (32 - slotBits)]; entry; entry = entry.next) {
      const known = entry.words
      let same = 0
      while (same < length && known[same] === words[same]) same += 1
      if (same === length) return entry.meaning
    }
    return undefined
  }

  get isFull(): boolean {
    return this.#size >= mostSpellings
  }

  /** Gives the values that were taken a meaning. */
  remember(meaning: Meaning): Meaning {
    const slot = this.#hash >>> (32 - slotBits)
    const words = this.#words.slice(0, this.#length)
    this.#slots[slot] = { words, meaning, next: this.#slots[slot] }
    this.#size += 1
    return meaning
  }
}
