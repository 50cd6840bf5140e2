import type { LogStatsQuery } from '../../wire/log-stats.ts'
import { type Keyed, LogCounts, type PlainCounts } from './stats-counts.ts'

const second = 1000
const minute = 60 * second
const hour = 60 * minute
const day = 24 * hour

/** Each divides the next, so cells can be merged. Every zone is whole quarter-hours off UTC. */
const quarter = 15 * minute
const cellLengths = [second, 5 * second, 15 * second, minute, 5 * minute, quarter]
/** As quarter-hours, nearly a year in which none is empty. */
const mostCells = 32_000

/** The lengths that a stretch of a histogram may have. */
export const roundSteps = [
  ...[1, 2, 5, 10, 15, 30].map((count) => count * second),
  ...[1, 2, 3, 5, 10, 15, 20, 30].map((count) => count * minute),
  ...[1, 2, 3, 4, 6, 12].map((count) => count * hour),
  ...[1, 2, 4, 7].map((count) => count * day),
]

/** The start of a time's stretch, on a clock that is `shift` ahead of UTC. */
export function startOfStretch(time: number, length: number, shift: number): number {
  return Math.floor((time + shift) / length) * length - shift
}

/** The first and the last moment that the stretches must cover. */
interface Range {
  from: number
  to: number
}

/** Cells of one length, by their starts. */
export interface PlainCells {
  length: number
  cells: Map<number, PlainCounts>
}

/** Counts by time in one pass, before the range is known: fine cells that merge as they multiply. */
export class TimeCells {
  #cells = new Map<number, LogCounts>()
  #length: number
  readonly #isHourly: boolean
  readonly #shift: number

  constructor({ by, utcOffset = 0 }: Pick<LogStatsQuery, 'by' | 'utcOffset'>) {
    this.#isHourly = by === 'hour'
    this.#length = this.#isHourly ? quarter : second
    this.#shift = Math.round((utcOffset * minute) / quarter) * quarter
  }

  /** Good until the next call. Undefined when there is no room for another cell. */
  at(time: number): LogCounts | undefined {
    const start = Math.floor(time / this.#length) * this.#length
    const known = this.#cells.get(start)
    if (known) return known
    if (this.#cells.size >= mostCells) return this.#coarsen() ? this.at(time) : undefined
    const counts = new LogCounts()
    this.#cells.set(start, counts)
    return counts
  }

  get plain(): PlainCells {
    return { length: this.#length, cells: this.#cells }
  }

  /** Takes in other cells. Those that there is no room for go to `rest`. */
  absorb({ length, cells }: PlainCells, rest: LogCounts): void {
    while (this.#length < length) this.#coarsen()
    for (const [start, counts] of cells) (this.at(start) ?? rest).absorb(counts)
  }

  #coarsen(): boolean {
    const longer = cellLengths.find((length) => length > this.#length)
    if (!longer) return false
    this.#cells = this.#mergedInto(longer)
    this.#length = longer
    return true
  }

  #startOf(time: number, step: number): number {
    return startOfStretch(time, step, this.#shift)
  }

  #mergedInto(step: number): Map<number, LogCounts> {
    const merged = new Map<number, LogCounts>()
    for (const [time, counts] of this.#cells) {
      const start = this.#startOf(time, step)
      merged.set(start, (merged.get(start) ?? new LogCounts()).absorb(counts))
    }
    return merged
  }

  #stretchesIn({ from, to }: Range, step: number): number {
    return (this.#startOf(to, step) - this.#startOf(from, step)) / step + 1
  }

  #stepFor(range: Range, limit: number): number {
    if (this.#isHourly) return hour
    const fits = (step: number): boolean => this.#stretchesIn(range, step) <= limit
    let step = roundSteps.find((round) => round % this.#length === 0 && fits(round)) ?? 14 * day
    // A range across the start of 1970 is in two stretches however long they are.
    while (!fits(step) && step < range.to - range.from) step *= 2
    return step
  }

  /** The stretches in order, with the empty ones if the limit has room for them. */
  stretches(range: Range, limit: number): { all: Keyed[]; skipsEmpty: boolean } {
    const step = this.#stepFor(range, limit)
    const merged = this.#mergedInto(step)
    const length = this.#stretchesIn(range, step)
    const first = this.#startOf(range.from, step)
    const starts =
      length > limit
        ? [...merged.keys()].sort((a, b) => a - b)
        : Array.from({ length }, (_, index) => first + index * step)
    const all = starts.map((start) => ({
      key: { start: new Date(start), end: new Date(start + step) },
      counts: merged.get(start) ?? new LogCounts(),
    }))
    return { all, skipsEmpty: starts.length < length }
  }
}
