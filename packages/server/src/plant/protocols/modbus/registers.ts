import {
  type DataType,
  encodeValue,
  type RawValue,
  readValue,
  sizeOfType,
  type WordOrder,
} from '@velin/sdk'
import { isText } from '@velin/sdk/internal'
import { type Block, holdsBits, type Point } from './plan.ts'

function bitAs(type: DataType, bit: number): RawValue {
  return type === 'LINT' || type === 'ULINT' ? BigInt(bit) : bit
}

/** A point's value in the bytes that answered its block. */
export function decodePoint(
  point: Point,
  block: Block,
  data: DataView,
  order: WordOrder,
): RawValue {
  const { type, bit } = point
  const place = point.start - block.start
  if (holdsBits(block.table)) return bitAs(type, (data.getUint8(place >> 3) >> (place & 7)) & 1)
  const offset = place * 2
  if (bit !== undefined) return bitAs(type, (data.getUint16(offset) >> bit) & 1)
  if (type === 'BOOL') return Number(data.getUint16(offset) !== 0)
  if (isText(type)) return readValue(data, offset, type)
  if (sizeOfType(type) === 1) return readValue(data, offset + 1, type)
  if (order === 'big' || point.count === 1) return readValue(data, offset, type)
  // With the low word first, turning each word around leaves a little-endian number.
  const bytes = new DataView(new ArrayBuffer(point.count * 2))
  for (let at = 0; at < bytes.byteLength; at += 2) {
    bytes.setUint16(at, data.getUint16(offset + at), true)
  }
  return readValue(bytes, 0, type, true)
}

/** The registers that hold a value. A one-byte value fills its register, sign and all. */
export function encodeRegisters(value: RawValue, type: DataType, order: WordOrder): number[] {
  if (!isText(type) && sizeOfType(type) === 1) return [Number(value) & 0xffff]
  const bytes = encodeValue(value, type)
  const registers = Array.from(
    { length: Math.ceil(bytes.length / 2) },
    (_, at) => (bytes[at * 2] ?? 0) * 256 + (bytes[at * 2 + 1] ?? 0),
  )
  return order === 'little' && !isText(type) ? registers.reverse() : registers
}
