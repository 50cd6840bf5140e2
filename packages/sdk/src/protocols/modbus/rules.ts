import type { ProtocolRules } from '../protocol.ts'
import { readModbusAddress } from './address.ts'

/** A device that the server polls over Modbus TCP. */
export const modbus: ProtocolRules<'modbus'> = {
  name: 'modbus',
  title: 'Modbus',
  isChosenBy: ({ polling }) => Boolean(polling),
  peerOf: ({ polling }) => (polling ? { host: polling.host, port: polling.port } : undefined),
  addressFault(variable) {
    const address = readModbusAddress(variable)
    return typeof address === 'string' ? address : undefined
  },
  savesToFlash: () => false,
  hasEtalon: false,
  hasKey: false,
  hasTestRead: true,
}
