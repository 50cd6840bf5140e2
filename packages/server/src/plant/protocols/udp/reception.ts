import { isDeepStrictEqual } from 'node:util'
import { type Datagram, etalonOf, type Signer } from '@velin/sdk'
import { type DeviceRecord, withoutComputed } from '@velin/sdk/internal'
import { canonicalAddress } from '../../../projects/addresses.ts'
import type { Sender } from '../../devices/sender.ts'
import type { OfDevice } from '../../store/live-db.ts'
import { packList, unpackList, type VariableList } from '../../values/variable-list.ts'
import type { DeviceLink } from '../protocol.ts'
import { type ByteOrders, byteOrdersOf } from './byte-orders.ts'
import { acceptedLayouts, Layout } from './layout.ts'
import type { LayoutRow, OrderRow } from './order-table.ts'
import { relabelled, sentAsOf } from './relabel.ts'
import { signerOf } from './signing.ts'
import { isLater, noStamp, SliceOrder, type Stamp } from './slice-order.ts'

/** Ignored datagrams in rising order after which a device with no key is taken to have restarted. */
const restartRun = 3

export function keysOf({ project, id }: DeviceLink): OfDevice {
  return { project_id: project.id, device_id: id }
}

/** Turns one device's datagrams into readings. It knows their layouts, and how far their order is. */
export class Reception {
  readonly link: DeviceLink
  /** The static IP as a sender's address would be spelt, or empty. */
  staticAddress = ''
  /** Those that the device may send, oldest first. The last is its current one. */
  layoutRows: LayoutRow[]
  readonly #layouts = new Map<number, Layout>()
  #orders: ByteOrders | undefined
  #sentAs = new Map<string, string>()
  /** The etalon last heard. */
  #heard: number | undefined
  /** The etalon whose variables the link has been told of. */
  #reported: number | undefined
  #latest: Stamp
  #slices: SliceOrder
  #littleEndian: boolean
  #resets: number
  #ignored = { count: 0, last: noStamp }
  #signing: { key: string | null; sign?: Signer } = { key: null }

  constructor(link: DeviceLink, order: OrderRow | undefined, layoutRows: LayoutRow[]) {
    this.link = link
    this.layoutRows = acceptedLayouts(layoutRows, order?.etalon)
    this.#heard = order?.etalon
    this.#latest = order ? { boot: order.boot, sequence: order.sequence } : noStamp
    this.#slices = order ? SliceOrder.unpack(order.slices) : SliceOrder.after(noStamp)
    this.#littleEndian = order?.little_endian === 1
    this.#resets = order?.resets ?? 0
  }

  /** Takes the device's record, and says whether its layout is a new one. */
  expect({
    ipAddress,
    byteOrder,
    variables,
  }: Pick<DeviceRecord, 'ipAddress' | 'byteOrder' | 'variables'>): boolean {
    this.staticAddress = canonicalAddress(ipAddress)
    const orders = byteOrdersOf({ byteOrder, variables })
    if (!isDeepStrictEqual(orders, this.#orders)) this.#layouts.clear()
    this.#orders = orders
    const etalon = etalonOf(variables)
    const former = this.#sentAs
    this.#sentAs = sentAsOf(variables)
    const current = this.layoutRows.at(-1)
    if (current?.etalon === etalon) return false
    const kept = this.layoutRows
      .filter((row) => row.etalon !== etalon && (row === current || row.etalon === this.#heard))
      .map((row) => this.#relabel(row, former, withoutComputed(variables)))
    const position = (current?.position ?? 0) + 1
    const layout = packList(withoutComputed(variables))
    this.#keep([...kept, { ...keysOf(this.link), etalon, position, layout }])
    return true
  }

  #relabel(row: LayoutRow, former: Map<string, string>, variables: VariableList): LayoutRow {
    if (former.size + this.#sentAs.size === 0) return row
    const layout = relabelled(unpackList(row.layout), former, variables)
    if (layout) this.#reported = undefined
    return layout ? { ...row, layout: packList(layout) } : row
  }

  #keep(layoutRows: LayoutRow[]): void {
    this.layoutRows = layoutRows
    this.#layouts.clear()
  }

  get currentEtalon(): number {
    return this.layoutRows.at(-1)?.etalon ?? 0
  }

  /** Undefined for a device with no key. */
  get sign(): Signer | undefined {
    const key = this.link.controls.signing_key
    if (key !== this.#signing.key) this.#signing = { key, sign: signerOf(key) }
    return this.#signing.sign
  }

  #variablesOf(etalon: number): VariableList | undefined {
    const known = this.layoutRows.find((row) => row.etalon === etalon)
    return known && unpackList(known.layout)
  }

  /** Undefined unless the device may send that layout. */
  layoutOf(etalon: number): Layout | undefined {
    const variables = this.#layouts.has(etalon) ? undefined : this.#variablesOf(etalon)
    if (variables) this.#layouts.set(etalon, new Layout(variables, this.#orders))
    return this.#layouts.get(etalon)
  }

  /** Takes a datagram that has passed every check. `stuck` is an ignored one that needs an admin. */
  take(
    datagram: Datagram,
    layout: Layout,
    arrival: Sender & { time: number },
  ): 'accepted' | 'ignored' | 'stuck' {
    const { resets, signing_key } = this.link.controls
    const hasKey = signing_key !== null
    if (resets !== this.#resets) this.#forgetOrder()
    this.#resets = resets
    if (this.#takeIfLater(datagram, layout, arrival, hasKey)) return 'accepted'
    if (!this.#looksRestarted(datagram)) return 'ignored'
    if (hasKey) return 'stuck'
    this.#forgetOrder()
    return this.take(datagram, layout, arrival)
  }

  #takeIfLater(
    datagram: Datagram,
    layout: Layout,
    { address, port, time }: Sender & { time: number },
    hasKey: boolean,
  ): boolean {
    const { boot, sequence, etalon, offset, payload } = datagram
    const isLatest = isLater(datagram, this.#latest)
    if (isLatest && etalon !== this.#heard) {
      this.#slices = SliceOrder.after(this.#latest)
      const previous = this.#heard
      if (previous !== undefined) this.link.diary.add(time, { kind: 'layout', etalon, previous })
      this.#heard = etalon
    }
    if (etalon !== this.#heard || (hasKey && boot < this.#latest.boot)) return false
    const spans = this.#slices.take(offset, offset + payload.length, datagram)
    if (spans.length === 0 && !isLatest) return false

    if (isLatest) this.#latest = { boot, sequence }
    this.#littleEndian = datagram.littleEndian
    this.#ignored.count = 0
    // From now on, older layouts are refused.
    if (this.layoutRows[0]?.etalon !== etalon) this.#keep(acceptedLayouts(this.layoutRows, etalon))
    if (this.#reported !== etalon) this.link.reports(this.#variablesOf(etalon) ?? [])
    this.#reported = etalon
    this.link.deliver(layout.read(datagram, spans, time), { address, port }, time)
    return true
  }

  /** Counts an ignored datagram, and says whether it looks as if the device had started again. */
  #looksRestarted({ boot, sequence }: Stamp): boolean {
    const { count, last } = this.#ignored
    const stamp = { boot, sequence }
    this.#ignored = { count: isLater(stamp, last) ? count + 1 : 1, last: stamp }
    return this.#ignored.count === restartRun + 1
  }

  #forgetOrder(): void {
    this.#slices = SliceOrder.after(noStamp)
    this.#latest = noStamp
  }

  /** For a device that has been heard. */
  orderRow(): OrderRow {
    return {
      project_id: this.link.project.id,
      device_id: this.link.id,
      etalon: this.#heard ?? this.currentEtalon,
      boot: this.#latest.boot,
      sequence: this.#latest.sequence,
      little_endian: Number(this.#littleEndian),
      resets: this.#resets,
      slices: this.#slices.pack(),
    }
  }
}
