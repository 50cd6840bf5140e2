import { minutesInDay, momentOf, utcOffsetAt, type WallTime, wallTimeAt } from './wall-clock.ts'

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

  /** By the number of a day in UTC. Asking the runtime is slow, and each line asks the same. */
  const offsets = new Map<number, number>()
  const stretches = new Map<WallTime, [Span, Span]>()

  function offsetOn(date: number): number {
    const offset = offsets.get(date) ?? utcOffsetAt(date * day, timeZone)
    offsets.set(date, offset)
    return offset
  }

  /** Undefined where the clocks change on that day or beside it. */
  function steadyOffset(date: number): number | undefined {
    const offset = offsetOn(date - 1)
    return offset === offsetOn(date + 2) ? offset : undefined
  }

  function stretchOf(hour: WallTime): [Span, Span] {
    let [from, to] = [hour, hour + 60]
    while (!isOnBoth(from)) from -= 60
    while (!isOnBoth(to)) to += 60
    return [spanOf(from, to, 0), spanOf(from, to, days)]
  }

  return (time) => {
    const date = Math.floor(time / day)
    const [offset, later] = [steadyOffset(date), steadyOffset(date + days)]
    if (offset !== undefined && later !== undefined) {
      return time + days * day + (offset - later) * minute
    }
    const hour = Math.floor(wallTimeAt(time, timeZone) / 60) * 60
    const [here, there] = stretches.get(hour) ?? stretchOf(hour)
    stretches.set(hour, [here, there])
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
  // Samples are taken on whole minutes, and should stand beside each other.
  const length = Math.max(1, Math.round((range.to - range.from) / minute)) * minute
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
