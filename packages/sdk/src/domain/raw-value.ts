import { type DataType, sizeOfType } from './variable.ts'

/** A value as a device holds it. A BOOL is 0 or 1, and only a 64-bit integer is a bigint. */
export type RawValue = number | bigint | string

/** Whether values of the type are text. */
export function isText(type: DataType): boolean {
  return type.startsWith('STRING')
}

/** The lowest and highest value of an integer type, BOOL included. */
export function integerRange(type: DataType): [min: bigint, max: bigint] {
  if (type === 'BOOL') return [0n, 1n]
  const count = 1n << BigInt(sizeOfType(type) * 8)
  const isSigned = ['SINT', 'INT', 'DINT', 'LINT'].includes(type)
  return isSigned ? [-count / 2n, count / 2n - 1n] : [0n, count - 1n]
}
