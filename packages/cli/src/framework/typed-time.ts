import { zoneName } from '../output/time.ts'

const minute = 60_000
const day = 1440 * minute

const typedTime =
  /^(?:(\d{4}-\d\d-\d\d)(?:[T ]|$))?(?:(\d\d?):(\d\d(?::\d\d(?:\.\d+)?)?) ?([a-z+-][a-z\d:+-]*)?)?$/i
const fixedZone = /^(?:Z|(?:UTC|GMT)?(?:([+-])([01]?\d|2[0-3])(?::?([0-5]\d))?)?)$/

/** Which way from now a time without a date is looked for. */
export type Direction = 1 | -1

function offsetAt(time: number): number {
  return -new Date(time).getTimezoneOffset() * minute
}

function fixedOffset(zone: string): number | undefined {
  const [found, sign, hours = 0, minutes = 0] = fixedZone.exec(zone) ?? []
  if (!found) return undefined
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * minute
}

/** The moments at which a zone's clocks show `wall`: two where they go back, and none in a leap. */
function momentsOf(wall: number, zone: string): number[] {
  const fixed = fixedOffset(zone)
  if (fixed !== undefined) return [wall - fixed]
  return [...new Set([offsetAt(wall - day), offsetAt(wall + day)])]
    .filter((offset) => offsetAt(wall - offset) === offset)
    .map((offset) => wall - offset)
    .filter((moment) => zone === '' || zoneName(new Date(moment)) === zone)
}

function nearest(clock: number, zone: string, now: number, direction: Direction): Date | undefined {
  const today = Math.floor(now / day) * day
  const [moment] = [-3, -2, -1, 0, 1, 2, 3]
    .flatMap((days) => momentsOf(today + days * day + clock, zone))
    .filter((one) => (direction < 0 ? one <= now : one > now))
    .sort((a, b) => direction * (a - b))
  return moment === undefined ? undefined : new Date(moment)
}

/**
 * Reads a date, a time of day or both, which are local unless a zone follows. A time of day alone is
 * the latest one up to `now`, or the first after it.
 */
export function readTime(text: string, now: number, direction: Direction): Date | undefined {
  const [found, date, hours = '0', rest = '00', typedZone = ''] = typedTime.exec(text.trim()) ?? []
  const clock = `${hours.padStart(2, '0')}:${rest}`
  const zone = typedZone.toUpperCase()
  const wall = Date.parse(`${date ?? '1970-01-01'}T${clock}Z`)
  if (!found || Number.isNaN(wall)) return undefined
  if (!date) return nearest(wall, zone, now, direction)
  // Date takes 30 February for a day in March.
  if (new Date(date).toJSON()?.slice(0, 10) !== date) return undefined
  const [moment] = zone ? momentsOf(wall, zone) : [Date.parse(`${date}T${clock}`)]
  return moment === undefined ? undefined : new Date(moment)
}
