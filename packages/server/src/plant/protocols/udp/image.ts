import { type DataType, type RawValue, readValue } from '@velin/sdk'

/** A datagram's place in its device's order. */
export interface Stamp {
  boot: number
  sequence: number
}

/** When and how some bytes arrived. A time of 0 means that they never did. */
export interface Arrival extends Stamp {
  time: number
  littleEndian: boolean
}

/** A run of bytes that arrived together. `to` is not part of it. */
interface Stretch extends Arrival {
  from: number
  to: number
}

/** Earlier than any datagram. */
export const noStamp: Stamp = { boot: -1, sequence: 0 }

/** Sequence numbers wrap, so one is later when it is less than half their range ahead. */
export function isLater(stamp: Stamp, than: Stamp): boolean {
  if (stamp.boot !== than.boot) return stamp.boot > than.boot
  return ((stamp.sequence - than.sequence) | 0) > 0
}

function stretch(from: number, to: number, arrival: Arrival): Stretch {
  const { boot, sequence, time, littleEndian } = arrival
  return { from, to, boot, sequence, time, littleEndian }
}

/** The index of the first of some sorted items that passes a test, or their count. */
export function firstWhere<T>(items: ArrayLike<T>, passes: (item: T) => boolean): number {
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    const item = items[middle]
    if (item !== undefined && passes(item)) high = middle
    else low = middle + 1
  }
  return low
}

const packedStretchSize = 32

/**
 * The last value of each of a device's variables, as the bytes that it sent. Order and age are kept
 * for each slice and not for each variable, so a million variables take little more than their bytes.
 */
export class Image {
  readonly bytes: Uint8Array
  readonly #view: DataView
  /** In order, and covering every byte. */
  readonly #stretches: Stretch[]

  private constructor(bytes: Uint8Array, stretches: Stretch[]) {
    this.bytes = bytes
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    this.#stretches = stretches
  }

  /** An image with nothing heard yet, which takes only what is later than `stamp`. */
  static blank(size: number, stamp = noStamp): Image {
    const unheard = { ...stamp, time: 0, littleEndian: false }
    return new Image(new Uint8Array(size), [stretch(0, size, unheard)])
  }

  static unpack(packed: Uint8Array): Image {
    const view = new DataView(packed.buffer, packed.byteOffset, packed.length)
    const stretches = Array.from({ length: view.getUint32(0) }, (_, index): Stretch => {
      const at = 4 + index * packedStretchSize
      return {
        from: view.getUint32(at),
        to: view.getUint32(at + 4),
        boot: view.getFloat64(at + 8),
        sequence: view.getUint32(at + 16),
        time: view.getFloat64(at + 20),
        littleEndian: view.getUint32(at + 28) === 1,
      }
    })
    const bytes = packed.subarray(4 + stretches.length * packedStretchSize)
    return new Image(new Uint8Array(bytes), stretches)
  }

  pack(): Buffer {
    const start = 4 + this.#stretches.length * packedStretchSize
    const packed = Buffer.allocUnsafe(start + this.bytes.length)
    let at = packed.writeUInt32BE(this.#stretches.length)
    for (const { from, to, boot, sequence, time, littleEndian } of this.#stretches) {
      at = packed.writeUInt32BE(from, at)
      at = packed.writeUInt32BE(to, at)
      at = packed.writeDoubleBE(boot, at)
      at = packed.writeUInt32BE(sequence, at)
      at = packed.writeDoubleBE(time, at)
      at = packed.writeUInt32BE(Number(littleEndian), at)
    }
    packed.set(this.bytes, start)
    return packed
  }

  #indexAt(offset: number): number {
    return firstWhere(this.#stretches, ({ to }) => to > offset)
  }

  /** How the variable at an offset arrived, if it has. */
  arrivalAt(offset: number): Readonly<Arrival> | undefined {
    const found = this.#stretches[this.#indexAt(offset)]
    return found?.time ? found : undefined
  }

  read(offset: number, type: DataType, { littleEndian }: Readonly<Arrival>): RawValue {
    return readValue(this.#view, offset, type, littleEndian)
  }

  /** Stores bytes, whatever came before them. */
  put(from: number, payload: Uint8Array, arrival: Arrival): void {
    const to = from + payload.length
    const [first, last] = [this.#indexAt(from), this.#indexAt(to - 1)]
    const [head, tail] = [this.#stretches[first], this.#stretches[last]]
    const pieces = [stretch(from, to, arrival)]
    if (head && head.from < from) pieces.unshift(stretch(head.from, from, head))
    if (tail && tail.to > to) pieces.push(stretch(to, tail.to, tail))
    this.#stretches.splice(first, last - first + 1, ...pieces)
    this.bytes.set(payload, from)
  }

  /** Stores those parts of a slice that are later than what they replace, and returns them. */
  take(offset: number, payload: Uint8Array, arrival: Arrival): [from: number, to: number][] {
    const end = offset + payload.length
    const taken: [number, number][] = []
    for (let index = this.#indexAt(offset); offset < end; index++) {
      const before = this.#stretches[index]
      if (!before || before.from >= end) break
      if (!isLater(arrival, before)) continue
      const [from, to] = [Math.max(offset, before.from), Math.min(end, before.to)]
      const previous = taken.at(-1)
      if (previous?.[1] === from) previous[1] = to
      else taken.push([from, to])
    }
    for (const [from, to] of taken) {
      this.put(from, payload.subarray(from - offset, to - offset), arrival)
    }
    return taken
  }

  /** Keeps the values, but lets any datagram replace them. */
  forgetOrder(): void {
    for (const each of this.#stretches) Object.assign(each, noStamp)
  }

  /** Changes the time of all that has arrived. */
  restamp(change: (time: number) => number): void {
    for (const each of this.#stretches) if (each.time) each.time = change(each.time)
  }

  /** How many stretches arrived before a time. While this stays, no value has gone stale. */
  countOlderThan(time: number): number {
    return this.#stretches.reduce((count, each) => count + Number(each.time <= time), 0)
  }
}
