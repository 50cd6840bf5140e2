import type { TrendImportOptions } from '@velin/sdk'
import { aboutDevices, aboutTrendImport, quote, readNumber } from '@velin/sdk/internal'
import { Refusal } from './findings.ts'

export type DecimalMark = NonNullable<TrendImportOptions['decimal']>

/** What is known of a file's numbers. */
export interface Decimals {
  mark: DecimalMark | undefined
  /** Only if the user has named the mark does the other one set thousands apart. */
  source: 'user' | 'numbers' | 'separator'
}

const plain = /^-?\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/i
const oneGroup = /^[+−-]?[1-9]\d{0,2}[.,]\d{3}$/
const words = new Map([
  ...['true', 'on', 'yes', 'pravda', 'ano', 'wahr'].map((word) => [word, 1] as const),
  ...['false', 'off', 'no', 'nepravda', 'ne', 'falsch'].map((word) => [word, 0] as const),
])

const markIn = (text: string): DecimalMark => (text.includes(',') ? 'comma' : 'point')

/** What spreadsheets and historians write where there is no value. */
export function meansNoValue(text: string): boolean {
  return /^(nan|null|none|#?n\/?a|#není_k_dispozici|bad|no data|[-–—?]+)$/i.test(text)
}

/** The 1 or 0 that a state's word stands for. */
export function stateOf(text: string): number | undefined {
  return words.get(text.toLowerCase())
}

/** The decimal mark of a number that cannot be read with thousands. */
export function markShownBy(text: string): DecimalMark | undefined {
  return /^-?\d+[.,]\d+$/.test(text) && !oneGroup.test(text) ? markIn(text) : undefined
}

/** A number, with a point and nothing between its thousands. */
export function plainNumberOf(text: string, { mark, source }: Decimals): string | Refusal {
  if (oneGroup.test(text)) {
    const signed = text.replace('−', '-')
    const mayBeThousand = source === 'separator' && text.endsWith('000')
    if (markIn(text) === mark && !mayBeThousand) return signed.replace(',', '.')
    if (source === 'user') return signed.replace(/[.,]/, '')
    return new Refusal('unclearNumber', () => aboutTrendImport.unclearNumber({ text: quote(text) }))
  }
  if (plain.test(text)) return text.replace(',', '.')
  // The reader words each refusal, which a column of a million texts would feel.
  const number = /^[+−–-]?[\d\s'.,]+(e[+-]?\d+)?$/i.test(text) && readNumber(text)
  if (typeof number === 'number') return String(number)
  return new Refusal('notNumber', () => aboutDevices.notNumber({ text: quote(text) }))
}
