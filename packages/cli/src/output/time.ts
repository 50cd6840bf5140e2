const minute = 60_000
const namesOfZones = new Map<string, string>()

function shortName(locale: string, timeZone: string | undefined, time: Date): string {
  const format = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'short' })
  return format.formatToParts(time).find(({ type }) => type === 'timeZoneName')?.value ?? ''
}

/** What a zone such as `Europe/Prague`, or else the local one, is called at that time. */
export function zoneNameIn(timeZone: string | undefined, time: Date): string {
  // British English names Europe's zones, and American English those of America.
  const british = shortName('en-GB', timeZone, time)
  return /\d/.test(british) ? shortName('en-US', timeZone, time) : british
}

/** What the local zone is called at that time, such as `CEST`, `UTC` or `GMT+5:30`. */
export function zoneName(time: Date): string {
  // Asking takes a millisecond, which a table cannot spend on each of its rows.
  const zone = time.toTimeString().slice(9)
  const known = namesOfZones.get(zone)
  if (known) return known
  const name = zoneNameIn(undefined, time)
  namesOfZones.set(zone, name)
  return name
}

/** The local date and time, such as `2026-03-01 14:30:00`, for where the zone is named nearby. */
export function formatLocal(time: Date): string {
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * minute)
  return shifted.toISOString().slice(0, 19).replace('T', ' ')
}

/** Such as `2026-03-01 14:30:00 CET`. A flag that takes a time reads it back. */
export function formatTime(time: Date): string {
  return `${formatLocal(time)} ${zoneName(time)}`
}

/** Such as `14:30:00 CET`. */
export function formatClock(time: Date): string {
  return formatTime(time).slice(11)
}

/** The local date, such as `2026-03-01`. */
export function formatDay(time: Date): string {
  return formatLocal(time).slice(0, 10)
}

/** A time, without its date where that is the other's. */
export function formatBeside(time: Date, other: Date): string {
  return formatDay(time) === formatDay(other) ? formatClock(time) : formatTime(time)
}

/** The zone that a heading may name for all these times. Across a clock change there is none. */
export function sharedZone(times: readonly Date[]): string | undefined {
  const [first, ...others] = new Set(times.map(zoneName))
  return others.length === 0 ? first : undefined
}

/** A sentence of the server's, whose times are in UTC, with them as a terminal shows times. */
export function withLocalTimes(text: string): string {
  return text.replace(/\b\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z\b/g, (stamp) =>
    Number.isNaN(Date.parse(stamp)) ? stamp : formatTime(new Date(stamp)),
  )
}
