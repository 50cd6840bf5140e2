import { type Datagram, datagramKinds, decodeDatagram, formatEtalon, isSignedBy } from '@velin/sdk'
import { aboutDatagrams, type DeviceRecord } from '@velin/sdk/internal'
import { runtimeClock } from '../../../platform/clock.ts'
import { lastOfEach } from '../../../platform/group.ts'
import { type Fault, refuse } from '../../devices/refusals.ts'
import { formatSender } from '../../devices/sender.ts'
import type { PendingWrite } from '../../store/live-db.ts'
import type { DeviceLink, Keeper, ProtocolHost, Receiver } from '../protocol.ts'
import { type Batch, type Packet, packetsOf } from './batch.ts'
import { type Forwarder, openForwarder } from './forwarder.ts'
import { readLayouts, readOrder, replaceLayouts, writeOrders } from './order-table.ts'
import { keysOf, Reception } from './reception.ts'

type Outcome = Fault | 'accepted' | 'ignored'

const expectedKinds = [datagramKinds.values]

/** Checks a device's datagram, in the documented order, and takes it. */
function offer(reception: Reception, datagram: Datagram, packet: Packet): Outcome {
  const { staticAddress, sign } = reception
  const { etalon, offset, payload } = datagram
  if (staticAddress && staticAddress !== packet.address) {
    return { code: -3, reason: aboutDatagrams.wrongAddress({ address: staticAddress }) }
  }
  if (sign && !isSignedBy(packet.bytes, datagram, sign)) {
    return { code: -3, reason: aboutDatagrams.wrongSignature() }
  }
  const layout = reception.layoutOf(etalon)
  if (!layout) {
    const etalons = { expected: reception.currentEtalon, received: etalon }
    const both = { expected: formatEtalon(etalons.expected), received: formatEtalon(etalon) }
    return { code: -2, reason: aboutDatagrams.wrongEtalon(both), etalons }
  }
  const reason = layout.sliceFault(offset, offset + payload.length)
  if (reason !== undefined) return { code: -5, reason }
  const outcome = reception.take(datagram, layout, packet)
  return outcome === 'stuck' ? { code: -3, reason: aboutDatagrams.stuck() } : outcome
}

/** Shares out what comes to the server's one socket among the devices. */
export class UdpReceiver implements Receiver, Keeper {
  readonly #host: ProtocolHost
  readonly #forwarder: Forwarder
  readonly #receptions = new Map<DeviceLink, Reception>()
  readonly #unwritten = { orders: new Set<Reception>(), layouts: new Set<Reception>() }

  constructor(host: ProtocolHost) {
    const { settings, log } = host.services
    this.#host = host
    this.#forwarder = openForwarder(settings.forwardHost, settings.udpPort, (cause) => {
      log.warn(`A datagram was not forwarded: ${cause}`)
    })
    host.inbox.onArrival = host.wake
  }

  async follow(link: DeviceLink, device: DeviceRecord): Promise<void> {
    const reception = this.#receptions.get(link) ?? (await this.#recall(link))
    this.#receptions.set(link, reception)
    if (!reception.expect(device)) return
    this.#unwritten.layouts.add(reception)
    this.#host.keep(this)
  }

  async #recall(link: DeviceLink): Promise<Reception> {
    const { db } = this.#host
    const layouts = await readLayouts(db, keysOf(link))
    const order = layouts.length > 0 ? await readOrder(db, keysOf(link)) : undefined
    return new Reception(link, order, layouts)
  }

  drop(link: DeviceLink): void {
    this.#receptions.delete(link)
  }

  seal(): PendingWrite {
    const { orders, layouts } = this.#unwritten
    // A device that was dropped and followed again has two receptions, and the later one counts.
    const orderRows = lastOfEach(orders, ({ link }) => link.id).map((reception) =>
      reception.orderRow(),
    )
    const laidOut = [...layouts].map(({ link, layoutRows }) => ({ link, layoutRows }))
    orders.clear()
    layouts.clear()
    return async (db) => {
      for (const { link, layoutRows } of laidOut) await replaceLayouts(db, keysOf(link), layoutRows)
      await writeOrders(db, orderRows)
    }
  }

  waitingSince(): number | undefined {
    return this.#host.inbox.oldest?.arrivedAt
  }

  async takeWaiting(): Promise<void> {
    const host = this.#host
    const batch = host.inbox.take()
    if (!batch) return
    const time = runtimeClock.at(batch.arrivedAt)
    for (const packet of packetsOf(batch, time)) {
      const datagram = decodeDatagram(packet.bytes, expectedKinds)
      const identificator = datagram.identificator ?? 0
      if (host.isOutdated(identificator)) await host.catchUp(identificator)
      const link = host.deviceWith(identificator)
      if (link && host.isOutdated(identificator)) this.#refuseUnread(link, packet)
      else
        this.#count(
          'code' in datagram ? datagram : this.#admit(link, datagram, packet),
          link,
          packet,
        )
    }
    if (batch.dropped > 0) this.#noteDropped(batch, time)
  }

  #admit(link: DeviceLink | undefined, datagram: Datagram, packet: Packet): Outcome {
    const { identificator } = datagram
    if (!link) this.#host.notebook.addStray(identificator, packet, packet.time)
    if (identificator === 0) return { code: -4, reason: 'The ident is 0', identificator }
    if (!link) return { code: -1, reason: 'Unknown ident', identificator }
    const reception = this.#receptions.get(link)
    if (!reception) return { code: -3, reason: aboutDatagrams.polled() }
    const outcome = offer(reception, datagram, packet)
    if (outcome !== 'accepted') return outcome
    this.#unwritten.orders.add(reception)
    this.#host.keep(this)
    const { forward, forwardPort } = link.fields
    if (forward && forwardPort) this.#forwarder.send(packet.bytes, forwardPort)
    return outcome
  }

  #count(outcome: Outcome, link: DeviceLink | undefined, packet: Packet): void {
    const { counters, refusals } = this.#host
    counters.add(typeof outcome === 'string' ? outcome : 'refused')
    if (typeof outcome === 'string') return
    refuse(refusals, link, outcome, { sender: formatSender(packet), time: packet.time })
  }

  #refuseUnread(link: DeviceLink, packet: Packet): void {
    const fault = { code: -6, reason: aboutDatagrams.unreadRecord() }
    this.#count(fault, link, packet)
    const span = { from: packet.time, to: packet.time }
    this.#host.addGap({ projectId: link.project.id, cause: 'database', ...span, lost: 0 })
  }

  #noteDropped({ dropped, droppedAt }: Batch, time: number): void {
    const { counters, refusals } = this.#host
    counters.add('dropped', dropped)
    const reason = `${dropped} datagrams were dropped, as they came faster than they could be stored`
    refusals.add({ code: -6, reason, identificator: null, sender: '' }, time)
    const from = runtimeClock.at(droppedAt)
    this.#host.addGap({ projectId: null, cause: 'overload', from, to: time, lost: 0 })
  }
}
