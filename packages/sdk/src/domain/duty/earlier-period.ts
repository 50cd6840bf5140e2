import { minutesInDay, momentOf, type WallTime, wallTimeAt } from './wall-clock.ts'

/** What a range can be compared with: the one just before it, or itself that much earlier. */
export const comparisons = ['previous', 'day', 'week', 'year'] as const
export type Comparison = (typeof comparisons)[number]

interface Span {
  from: number
  to: number
}

export interface EarlierPeriod extends Span {
  /** Where rising times of the earlier period stand in the present one. They still rise. */
  place(times: readonly number[]): number[]
}

const minute = 60_000
const day = minutesInDay * minute

/**
 * Moves times by whole days of a zone's calendar, so that 07:00 stays 07:00. Where one of the two
 * days lacks or repeats an hour, the hour there is stretched or squeezed: no sample is dropped.
 */
function mover(days: number, timeZone: string): (time: number) => number {
  const spanOf = (from: WallTime, to: WallTime, by: number): Span => ({
    from: momentOf(from + by * minutesInDay, timeZone),
    to: momentOf(to + by * minutesInDay, timeZone),
  })
  const lengthOf = ({ from, to }: Span): number => to - from
  const isOnBoth = (hour: WallTime): boolean =>
    [0, days].every((by) => lengthOf(spanOf(hour, hour + 60, by)) > 0)

  function stretchAt(time: number): [Span, Span] {
    const wall = wallTimeAt(time, timeZone)
    const midnight = Math.floor(wall / minutesInDay) * minutesInDay
    // With the hour after it, since a skipped first hour of a day is joined to the one before.
    const isPlain = [0, days].every(
      (by) => lengthOf(spanOf(midnight, midnight + minutesInDay + 60, by)) === day + 60 * minute,
    )
    let from = isPlain ? midnight : Math.floor(wall / 60) * 60
    let to = from + (isPlain ? minutesInDay : 60)
    while (!isPlain && !isOnBoth(from)) from -= 60
    while (!isPlain && !isOnBoth(to)) to += 60
    return [spanOf(from, to, 0), spanOf(from, to, days)]
  }

  let last: [Span, Span] | undefined
  return (time) => {
    if (!last || time < last[0].from || time >= last[0].to) last = stretchAt(time)
    const [here, there] = last
    return there.from + Math.round((time - here.from) * (lengthOf(there) / lengthOf(here)))
  }
}

/** The days back to the same date of the year before. For 29 February that is the 28th. */
function daysInYearBefore(wall: WallTime): number {
  const date = new Date(wall * minute)
  const before = new Date(date)
  before.setUTCFullYear(date.getUTCFullYear() - 1)
  if (before.getUTCMonth() !== date.getUTCMonth()) before.setUTCDate(0)
  return (date.getTime() - before.getTime()) / day
}

/** Undefined for the period before a range that is no whole number of days long. */
function daysBack({ from, to }: Span, by: Comparison, timeZone: string): number | undefined {
  if (by === 'day') return 1
  if (by === 'week') return 7
  if (by === 'year') return daysInYearBefore(wallTimeAt(Math.max(from, to - 1), timeZone))
  const onClocks = (wallTimeAt(to, timeZone) - wallTimeAt(from, timeZone)) / minutesInDay
  const elapsed = Math.round((to - from) / minute) / minutesInDay
  return [onClocks, elapsed].find((days) => days > 0 && Number.isInteger(days))
}

/** The period that a range is compared with, by the calendar of a zone. */
export function earlierPeriod(range: Span, by: Comparison, timeZone: string): EarlierPeriod {
  const days = daysBack(range, by, timeZone)
  const length = range.to - range.from
  const back = days ? mover(-days, timeZone) : (time: number) => time - length
  const forth = days ? mover(days, timeZone) : (time: number) => time + length
  const from = back(range.from)
  return {
    from,
    to: Math.max(from + 1, back(range.to)),
    place(times) {
      let latest = -Infinity
      return times.map((time) => {
        latest = Math.max(latest + 1, forth(time))
        return latest
      })
    },
  }
}
