import { hour } from '../../../platform/time.ts'
import type { Missing } from '../missing.ts'
import { isSummary, type Piece, type Range, type Samples, type Summary } from '../store/index.ts'
import { Consumption } from './consumption.ts'
import { memory } from './meter.ts'
import { type Dial, isCalm, neighbours } from './readings.ts'
import { PeriodFinder, type Spacing, type Sums, Tally } from './tally.ts'

/** A trend's samples, as `readPieces` gives them. */
export type Source = (
  range: Range,
  suffices?: (summary: Summary) => boolean,
) => AsyncIterable<Piece[]>

export interface Terms {
  periods: readonly Range[]
  spacing: Spacing
  missing: Missing
  now: number
  /** Makes it a counter. */
  dial?: Dial | undefined
}

export interface Tabulated {
  sums: Sums[]
  consumption: Consumption | undefined
}

/** Each look beyond a table's range goes so many times further than the one before. */
const widening = 32

/** The time of the last sample with a value before some time, however long ago. */
async function lastBefore(source: Source, missing: Missing, end: number): Promise<number> {
  for (let [to, length] = [end, hour]; to > 0; [to, length] = [to - length, length * widening]) {
    let last: number | undefined
    for await (const page of source({ from: to - length, to }, (one) => !missing.mayBeIn(one))) {
      for (const piece of page) {
        last = isSummary(piece)
          ? piece.to
          : (piece.times[piece.values.findLastIndex((value) => !missing.has(value))] ?? last)
      }
    }
    if (last !== undefined) return last
  }
  return end
}

/** Hands a trend's pieces to its tally and its consumption. */
class Reader {
  readonly tally: Tally
  readonly consumption: Consumption | undefined
  readonly #source: Source
  readonly #terms: Terms
  readonly #finder: PeriodFinder
  /** A counter's summary waits for the next piece, since a fall there needs its last readings. */
  #held: Summary | undefined

  constructor(source: Source, terms: Terms) {
    const { periods, spacing, dial } = terms
    this.tally = new Tally(periods, spacing)
    this.consumption = dial && new Consumption(periods, spacing, dial)
    this.#source = source
    this.#terms = terms
    this.#finder = new PeriodFinder(periods)
  }

  #suffices(summary: Summary): boolean {
    const { spacing, missing, dial } = this.#terms
    if (summary.longestStep > spacing.gap || missing.mayBeIn(summary)) return false
    if (this.#finder.indexOf(summary.from) !== this.#finder.indexOf(summary.to)) return false
    return !dial || (summary.count > neighbours && dial.isCalm(summary))
  }

  /** With `isBeyond`, it stops once the periods have all that they need. */
  async read(range: Range, isBeyond = false): Promise<void> {
    for await (const page of this.#source(range, (summary) => this.#suffices(summary))) {
      for (const piece of page) {
        if (this.#held) await this.release(piece)
        if (!isSummary(piece)) this.#add(piece)
        else if (this.consumption) this.#held = piece
        else this.tally.addSummary(piece)
        if (isBeyond && this.consumption?.isComplete) return
      }
    }
  }

  /** Takes the summary that waits, or else the samples that it stands for. */
  async release(next?: Piece): Promise<void> {
    const held = this.#held
    if (!held) return
    this.#held = undefined
    if ((!next || this.#goesOnCalmly(held, next)) && this.consumption?.addSummary(held)) {
      this.tally.addSummary(held)
      return
    }
    for await (const page of this.#source({ from: held.from, to: held.to + 1 })) {
      for (const piece of page) if (!isSummary(piece)) this.#add(piece)
    }
  }

  #goesOnCalmly(held: Summary, next: Piece): boolean {
    const { dial, missing } = this.#terms
    const raws = isSummary(next) ? [next.first] : [...next.values.subarray(0, neighbours + 1)]
    if (!dial || (!isSummary(next) && raws.length <= neighbours)) return false
    return raws.every(
      (raw, at) =>
        !missing.has(raw) && isCalm(dial.readingOf(raws[at - 1] ?? held.last), dial.readingOf(raw)),
    )
  }

  #add({ times, values }: Samples): void {
    const { tally, consumption } = this
    const { missing } = this.#terms
    for (let index = 0; index < times.length; index++) {
      const time = times[index] ?? 0
      const value = values[index] ?? 0
      if (missing.has(value)) {
        tally.stop(time)
      } else {
        tally.add(time, value)
        consumption?.add(time, value)
      }
    }
  }
}

/**
 * Adds a trend up by periods. It reads beyond them at both ends, so that a period has the same
 * figures in every table that holds it.
 */
export async function tabulate(source: Source, terms: Terms): Promise<Tabulated> {
  const { periods, spacing, missing, now } = terms
  const [start, end] = [periods[0]?.from ?? 0, periods.at(-1)?.to ?? 0]
  const reader = new Reader(source, terms)
  const { tally, consumption } = reader
  const from = consumption ? (await lastBefore(source, missing, start)) - memory : start
  let to = end + spacing.gap
  await reader.read({ from: from - spacing.gap, to })
  for (let length = hour; consumption && !consumption.isComplete && to <= now; length *= widening) {
    await reader.read({ from: to, to: to + length }, true)
    to += length
  }
  await reader.release()
  tally.stop(Infinity)
  consumption?.finish(now)
  return { sums: tally.rows, consumption }
}
