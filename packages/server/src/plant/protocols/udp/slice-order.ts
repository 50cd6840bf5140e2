import { firstWhere } from '../../../platform/first-where.ts'

/** A datagram's place in its device's order. */
export interface Stamp {
  boot: number
  sequence: number
}

/** Bytes of an image. `to` is not one of them. */
export type Span = [from: number, to: number]

/** A run of bytes that one datagram set. */
export interface Stretch extends Stamp {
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

function stretch(from: number, to: number, { boot, sequence }: Stamp): Stretch {
  return { from, to, boot, sequence }
}

const packedStretchSize = 20
const largestImage = 2 ** 30 - 1

/** Which datagram last set each byte of a device's image, so that slices may overtake each other. */
export class SliceOrder {
  readonly #stretches: Stretch[]

  /** The stretches are in order, and cover every byte. */
  constructor(stretches: Stretch[]) {
    this.#stretches = stretches
  }

  /** An order that takes only what is later than a stamp. */
  static after(stamp: Stamp): SliceOrder {
    return new SliceOrder([stretch(0, largestImage, stamp)])
  }

  static unpack(packed: Uint8Array): SliceOrder {
    const view = new DataView(packed.buffer, packed.byteOffset, packed.length)
    const stretches = Array.from({ length: packed.length / packedStretchSize }, (_, index) => {
      const at = index * packedStretchSize
      const stamp = { boot: view.getFloat64(at + 8), sequence: view.getUint32(at + 16) }
      return stretch(view.getUint32(at), view.getUint32(at + 4), stamp)
    })
    return new SliceOrder(stretches)
  }

  pack(): Buffer {
    const packed = Buffer.allocUnsafe(this.#stretches.length * packedStretchSize)
    let at = 0
    for (const { from, to, boot, sequence } of this.#stretches) {
      at = packed.writeUInt32BE(from, at)
      at = packed.writeUInt32BE(to, at)
      at = packed.writeDoubleBE(boot, at)
      at = packed.writeUInt32BE(sequence, at)
    }
    return packed
  }

  #indexAt(offset: number): number {
    return firstWhere(this.#stretches, ({ to }) => to > offset)
  }

  #put(from: number, to: number, stamp: Stamp): void {
    const [first, last] = [this.#indexAt(from), this.#indexAt(to - 1)]
    const [head, tail] = [this.#stretches[first], this.#stretches[last]]
    const pieces = [stretch(from, to, stamp)]
    if (head && head.from < from) pieces.unshift(stretch(head.from, from, head))
    if (tail && tail.to > to) pieces.push(stretch(to, tail.to, tail))
    this.#stretches.splice(first, last - first + 1, ...pieces)
  }

  /** Notes those parts of a slice that are later than what they replace, and returns them. */
  take(offset: number, end: number, stamp: Stamp): Span[] {
    const taken: Span[] = []
    for (let index = this.#indexAt(offset); offset < end; index++) {
      const before = this.#stretches[index]
      if (!before || before.from >= end) break
      if (!isLater(stamp, before)) continue
      const [from, to] = [Math.max(offset, before.from), Math.min(end, before.to)]
      const previous = taken.at(-1)
      if (previous?.[1] === from) previous[1] = to
      else taken.push([from, to])
    }
    for (const [from, to] of taken) this.#put(from, to, stamp)
    return taken
  }
}
