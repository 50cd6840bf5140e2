/** A fixed count of decimals, `usual` for a value, or `full` where neighbours must stay apart. */
export type Precision = number | 'usual' | 'full'

/** Outside these, the zeros could no longer be counted at a glance. */
const smallestPlain = 1e-6
const largestPlain = 1e21

function optionsOf(precision: Precision, isPlain: boolean): Intl.NumberFormatOptions {
  if (typeof precision === 'number') {
    return { minimumFractionDigits: precision, maximumFractionDigits: precision }
  }
  const notation = isPlain ? 'standard' : 'scientific'
  if (precision === 'full') return { notation, maximumSignificantDigits: 12 }
  const digits = { maximumFractionDigits: 3, maximumSignificantDigits: 3 }
  return { notation, ...digits, roundingPriority: 'morePrecision' }
}

/** Making a format takes far longer than using one, and a display shows thousands of numbers. */
const formats = new Map<string, Intl.NumberFormat>()

/**
 * A measured number, as every page shows it. Usually that is up to three decimals, and more where
 * three digits need them. So only a fixed count of decimals can make it read as zero when it is not.
 */
export function formatNumber(
  value: number,
  locale: string,
  precision: Precision = 'usual',
): string {
  const size = Math.abs(value)
  const isPlain = size === 0 || (size >= smallestPlain && size < largestPlain)
  const key = `${locale} ${precision} ${isPlain}`
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(locale, { ...optionsOf(precision, isPlain), signDisplay: 'negative' })
  formats.set(key, format)
  return format.format(value)
}
