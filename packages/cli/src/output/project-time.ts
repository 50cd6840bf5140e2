import { zoneNameIn } from './time.ts'

/** Milliseconds by which clocks are put back. */
const changes = [30, 60, 120].map((minutes) => minutes * 60_000)

function shownIn(timeZone: string, time: number): string {
  // Swedish writes a time as `2027-01-05 18:00:00`, like the other commands.
  return new Date(time).toLocaleString('sv', { timeZone })
}

/** Such as `2026-03-01 14:30:00 CET`, on a project's clock. */
export function formatProjectTime(time: Date, timeZone: string): string {
  return `${shownIn(timeZone, time.getTime())} ${zoneNameIn(timeZone, time)}`
}

/**
 * Such as `2026-03-01 14:30`, for under a heading such as `Europe/Prague`. In the hour that comes
 * twice the heading is not enough, and `CEST` or `CET` follows.
 */
export function formatProjectMinute(time: Date, timeZone: string): string {
  const shownAt = (distance: number): string => shownIn(timeZone, time.getTime() + distance)
  const shown = shownAt(0)
  const comesTwice = changes.some((by) => [shownAt(-by), shownAt(by)].includes(shown))
  return shown.slice(0, -3) + (comesTwice ? ` ${zoneNameIn(timeZone, time)}` : '')
}
