import type { DisplayElement, WatchedValue } from '@velin/sdk'
import type { ChartSeries, TimeRange } from '../../charts/series.ts'
import { limitNames, numberOf } from './scale.ts'

/** A place in a plot: from 0 to 1 to the right, and upwards. */
export type Place = readonly [x: number, y: number]

/** What a sparkline draws. */
export interface Spark {
  /** Unbroken stretches of the line. No line is drawn from one to the next. */
  runs: Place[][]
  /** The value of this moment, if it is good. */
  now?: Place
  /** The heights of the limits that lie in the plot. */
  limits: number[]
}

/** The plot is at least this share of the variable's range high, or noise would look like news. */
const leastShare = 0.1

function endsOf(
  values: number[],
  element: DisplayElement,
  { min, max }: Pick<ChartSeries, 'min' | 'max'>,
): [number, number] {
  // A value beyond an end that the element gives is never cut off.
  const given = [element.min, element.max].filter((end) => end !== undefined)
  const [low, high] = [Math.min(...values, ...given), Math.max(...values, ...given)]
  const whole = min !== undefined && max !== undefined ? max - min : Math.abs(high) || 1
  const lack = given.length === 2 && low < high ? 0 : Math.max(whole * leastShare - (high - low), 0)
  return [low - lack / 2, high + lack / 2]
}

/** A trend up to the value of this moment. Undefined when there is no sample to draw. */
export function sparkOf(
  line: Pick<ChartSeries, 'times' | 'values' | 'stopped' | 'min' | 'max'>,
  { from, to }: TimeRange,
  element: DisplayElement,
  live: WatchedValue | undefined,
): Spark | undefined {
  const samples = line.values.filter((value) => value !== null)
  if (samples.length === 0) return undefined
  const current = live?.quality === 'good' ? numberOf(live) : undefined
  const ends = endsOf(current === undefined ? samples : [...samples, current], element, line)
  const heightOf = (value: number): number => (value - ends[0]) / (ends[1] - ends[0]) || 0
  const runs: Place[][] = [[]]
  function add(place: Place): void {
    const run = runs.at(-1)
    const last = run?.at(-1)
    // A BOOL is never half on.
    if (last && live?.type === 'BOOL') run?.push([place[0], last[1]])
    run?.push(place)
  }
  for (const [index, value] of line.values.entries()) {
    const share = ((line.times[index] ?? from) - from) / (to - from)
    if (value === null) runs.push([])
    else add([Math.min(Math.max(share, 0), 1), heightOf(value)])
  }
  const now = current === undefined ? undefined : ([1, heightOf(current)] as const)
  if (now && !line.stopped) add(now)
  const limits = limitNames.flatMap((name) => live?.limits?.[name] ?? []).map(heightOf)
  return {
    runs: runs.filter((run) => run.length > 0),
    now,
    limits: limits.filter((height) => height >= 0 && height <= 1),
  }
}
