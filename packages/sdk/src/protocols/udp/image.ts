import { VelinError } from '../../domain/errors.ts'
import { type DataType, sizeOfType } from '../../domain/variable.ts'

/** A value as a device holds it. A BOOL is 0 or 1, and only a 64-bit integer is a bigint. */
export type RawValue = number | bigint | string

/** Where each variable starts in a device's image. One more entry, the last, is the image's size. */
export function offsetsOf(variables: readonly { type: DataType }[]): Uint32Array {
  const offsets = new Uint32Array(variables.length + 1)
  let size = 0
  for (const [index, { type }] of variables.entries()) {
    size += sizeOfType(type)
    offsets[index + 1] = size
  }
  return offsets
}

/** Reads a value from an image. A string is UTF-8, and ends at its first zero byte. */
export function readValue(
  image: DataView,
  offset: number,
  type: DataType,
  littleEndian = false,
): RawValue {
  switch (type) {
    case 'BOOL':
      return image.getUint8(offset) === 0 ? 0 : 1
    case 'SINT':
      return image.getInt8(offset)
    case 'USINT':
    case 'BYTE':
      return image.getUint8(offset)
    case 'INT':
      return image.getInt16(offset, littleEndian)
    case 'UINT':
    case 'WORD':
      return image.getUint16(offset, littleEndian)
    case 'DINT':
      return image.getInt32(offset, littleEndian)
    case 'UDINT':
    case 'DWORD':
      return image.getUint32(offset, littleEndian)
    case 'REAL':
      return image.getFloat32(offset, littleEndian)
    case 'LINT':
      return image.getBigInt64(offset, littleEndian)
    case 'ULINT':
      return image.getBigUint64(offset, littleEndian)
    case 'LREAL':
      return image.getFloat64(offset, littleEndian)
    default: {
      const bytes = new Uint8Array(image.buffer, image.byteOffset + offset, sizeOfType(type))
      const end = bytes.indexOf(0)
      return new TextDecoder().decode(end < 0 ? bytes : bytes.subarray(0, end))
    }
  }
}

/** The bytes of a value. An integer that does not fit wraps, and a string is cut or padded. */
export function encodeValue(value: RawValue, type: DataType, littleEndian = false): Uint8Array {
  const bytes = new Uint8Array(sizeOfType(type))
  const view = new DataView(bytes.buffer)
  if (isText(type)) new TextEncoder().encodeInto(String(value), bytes)
  else if (type === 'REAL') view.setFloat32(0, Number(value), littleEndian)
  else if (type === 'LREAL') view.setFloat64(0, Number(value), littleEndian)
  else if (bytes.length === 8) view.setBigUint64(0, BigInt(value), littleEndian)
  else if (bytes.length === 4) view.setUint32(0, Number(value), littleEndian)
  else if (bytes.length === 2) view.setUint16(0, Number(value), littleEndian)
  else view.setUint8(0, Number(value))
  return bytes
}

function isText(type: DataType): boolean {
  return type.startsWith('STRING')
}

/** The shortest decimal that is the same 32-bit float, so that 21.3 is not 21.299999237. */
function shortestReal(value: number): number {
  for (let digits = 6; digits < 9; digits++) {
    const rounded = Number(value.toPrecision(digits))
    if (Math.fround(rounded) === value) return rounded
  }
  return Number(value.toPrecision(9))
}

/** A double holds 15 digits for sure. Those past them are left over from binary arithmetic. */
function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(15))
}

/** A raw value as people see it: divided by its divider, or null when that is not a number. */
export function shownValue(raw: RawValue, type: DataType, divider = 1): number | string | null {
  if (typeof raw === 'string') return raw
  if (typeof raw === 'bigint') return String(divider === 1 ? raw : tidy(Number(raw) / divider))
  const value = type === 'REAL' ? shortestReal(raw) : raw
  const shown = divider === 1 ? value : tidy(value / divider)
  return Number.isFinite(shown) ? shown + 0 : null
}

/** The lowest and highest value of an integer type, BOOL included. */
export function integerRange(type: DataType): [min: bigint, max: bigint] {
  if (type === 'BOOL') return [0n, 1n]
  const count = 1n << BigInt(sizeOfType(type) * 8)
  const isSigned = ['SINT', 'INT', 'DINT', 'LINT'].includes(type)
  return isSigned ? [-count / 2n, count / 2n - 1n] : [0n, count - 1n]
}

/** The raw value that is shown as `shown`. It refuses one that the type cannot hold exactly. */
export function rawValue(shown: number | string | boolean, type: DataType, divider = 1): RawValue {
  const refusal = (cause: string): VelinError =>
    new VelinError('invalid', `The value ${JSON.stringify(shown)} ${cause}.`)
  if (isText(type)) {
    const text = String(shown)
    if (new TextEncoder().encode(text).length <= sizeOfType(type)) return text
    throw refusal(`is too long for ${type}`)
  }
  const scaled = tidy(Number(shown) * divider)
  if (String(shown).trim() === '' || !Number.isFinite(scaled)) throw refusal('is not a number')
  if (type === 'LREAL') return scaled
  if (type === 'REAL') {
    if (Number.isFinite(Math.fround(scaled))) return scaled
    throw refusal('does not fit REAL')
  }
  if (!Number.isInteger(scaled)) throw refusal(`is not a multiple of ${tidy(1 / divider)}`)
  const isDigits = divider === 1 && typeof shown === 'string' && /^-?\d+$/.test(shown)
  const whole = BigInt(isDigits ? shown : scaled)
  const [min, max] = integerRange(type)
  if (whole < min || whole > max) throw refusal(`does not fit ${type}`)
  return sizeOfType(type) === 8 ? whole : Number(whole)
}
