import {
  type ByteOrder,
  type DataType,
  isComputed,
  type ModbusAddress,
  readModbusAddress,
  sizeOfType,
  type Variable,
} from '@velin/sdk'
import { type Sentence, verbatim } from '@velin/sdk/internal'
import { masksOf, wholeRegister } from './registers.ts'

/** What polling needs of a variable. */
export type PolledVariable = Pick<
  Variable,
  'name' | 'sentAs' | 'type' | 'address' | 'byteOrder' | 'expression'
>

/** A variable that can be polled. */
export interface Point extends ModbusAddress {
  /** Its place among the device's variables. */
  index: number
  type: DataType
  order: ByteOrder
  /** Whether another variable lives in the byte of its last register that it does not use. */
  sharesRegister?: boolean
}

/** Leaves out the settings whose change is no reason to start polling again. */
export function toPolledVariable(variable: PolledVariable): PolledVariable {
  const { name, sentAs, type, address, byteOrder, expression } = variable
  return { name, sentAs, type, address, byteOrder, expression }
}

/** Finds the writable values of an odd size whose spare byte is not theirs to fill. */
function markShared(points: Point[]): void {
  const parts = points.filter(
    ({ table, type, bit }) => table === 'hr' && (bit !== undefined || sizeOfType(type) % 2 === 1),
  )
  const taken = new Map<number, number>()
  for (const point of parts) {
    for (const [at, mask] of masksOf(point).entries()) {
      const register = point.start + at
      if (mask !== wholeRegister) taken.set(register, (taken.get(register) ?? 0) | mask)
    }
  }
  for (const point of parts) {
    const spare = wholeRegister ^ (masksOf(point).at(-1) ?? wholeRegister)
    point.sharesRegister = ((taken.get(point.start + point.count - 1) ?? 0) & spare) !== 0
  }
}

/**
 * The variables that can be polled, and by index why each of the others cannot. A computed variable
 * is in neither.
 */
export function pointsOf(
  variables: readonly PolledVariable[],
  deviceOrder: ByteOrder,
): { points: Point[]; unusable: Map<number, Sentence> } {
  const points: Point[] = []
  const unusable = new Map<number, Sentence>()
  for (const [index, variable] of variables.entries()) {
    if (isComputed(variable)) continue
    const { type, byteOrder } = variable
    const address = readModbusAddress(variable)
    if (typeof address === 'string') unusable.set(index, verbatim(address))
    else points.push({ ...address, index, type, order: byteOrder || deviceOrder })
  }
  markShared(points)
  return { points, unusable }
}
