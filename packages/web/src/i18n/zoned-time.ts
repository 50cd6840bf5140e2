import { formatDateTime } from './dates.ts'

const zoneFormat = new Intl.DateTimeFormat('en-GB', { timeZoneName: 'short' })

/** A local time with its zone, for where it meets times in UTC, or an hour may come twice. */
export function formatZoned(time: Date, { seconds = true } = {}): string {
  const zone = zoneFormat.formatToParts(time).find(({ type }) => type === 'timeZoneName')
  return `${formatDateTime(time, { seconds })} ${zone?.value ?? ''}`
}
