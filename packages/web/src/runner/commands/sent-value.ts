import { type DataType, encodeValue, integerRange, readValue } from '@velin/sdk'
import type { Scale } from '@velin/sdk/internal'

type Value = number | string | boolean

/** What the device would hold, or why it cannot hold the value. */
export type SentValue = { held: number | string | null } | { step: number } | 'doesNotFit'

/** Takes a value the way that the server will, to its bytes and back. */
export function sentValue(value: Value, type: DataType, scale: Scale): SentValue {
  try {
    const bytes = encodeValue(scale.raw(value, type), type)
    return { held: scale.shown(readValue(new DataView(bytes.buffer), 0, type), type) }
  } catch {
    if (/REAL|STRING/.test(type)) return 'doesNotFit'
    const [min, max] = integerRange(type)
    const raw = scale.toRaw(Number(value))
    return raw >= min && raw <= max ? { step: scale.step } : 'doesNotFit'
  }
}
