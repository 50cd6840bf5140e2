import { aboutScaleRules } from '../../sentences/catalogues/scale-rules.ts'
import type { Sentence } from '../../sentences/keys.ts'
import type { Values } from './field.ts'

/** Why the settings are no scale by two points, for a variable that has one of the raw ones. */
export function twoPointsFault(settings: Values): Sentence | false {
  const { rawMin, rawMax, min, max, divider = 1, valueOffset = 0 } = settings
  if (typeof rawMin !== 'number' || typeof rawMax !== 'number') return aboutScaleRules.incomplete()
  if (typeof min !== 'number' || typeof max !== 'number') return aboutScaleRules.incomplete()
  if (rawMin === rawMax) return aboutScaleRules.sameRaw()
  if (min === max) return aboutScaleRules.sameShown()
  if (divider !== 1 || valueOffset !== 0) return aboutScaleRules.besideDivider()
  const step = Math.abs((max - min) / (rawMax - rawMin))
  return !(step >= 1e-15 && step <= 1e15) && aboutScaleRules.tooSteep()
}

/** The ways to write a value that means "not available". */
export const entryForms = {
  pattern: /^0x[\da-f]{1,16}$/i,
  decimal: /^[+-]?(\d{1,40}(\.\d{0,40})?|\.\d{1,40})(e[+-]?\d{1,3})?$/i,
  notNumber: /^nan$/i,
}

/** Whether a text can stand in `notAvailable`: a decimal number, a bit pattern or `NaN`. */
export function isNotAvailableEntry(entry: string): boolean {
  return Object.values(entryForms).some((form) => form.test(entry.trim()))
}

/** Every reading is compared with each. */
const mostEntries = 16

export function notAvailableFault(entries: readonly string[]): Sentence | false {
  if (entries.length > mostEntries) return aboutScaleRules.tooManyEntries({ max: mostEntries })
  const entry = entries.find((each) => !isNotAvailableEntry(each))
  return entry !== undefined && aboutScaleRules.notEntry({ entry: entry.slice(0, 50) })
}
