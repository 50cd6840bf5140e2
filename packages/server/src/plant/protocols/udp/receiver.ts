import {
  type Datagram,
  datagramKinds,
  decodeDatagram,
  formatEtalon,
  hostAndPort,
  isSignedBy,
} from '@velin/sdk'
import type { Counters } from '../../runtime/counters.ts'
import type { RecordedDevice } from '../../runtime/journal.ts'
import type { TrackedDevice } from '../../runtime/tracked-device.ts'
import type { Packet } from './batch.ts'
import { sliceFault } from './layout.ts'
import type { RefusalLog } from './refusal-log.ts'

interface Fault {
  code: number
  reason: string
  identificator?: number | null
  etalon?: number
}

export interface ReceiverParts {
  deviceOf(identificator: number): TrackedDevice | undefined
  forward(bytes: Uint8Array, port: number): void
  refusals: RefusalLog
  counters: Counters
}

const expectedKinds = [datagramKinds.values]

export function formatSender({ address, port }: { address: string; port: number }): string {
  return hostAndPort(address, port)
}

/** Logs a refusal, and keeps it as the device's last. */
export function refuse(
  refusals: RefusalLog,
  device: RecordedDevice | undefined,
  { code, reason, identificator = null, etalon }: Fault,
  { sender, time }: { sender: string; time: number },
): void {
  const known = device && { project: device.project.name, shortname: device.fields.shortname }
  const ident = device?.fields.identificator ?? identificator
  refusals.add({ code, reason, sender, identificator: ident, device: known }, time)
  device?.noteRefusal({
    time,
    code,
    reason,
    sender,
    expectedEtalon: etalon === undefined ? null : device.reception.currentEtalon,
    receivedEtalon: etalon ?? null,
  })
}

function faultOf(device: TrackedDevice, datagram: Datagram, packet: Packet): Fault | undefined {
  const { staticAddress, sign, reception, fields } = device
  const { etalon, offset, payload } = datagram
  if (fields.polling) return { code: -3, reason: 'The device is polled, and sends no datagrams' }
  if (staticAddress && staticAddress !== packet.address) {
    return { code: -3, reason: `Wrong address: the static IP is ${staticAddress}` }
  }
  if (sign && !isSignedBy(packet.bytes, datagram, sign)) {
    return { code: -3, reason: 'Wrong or missing signature' }
  }
  const offsets = reception.offsetsOf(etalon)
  if (!offsets) {
    const both = `expected ${formatEtalon(reception.currentEtalon)}, received ${formatEtalon(etalon)}`
    return { code: -2, reason: `Etalon mismatch: ${both}`, etalon }
  }
  const reason = sliceFault(offsets, offset, offset + payload.length)
  return reason === undefined ? undefined : { code: -5, reason }
}

const stuck: Fault = {
  code: -3,
  reason:
    'Its boot and sequence numbers went back. It has a key, so it is ignored until it is reset',
}

function admit(
  parts: ReceiverParts,
  device: TrackedDevice | undefined,
  datagram: Datagram,
  packet: Packet,
): Fault | 'accepted' | 'ignored' {
  const { identificator } = datagram
  if (identificator === 0) return { code: -4, reason: 'The ident is 0', identificator }
  if (!device) return { code: -1, reason: 'Unknown ident', identificator }
  const outcome = faultOf(device, datagram, packet) ?? device.take(datagram, packet)
  const { forward, forwardPort } = device.fields
  if (outcome === 'accepted' && forward && forwardPort) parts.forward(packet.bytes, forwardPort)
  return outcome === 'stuck' ? stuck : outcome
}

/** Checks a datagram, in the documented order, and hands it to its device. */
export function receive(parts: ReceiverParts, packet: Packet): void {
  const datagram = decodeDatagram(packet.bytes, expectedKinds)
  const device = datagram.identificator ? parts.deviceOf(datagram.identificator) : undefined
  const outcome = 'code' in datagram ? datagram : admit(parts, device, datagram, packet)
  parts.counters.add(typeof outcome === 'string' ? outcome : 'refused')
  if (typeof outcome === 'string') return
  refuse(parts.refusals, device, outcome, { sender: formatSender(packet), time: packet.time })
}
