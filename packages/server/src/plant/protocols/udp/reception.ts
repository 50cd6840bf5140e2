import {
  type Datagram,
  type DataType,
  encodeValue,
  etalonOf,
  offsetsOf,
  type RawValue,
} from '@velin/sdk'
import type { ContactRow, LayoutRow } from '../../store/tables.ts'
import { type Arrival, Image, isLater, noStamp, type Stamp } from './image.ts'
import { acceptedLayouts, carryOver, type Layout, packLayout, unpackLayout } from './layout.ts'

export type KnownLayout = Pick<LayoutRow, 'etalon' | 'position' | 'layout'>

/** The value of the variable at an index of the current layout. */
export interface TypedValue {
  index: number
  type: DataType
  value: RawValue
}

/** Ignored datagrams in rising order after which a device with no key is taken to have restarted. */
const restartRun = 3

/** A device's image, the layouts that it may send, and how far its order has come. */
export class Reception {
  image: Image
  /** The layout that the image has. */
  etalon: number
  latest: Stamp
  /** Oldest first. The last is the device's current one. */
  layouts: KnownLayout[]
  #isHeard: boolean
  readonly #offsets = new Map<number, Uint32Array>()
  #ignored = { count: 0, last: noStamp }

  constructor(contact: ContactRow | undefined, layouts: KnownLayout[]) {
    this.#isHeard = Boolean(contact?.last_message)
    this.image = contact ? Image.unpack(contact.image) : Image.blank(0)
    this.etalon = contact?.etalon ?? -1
    this.latest = contact ? { boot: contact.boot, sequence: contact.sequence } : noStamp
    this.layouts = acceptedLayouts(layouts, this.#isHeard ? this.etalon : undefined)
  }

  /** Takes the device's current layout, and says whether it is a new one. */
  expect(layout: Layout): boolean {
    const etalon = etalonOf(layout)
    const current = this.layouts.at(-1)
    const isNew = current?.etalon !== etalon
    if (isNew) {
      const isKept = (known: KnownLayout): boolean =>
        known === current || (this.#isHeard && known.etalon === this.etalon)
      const kept = this.layouts.filter((known) => known.etalon !== etalon && isKept(known))
      const position = (current?.position ?? 0) + 1
      this.#keep([...kept, { etalon, position, layout: packLayout(layout) }])
    }
    const offsets = offsetsOf(layout)
    this.#offsets.set(etalon, offsets)
    if (!this.#isHeard || !this.layouts.some((known) => known.etalon === this.etalon)) {
      this.image = Image.blank(offsets.at(-1) ?? 0, this.latest)
      this.etalon = etalon
    }
    return isNew
  }

  #keep(layouts: KnownLayout[]): void {
    this.layouts = layouts
    this.#offsets.clear()
  }

  get currentEtalon(): number {
    return this.layouts.at(-1)?.etalon ?? this.etalon
  }

  layoutOf(etalon: number): Layout {
    const known = this.layouts.find((each) => each.etalon === etalon)
    return known ? unpackLayout(known.layout) : []
  }

  /** Where the variables of a layout start, if the device may send that layout. */
  offsetsOf(etalon: number): Uint32Array | undefined {
    if (!this.#offsets.has(etalon) && this.layouts.some((known) => known.etalon === etalon)) {
      this.#offsets.set(etalon, offsetsOf(this.layoutOf(etalon)))
    }
    return this.#offsets.get(etalon)
  }

  /** Moves the values into another accepted layout. */
  switchTo(etalon: number): void {
    const [from, to] = [this.layoutOf(this.etalon), this.layoutOf(etalon)]
    this.image = carryOver(this.image, from, to, this.latest)
    this.etalon = etalon
  }

  /** From now on, layouts older than the image's are refused. */
  #markHeard(): void {
    this.#isHeard = true
    this.#ignored.count = 0
    if (this.layouts[0]?.etalon !== this.etalon)
      this.#keep(acceptedLayouts(this.layouts, this.etalon))
  }

  isLatest(stamp: Stamp): boolean {
    return isLater(stamp, this.latest)
  }

  /** The parts of the image that a datagram sets, or undefined when it is too old to set any. */
  take(datagram: Datagram, time: number, hasKey: boolean): [number, number][] | undefined {
    const { boot, sequence, littleEndian, etalon, offset, payload } = datagram
    const arrival: Arrival = { boot, sequence, littleEndian, time }
    const isLatest = this.isLatest(arrival)
    if (etalon !== this.etalon || (hasKey && boot < this.latest.boot)) return undefined
    const taken = this.image.take(offset, payload, arrival)
    if (taken.length === 0 && !isLatest) return undefined
    if (isLatest) this.latest = { boot, sequence }
    this.#markHeard()
    return taken
  }

  /** Stores values that a source has read, and returns the parts of the image that they fill. */
  put(values: Iterable<TypedValue>, time: number): [number, number][] {
    const offsets = this.offsetsOf(this.etalon) ?? []
    const runs: { from: number; to: number; parts: Uint8Array[] }[] = []
    for (const { index, type, value } of [...values].sort((a, b) => a.index - b.index)) {
      const [from = 0, to = 0] = [offsets[index], offsets[index + 1]]
      if (runs.at(-1)?.to !== from) runs.push({ from, to, parts: [] })
      const run = runs.at(-1)
      run?.parts.push(encodeValue(value, type))
      if (run) run.to = to
    }
    for (const { from, parts } of runs) {
      this.image.put(from, Buffer.concat(parts), { ...noStamp, time, littleEndian: false })
    }
    this.#markHeard()
    return runs.map(({ from, to }) => [from, to])
  }

  /** Counts an ignored datagram, and says whether it looks as if the device had started again. */
  noteIgnored({ boot, sequence }: Stamp): boolean {
    const { count, last } = this.#ignored
    const stamp = { boot, sequence }
    this.#ignored = { count: isLater(stamp, last) ? count + 1 : 1, last: stamp }
    return this.#ignored.count === restartRun + 1
  }

  forgetOrder(): void {
    this.image.forgetOrder()
    this.latest = noStamp
  }
}
