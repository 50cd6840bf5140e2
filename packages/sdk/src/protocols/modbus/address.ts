import { type DataType, sizeOfType, type Variable } from '../../domain/variable.ts'
import { quote } from '../../files/text.ts'
import { aboutModbus } from '../../sentences/catalogues/modbus.ts'
import type { Sentence } from '../../sentences/keys.ts'

/** Coils, discrete inputs, input registers and holding registers. */
export type ModbusTable = 'co' | 'di' | 'ir' | 'hr'

/** Where a polled variable lives. */
export interface ModbusAddress {
  table: ModbusTable
  /** Zero-based, as on the wire. */
  start: number
  /** How many registers, or 1 for a coil or a discrete input. */
  count: number
  /** One bit of a register; 0 is the lowest. */
  bit?: number
}

/** The most registers that one Modbus request can read. */
export const maxRegistersInRead = 125

const tables: ModbusTable[] = ['co', 'di', 'ir', 'hr']

/** Registers that a value of the type takes. */
export function registersOfType(type: DataType): number {
  return Math.ceil(sizeOfType(type) / 2)
}

/** The registers or the bit that a type takes at a place, or a sentence on why it cannot be there. */
export function placeVariable(
  type: DataType,
  table: ModbusTable,
  start: number,
  bit: number | undefined,
): ModbusAddress | Sentence {
  const address = `${table}:${start}`
  const holdsBits = table === 'co' || table === 'di'
  const isOneBit = holdsBits || bit !== undefined
  const count = isOneBit ? 1 : registersOfType(type)
  if (holdsBits && bit !== undefined) return aboutModbus.bitOfBit({ address, bit })
  if (bit !== undefined && !(bit <= 15)) return aboutModbus.bitRange({ address })
  if (isOneBit && type.startsWith('STRING')) return aboutModbus.textInBit({ type })
  if (count > maxRegistersInRead) return aboutModbus.longerThanRead({ type })
  if (start + count > 65_536) return aboutModbus.pastLastAddress({ type, address })
  return { table, start, count, bit }
}

/** A variable's Modbus address, or a sentence on why it cannot be polled. */
export function readModbusAddress({
  type,
  address = '',
}: Pick<Variable, 'type' | 'address'>): ModbusAddress | string {
  const [, prefix, number, bit] = /^(\w\w):(\d+)(?:\.(\d+))?$/.exec(address.toLowerCase()) ?? []
  const table = tables.find((known) => known === prefix)
  if (table) return placeVariable(type, table, Number(number), bit ? Number(bit) : undefined)
  return address ? aboutModbus.badAddress({ text: quote(address) }) : aboutModbus.noAddress()
}
