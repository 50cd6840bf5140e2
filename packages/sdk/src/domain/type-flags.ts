import { aboutDeviceRules } from '../sentences/catalogues/device-rules.ts'
import { errorOf } from './errors.ts'
import { splitList } from './lists.ts'

/** A flag of a device's type. */
export type TypeFlag = '8bit' | 'saveToFlash'

const digits: Record<TypeFlag, string> = { '8bit': '1', saveToFlash: '2' }

/** Every type flag, in the order that they are printed. */
export const typeFlags: readonly TypeFlag[] = ['8bit', 'saveToFlash']

/** The number of a set of flags: their digits side by side, and 0 for none. */
export function typeFlagsToNumber(flags: readonly TypeFlag[]): number {
  const present = typeFlags.filter((flag) => flags.includes(flag))
  return Number(present.map((flag) => digits[flag]).join(''))
}

/** Reads flags from their number (0, 1, 2, 12 or 21) or from their names joined with `;`. */
export function parseTypeFlags(value: number | string | null): TypeFlag[] {
  const text = String(value ?? '').trim()
  if (text === '' || text === '0') return []
  const parts = /^\d+$/.test(text) ? [...text] : splitList(text.toLowerCase())
  const flags = typeFlags.filter(
    (flag) => parts.includes(digits[flag]) || parts.includes(flag.toLowerCase()),
  )
  if (flags.length !== parts.length) {
    throw errorOf('invalid', aboutDeviceRules.typeFlags({ text }))
  }
  return flags
}
