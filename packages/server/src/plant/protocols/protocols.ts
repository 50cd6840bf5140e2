import type { ProtocolName } from '@velin/sdk/internal'
import { modbus } from './modbus/modbus.ts'
import type { Protocol } from './protocol.ts'
import { udp } from './udp/udp.ts'

export type Protocols = Record<ProtocolName, Protocol>

export const protocols: Protocols = { modbus, udp }
