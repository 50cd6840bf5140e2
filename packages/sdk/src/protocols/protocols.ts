import { modbus } from './modbus/rules.ts'
import type { Peer, ProtocolFields, ProtocolRules } from './protocol.ts'
import { udp } from './udp/rules.ts'

/** A device has the first that its fields choose. */
const protocols = [modbus, udp]

/** The name of a protocol. The server does not compile without its own part of each. */
export type ProtocolName = (typeof protocols)[number]['name']

/** The protocol by which a device is heard. */
export function protocolOf(device: ProtocolFields): ProtocolRules<ProtocolName> {
  return protocols.find((protocol) => protocol.isChosenBy(device)) ?? udp
}

/** Where the server connects to reach a device. Undefined for one that calls the server. */
export function peerOf(device: ProtocolFields): Peer | undefined {
  return protocolOf(device).peerOf(device)
}
