import type { ProtocolRules } from '../protocol.ts'

/** A device that sends datagrams, as every device does that chooses nothing else. */
export const udp: ProtocolRules<'udp'> = {
  name: 'udp',
  title: 'UDP',
  isChosenBy: () => true,
  peerOf: () => undefined,
  addressFault: () => undefined,
  savesToFlash: ({ type = [] }) => type.includes('saveToFlash'),
  hasEtalon: true,
  hasKey: true,
  hasTestRead: false,
}
