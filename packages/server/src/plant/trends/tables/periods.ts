import type { TrendTableQuery } from '@velin/sdk'
import {
  aboutTrendTables,
  errorOf,
  localTimeText,
  momentOf,
  offsetText,
  UtcOffsets,
} from '@velin/sdk/internal'
import { day, hour, minute } from '../../../platform/time.ts'
import type { Range } from '../store/index.ts'

export type Unit = NonNullable<TrendTableQuery['by']>

export interface Period extends Range {
  label: string
  partial: boolean
}

/** A year by the hour fits. */
const mostPeriods = 10_000

const labelLengths = { hour: 16, day: 10, month: 7 }

/** A zone's hours, days and months. A `wall` is what its clocks show, as if that were UTC. */
class Calendar {
  readonly #timeZone: string
  readonly #offsets: UtcOffsets

  constructor(timeZone: string) {
    this.#timeZone = timeZone
    this.#offsets = new UtcOffsets(timeZone)
  }

  #wallAt(time: number): number {
    return time + this.#offsets.at(time) * minute
  }

  #midnight(time: number, unit: 'day' | 'month', ahead: number): number {
    const date = new Date(this.#wallAt(time))
    const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()]
    const wall =
      unit === 'day'
        ? Date.UTC(year, month, date.getUTCDate() + ahead)
        : Date.UTC(year, month + ahead)
    return momentOf(wall / minute, this.#timeZone)
  }

  #nextHour(time: number): number {
    const [wall, offset] = [this.#wallAt(time), this.#offsets.at(time)]
    let end = time + (Math.floor(wall / hour) + 1) * hour - wall
    // Clocks that change within an hour end it.
    while (end - minute > time && this.#offsets.at(end - minute) !== offset) end -= minute
    return end
  }

  /** When the period after that of a time begins. */
  next(time: number, unit: Unit): number {
    if (unit === 'hour') return this.#nextHour(time)
    const midnight = this.#midnight(time, unit, 1)
    // Clocks that go back just after midnight show the day before once more.
    return midnight > time ? midnight : this.#midnight(time, unit, 2)
  }

  /** When the period of a time began, or one of those before it. */
  start(time: number, unit: Unit, back = 0): number {
    if (unit !== 'hour') return this.#midnight(time, unit, -back)
    const within = time - back * hour
    // Counted from midnight, since some clocks change by half an hour.
    let start = this.#midnight(within, 'day', 0)
    while (this.next(start, unit) <= within) start = this.next(start, unit)
    return start
  }

  /** An hour that the clocks show twice has its offset too. */
  label(start: number, unit: Unit): string {
    const offset = this.#offsets.at(start)
    const label = localTimeText(start, offset).slice(0, labelLengths[unit])
    if (unit !== 'hour') return label
    const hourOf = (time: number): number => Math.floor(this.#wallAt(time) / hour)
    const isDoubled = [-2, -1, 1, 2].some((n) => hourOf(start + n * hour) === hourOf(start))
    return isDoubled ? `${label} ${offsetText(offset)}` : label
  }
}

const usualCounts = { hour: 24, day: 31, month: 12 }

/** The periods of a query, which follow each other with nothing between, and end by `now`. */
export function periodsOf(
  query: Pick<TrendTableQuery, 'from' | 'to'>,
  { unit, timeZone, now }: { unit: Unit; timeZone: string; now: number },
): Period[] {
  const calendar = new Calendar(timeZone)
  const to = Math.min(query.to?.getTime() ?? Infinity, now + 1)
  if (Math.min(query.from?.getTime() ?? to, to) < -day) {
    throw errorOf('invalid', aboutTrendTables.tooEarly())
  }
  const from = query.from?.getTime() ?? calendar.start(to - 1, unit, usualCounts[unit] - 1)
  if (from >= to) throw errorOf('invalid', aboutTrendTables.notBefore())
  const periods: Period[] = []
  for (let start = calendar.start(from, unit), end = start; start < to; start = end) {
    if (periods.length === mostPeriods) {
      throw errorOf('invalid', aboutTrendTables.manyPeriods({ max: mostPeriods }))
    }
    end = calendar.next(start, unit)
    if (end <= from) continue
    periods.push({
      label: calendar.label(start, unit),
      from: Math.max(start, from),
      to: Math.min(end, to),
      partial: start < from || end > to,
    })
  }
  return periods
}
