import type { ReactNode } from 'react'
import type { TimeRange } from './series.ts'

/** `usual` is what holds today, and `proposed` what is being tried. They differ in dash too. */
export type Tone = 'usual' | 'proposed'

/** A level across the plot. The axis of its unit reaches it. */
export interface ChartLimit {
  value: number
  unit: string
  label: string
  tone: Tone
}

/** A row under the time axis, filled wherever something held, such as an alarm. */
export interface ChartBand {
  label: string
  tone: Tone
  spans: readonly TimeRange[]
}

/** A moment on the time axis, or several that came as one. */
export interface ChartMark {
  time: number
  count: number
  /** Of marks that fall together, the weightiest gives its symbol. */
  weight: number
  symbol: ReactNode
}

/** A row of marks under the time axis. */
export interface MarkRow {
  label: string
  marks: readonly ChartMark[]
  /** What the marks that fall together are called, for a tooltip and a screen reader. */
  describe(marks: readonly ChartMark[]): string
  onPick(marks: readonly ChartMark[]): void
  /** One of the marks that were picked last. */
  picked?: number | undefined
}

/** Where the plot lies in its chart, in pixels. */
export interface PlotBox {
  left: number
  width: number
}

export interface Cluster {
  /** Pixels from the left edge of the plot to its lead. */
  at: number
  lead: ChartMark
  marks: ChartMark[]
  count: number
}

/** The marks in a range, put together so that no two clusters are nearer than `room` pixels. */
export function clustersOf(
  marks: readonly ChartMark[],
  { from, to }: TimeRange,
  width: number,
  room: number,
): Cluster[] {
  const clusters: Cluster[] = []
  const within = marks.filter(({ time }) => time >= from && time <= to)
  for (const mark of within.sort((a, b) => a.time - b.time)) {
    const at = ((mark.time - from) / (to - from)) * width
    const last = clusters.at(-1)
    if (!last || at - last.at >= room) {
      clusters.push({ at, lead: mark, marks: [mark], count: mark.count })
      continue
    }
    last.marks.push(mark)
    last.count += mark.count
    if (mark.weight > last.lead.weight) Object.assign(last, { at, lead: mark })
  }
  return clusters
}

const narrowestSpan = 2

/** The pixels that some spans fill, as `[left, width]`. A short one is still wide enough to see. */
export function filledBy(
  spans: readonly TimeRange[],
  { from, to }: TimeRange,
  width: number,
): [number, number][] {
  const pixel = (time: number): number => ((time - from) / (to - from)) * width
  const filled: [number, number][] = []
  const within = spans.filter((span) => span.to >= from && span.from <= to)
  for (const span of within.sort((a, b) => a.from - b.from)) {
    const left = Math.max(0, Math.min(pixel(span.from), width - narrowestSpan))
    const right = Math.min(width, Math.max(pixel(span.to), left + narrowestSpan))
    const last = filled.at(-1)
    if (last && left <= last[0] + last[1]) last[1] = Math.max(last[1], right - last[0])
    else filled.push([left, right - left])
  }
  return filled
}
