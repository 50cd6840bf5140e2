import type { TimeRange } from '../../output/slices.ts'
import { clamp } from '../page.ts'

const minute = 60_000
const hour = 60 * minute
const day = 24 * hour
const spans = [
  ...[10, 30].map((minutes) => minutes * minute),
  ...[1, 2, 6, 12].map((hours) => hours * hour),
  ...[1, 3, 7, 30, 90, 365].map((days) => days * day),
]
const firstSpan = 2 * hour

/** Which stretch of time a chart shows, and where its cursor is. It never goes past the present. */
export class Viewport {
  span = firstSpan
  cursor: number | undefined
  readonly #now: () => number
  /** Undefined follows the present. */
  #end: number | undefined

  constructor(now: () => number) {
    this.#now = now
  }

  get isFollowing(): boolean {
    return this.#end === undefined
  }

  get range(): TimeRange {
    const to = this.#end ?? this.#now()
    return { from: to - this.span, to }
  }

  /** Widens the range until it holds some samples of a trend that is sampled so seldom. */
  suit(periodMinutes: number): void {
    const wanted = spans.find((span) => span >= periodMinutes * minute * 24) ?? this.span
    if (wanted > this.span) this.#rescale(wanted)
  }

  goTo(time: number): void {
    this.cursor = Math.min(time, this.#now())
    this.#endAt(this.cursor + this.span / 2)
  }

  follow(): void {
    this.#end = undefined
    this.cursor = undefined
  }

  /** Out by one step, or in by minus one. The cursor stays in its place on the screen. */
  zoom(step: 1 | -1): void {
    this.#rescale(spans[spans.indexOf(this.span) + step] ?? this.span)
  }

  /** By a share of the range. The cursor goes along. */
  pan(share: number): void {
    const before = this.range.to
    this.#endAt(before + this.span * share)
    if (this.cursor !== undefined) this.cursor += this.range.to - before
  }

  /** By one of some columns, and on past the edge. Tells whether the range has moved. */
  step(by: 1 | -1, columns: number): boolean {
    const { from, to } = this.range
    const wanted = this.cursor === undefined ? to : this.cursor + (by * this.span) / columns
    this.cursor = clamp(wanted, 0, this.#now())
    if (this.cursor >= from && this.cursor <= this.range.to) return false
    this.#endAt(to + (by * this.span) / 4)
    return true
  }

  #rescale(span: number): void {
    const { to } = this.range
    const anchor = this.cursor ?? (this.isFollowing ? undefined : to - this.span / 2)
    if (anchor !== undefined) {
      const end = anchor + ((to - anchor) * span) / this.span
      this.span = span
      this.#endAt(end)
    } else this.span = span
  }

  #endAt(time: number): void {
    this.#end = time >= this.#now() ? undefined : Math.max(Math.round(time), this.span)
  }
}
