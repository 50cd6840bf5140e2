import type { Language } from '../i18n/language.ts'

/** A number, none yet, no number at all, or the two numbers that the text could mean. */
export type TypedNumber = number | null | 'unreadable' | [thousands: number, fraction: number]

const everyDigit = { useGrouping: false, maximumFractionDigits: 20 }

/** A number as it would be typed: every digit, and no sign between the thousands. */
export function writeNumber(value: number, language: Language): string {
  return Number.isSafeInteger(value) ? String(value) : value.toLocaleString(language, everyDigit)
}

/**
 * Reads a number, and never guesses. The language's own decimal sign is always one. The other sign
 * is one too, except where it could as well part the thousands, as in an English `1,500`.
 */
export function readNumber(typed: string, language: Language): TypedNumber {
  const [own, other] = language === 'cs' ? [',', '.'] : ['.', ',']
  const text = typed.trim().replace('−', '-')
  if (/^[+-]?[.,]?$/.test(text)) return null
  if (new RegExp(`^[+-]?[1-9]\\d{0,2}[${other}]\\d{3}$`).test(text)) {
    return [Number(text.replace(other, '')), Number(text.replace(other, '.'))]
  }
  const grouped = new RegExp(`^[+-]?[1-9]\\d{0,2}([\\s${other}])\\d{3}(\\1\\d{3})*([${own}]\\d*)?$`)
  const plain = grouped.test(text) ? text.replace(/\s/g, '').replaceAll(other, '') : text
  const value = /^[+-]?\d*[.,]?\d*$/.test(plain) ? Number(plain.replace(',', '.')) : Number.NaN
  return Number.isFinite(value) ? value + 0 : 'unreadable'
}
