import { type Weekday, weekdays } from './group.ts'

/** What a wall clock shows, as the minutes since it showed 1970-01-01T00:00. */
export type WallTime = number

const minute = 60_000
export const minutesInDay = 1440

/** The minutes since midnight of a time such as `07:00`. `24:00` is the end of the day. */
export function parseClock(text: string): number | undefined {
  const [, hours, minutes] = /^([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)$/.exec(text) ?? []
  return hours === undefined ? undefined : Number(hours) * 60 + Number(minutes)
}

/** Such as `2027-01-05T18:00`. */
export function formatWallTime(wall: WallTime): string {
  return new Date(wall * minute).toISOString().slice(0, 16)
}

/** The midnight at which a date such as `2027-01-04` begins. */
export function parseDate(text: string): WallTime | undefined {
  if (!/^[2-9]\d{3}-\d\d-\d\d$/.test(text)) return undefined
  const date = new Date(text)
  // The runtime takes 30 February for a day in March.
  return date.getUTCDate() === Number(text.slice(8)) ? date.getTime() / minute : undefined
}

/** Reads `2027-01-05T18:00`, also with a space for the T. */
export function parseWallTime(text: string): WallTime | undefined {
  const [date, clock] = [parseDate(text.slice(0, 10)), parseClock(text.slice(11))]
  const isWhole = date !== undefined && clock !== undefined && /[T ]/.test(text.charAt(10))
  return isWhole ? date + clock : undefined
}

export function weekdayOf(wall: WallTime): Weekday {
  const sinceMonday = Math.floor(wall / minutesInDay) + weekdays.indexOf('thu')
  return weekdays.at(sinceMonday % 7) ?? 'mon'
}

interface Zone {
  format: Intl.DateTimeFormat
  /** A storm asks about one minute thousands of times. */
  last?: { minutes: number; wall: WallTime }
}

const zones = new Map<string, Zone>()
const zonesKept = 1000

function zoneOf(timeZone: string): Zone {
  if (zones.size > zonesKept) zones.clear()
  const zone = zones.get(timeZone) ?? {
    format: new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
  }
  zones.set(timeZone, zone)
  return zone
}

function offsetAt({ format }: Zone, minutes: number): number {
  const [, sign, hours, rest] = /GMT([+−-])(\d+):(\d+)/.exec(format.format(minutes * minute)) ?? []
  return sign ? (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(rest)) : 0
}

/** By how many minutes a zone's clocks are ahead of UTC at a moment. */
export function utcOffsetAt(time: number, timeZone: string): number {
  return offsetAt(zoneOf(timeZone), Math.floor(time / minute))
}

/** The first whole number after `low` for which a test holds, as it does from there to `high`. */
function firstWhere(low: number, high: number, holds: (value: number) => boolean): number {
  let [before, first] = [low, high]
  while (first - before > 1) {
    const middle = Math.floor((before + first) / 2)
    if (holds(middle)) first = middle
    else before = middle
  }
  return first
}

function latestShown(zone: Zone, minutes: number): WallTime {
  const dayBefore = minutes - minutesInDay
  const [earlier, offset] = [offsetAt(zone, dayBefore), offsetAt(zone, minutes)]
  if (earlier <= offset) return minutes + offset
  const setBack = firstWhere(dayBefore, minutes, (one) => offsetAt(zone, one) === offset)
  return Math.max(minutes + offset, setBack - 1 + earlier)
}

/**
 * The latest time that a zone's clocks have shown by some moment. It stands still through the hour
 * that comes twice in autumn, so that a shift which has been handed over does not come back.
 */
export function wallTimeAt(time: number, timeZone: string): WallTime {
  const [zone, minutes] = [zoneOf(timeZone), Math.floor(time / minute)]
  if (zone.last?.minutes !== minutes) zone.last = { minutes, wall: latestShown(zone, minutes) }
  return zone.last.wall
}

/** The first moment at which a zone's clocks show a time, or jump past it in spring. */
export function momentOf(wall: WallTime, timeZone: string): number {
  const zone = zoneOf(timeZone)
  const isReached = (minutes: number): boolean => latestShown(zone, minutes) >= wall
  const usual = wall - offsetAt(zone, wall)
  if (isReached(usual) && !isReached(usual - 1)) return usual * minute
  return firstWhere(wall - minutesInDay, wall + minutesInDay, isReached) * minute
}
