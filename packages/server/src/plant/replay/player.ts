import type { StoredVariable } from '@velin/sdk/internal'
import { minute, second } from '../../platform/time.ts'
import { Delays } from '../alarms/delay.ts'
import { gapOf, type Trend } from '../trends/chosen-trends.ts'
import { isSummary, type Piece, type Range, type Summary } from '../trends/store/index.ts'
import type { Point } from '../values/point.ts'
import { Tally } from './tally.ts'
import { type Zone, Zones } from './zones.ts'

export type Sampling = Pick<Trend, 'period' | 'timeout'>

/** A player's `Delays` hold only its one alarm. */
const code = 0

/**
 * Plays a trend to one alarm, as if each sample had arrived at its time. The judge is the live one,
 * `Delays`. It is spared what cannot change its verdict: a value in the zone of the one before, and
 * the ticks at which no delay runs out.
 */
export class Player {
  readonly tally: Tally
  /** Those within the range that have a value. */
  samples = 0
  /** How often the values ended within the range while a delay was running. */
  cutShort = 0
  readonly #range: Range
  readonly #zones: Zones
  readonly #point: Point
  readonly #delays = new Delays()
  readonly #gap: number
  /** How long the last value before a gap is taken to have lasted. */
  readonly #lasts: number
  /** That of the present value, if there is one. */
  #zone: Zone | undefined
  #sampledAt = -Infinity
  #judgedAt = -Infinity

  constructor(variable: StoredVariable, sampling: Sampling, range: Range, episodes: number) {
    this.tally = new Tally(range, episodes)
    this.#range = range
    this.#zones = new Zones(variable)
    const { scale } = this.#zones
    this.#point = { variable, type: variable.type, scale, last: undefined, sampled: -1 }
    this.#gap = gapOf(sampling)
    this.#lasts = Math.max(sampling.period * minute, sampling.timeout * second)
  }

  /** Whether a block's summary gives just what its samples would. It may be asked ahead. */
  suffices(summary: Summary): boolean {
    const isAcrossStart = summary.from < this.#range.from && summary.to >= this.#range.from
    return !isAcrossStart && summary.longestStep <= this.#gap && this.#zones.isOne(summary)
  }

  play(piece: Piece): void {
    if (!isSummary(piece)) {
      this.#playSamples(piece.times, piece.values)
      return
    }
    this.#take(piece.from, piece.first)
    this.#sampledAt = piece.to
    if (piece.from >= this.#range.from) this.samples += piece.count - 1
  }

  finish(): void {
    this.#holdUntil(Math.min(this.#sampledAt + this.#lasts, this.#range.to))
  }

  #playSamples(times: Float64Array, values: Float64Array): void {
    const gap = this.#gap
    const { from } = this.#range
    const { missing } = this.#zones
    const mayMiss = Boolean(this.#point.variable.notAvailable?.length)
    for (let index = 0; index < times.length; ) {
      let last = times[index] ?? 0
      this.#take(last, values[index++] ?? 0)
      if (!this.#zone || last < from) continue
      const { low, high } = this.#zone
      const first = index
      for (; index < times.length; index++) {
        const time = times[index] ?? 0
        const value = values[index] ?? 0
        if (value < low || value > high || time - last > gap) break
        if (mayMiss && missing.has(value)) break
        last = time
      }
      this.samples += index - first
      this.#sampledAt = last
    }
  }

  #take(time: number, sample: number): void {
    if (time - this.#sampledAt > this.#gap) this.#interrupt(this.#sampledAt + this.#lasts)
    this.#sampledAt = time
    const zone = this.#zones.of(sample)
    if (!zone) {
      this.#interrupt(time)
      return
    }
    if (time >= this.#range.from) this.samples++
    if (zone === this.#zone) return
    this.#holdUntil(time)
    this.#zone = zone
    this.#judge(zone, time)
  }

  /** As with a silent device or a bad value, the alarm stays as it is and its delay starts anew. */
  #interrupt(time: number): void {
    if (!this.#zone) return
    this.#holdUntil(time)
    const isWaiting = this.#delays.nextEnd(code, this.#judgedAt) < Infinity
    if (isWaiting && time >= this.#range.from) this.cutShort++
    this.#delays.end(code)
    this.#zone = undefined
  }

  /** The present value lasts until then, and delays run out meanwhile. */
  #holdUntil(time: number): void {
    const zone = this.#zone
    while (zone) {
      const due = this.#delays.nextEnd(code, this.#judgedAt)
      this.tally.cover(this.#judgedAt, Math.min(due, time))
      if (due >= time) return
      this.#judge(zone, due)
    }
  }

  #judge({ shown }: Zone, time: number): void {
    const level = this.#delays.levelOf(code, this.#point, shown, this.tally.level, time)
    this.tally.change(level, time)
    this.#judgedAt = time
  }
}
