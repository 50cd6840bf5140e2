import type { Language } from './language.ts'

const units = ['B', 'KB', 'MB', 'GB', 'TB']

/** "1.5 MB", in powers of 1,000, so that the terminal gives the same figure. */
export function formatSize(bytes: number, language: Language): string {
  const step = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3))
  const amount = (bytes / 1000 ** step).toLocaleString(language, { maximumFractionDigits: 1 })
  return `${amount} ${units[step]}`
}
