import {
  type DataType,
  encodeValue,
  integerRange,
  rawValue,
  readValue,
  shownValue,
} from '@velin/sdk'

type Value = number | string | boolean

/** What the device would hold, or why it cannot hold the value. */
export type SentValue = { held: number | string | null } | { step: number } | 'doesNotFit'

/** Takes a value the way that the server will, to its bytes and back. */
export function sentValue(value: Value, type: DataType, divider: number): SentValue {
  try {
    const bytes = encodeValue(rawValue(value, type, divider), type)
    return { held: shownValue(readValue(new DataView(bytes.buffer), 0, type), type, divider) }
  } catch {
    if (/REAL|STRING/.test(type)) return 'doesNotFit'
    const [min, max] = integerRange(type)
    const raw = Number(value) * divider
    const step = Number(shownValue(1, type, Math.abs(divider)))
    return raw >= min && raw <= max ? { step } : 'doesNotFit'
  }
}
