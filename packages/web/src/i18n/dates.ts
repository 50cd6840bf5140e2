import { serverClock } from '../ui/server-clock.ts'
import type { Language } from './language.ts'

const twoDigits = (value: number): string => String(value).padStart(2, '0')

/** day.month.year in local time. */
export function formatDate(date: Date | null): string {
  return date ? `${date.getDate()}.${date.getMonth() + 1}.${date.getFullYear()}` : ''
}

/** day.month.year hour:minute in local time. */
export function formatDateTime(date: Date | null, { seconds = false } = {}): string {
  if (!date) return ''
  const parts = [date.getHours(), date.getMinutes(), ...(seconds ? [date.getSeconds()] : [])]
  return `${formatDate(date)} ${parts.map(twoDigits).join(':')}`
}

/** hour:minute in local time, with the date unless that is today's. */
export function formatMoment(date: Date): string {
  const today = `${formatDate(new Date(serverClock.now()))} `
  const text = formatDateTime(date)
  return text.startsWith(today) ? text.slice(today.length) : text
}

const secondsIn = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const

/** "5 minutes ago". */
export function formatAgo(date: Date, language: Language, now = serverClock.now()): string {
  const elapsed = Math.max(0, (now - date.getTime()) / 1000)
  const [unit, size] = secondsIn.find(([, length]) => elapsed >= length) ?? ['second', 1]
  const format = new Intl.RelativeTimeFormat(language, { numeric: 'auto' })
  return format.format(-Math.floor(elapsed / size), unit)
}
