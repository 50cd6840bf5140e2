import type { DeviceVariable, TrendSeries } from '@velin/sdk'
import { limitText } from '../../commands/alarm/columns.ts'
import type { Earlier } from '../../commands/trend/earlier.ts'
import type { ChartLimit } from '../../output/chart.ts'
import {
  extremesOf,
  type Samples,
  type Slice,
  sliceAt,
  slicesOf,
  type TimeRange,
} from '../../output/slices.ts'
import { formatTime } from '../../output/time.ts'
import type { Notice } from '../page.ts'

const measure = (value: number | string, unit: string): string => `${value} ${unit}`.trim()

/** The limits of a variable's alarm, highest first. Those of one that is switched off do not count. */
export function limitsOf(variable: DeviceVariable | undefined): ChartLimit[] {
  if (!variable?.alarm) return []
  const { highHigh, above: high, below: low, lowLow } = variable
  const limits = { highHigh, high, low, lowLow }
  return (['highHigh', 'high', 'low', 'lowLow'] as const).flatMap((level) => {
    const value = limits[level]
    return typeof value === 'number' ? { value, label: limitText({ level, limit: value }) } : []
  })
}

/** Such as `3.2 to 4.6 m`. Undefined when nothing was recorded. */
export function extentText({ values, unit }: TrendSeries): string | undefined {
  const [low, high] = extremesOf(values.filter((value) => value !== null)) ?? []
  if (low === undefined || high === undefined) return undefined
  return low === high ? measure(low, unit) : `${low} to ${measure(high, unit)}`
}

/** What the cursor's column holds. Only what was recorded is told, never a value in between. */
export function readoutOf(slice: Slice | undefined, cursor: number, unit: string): Notice {
  const { samples = [], before } = slice ?? {}
  const first = samples[0] ?? before
  if (!first) {
    return { text: `${formatTime(new Date(cursor))}: nothing was recorded`, tone: 'warning' }
  }
  const [low, high] = extremesOf(samples.map(({ value }) => value)) ?? [first.value, first.value]
  const values = low === high ? measure(low, unit) : `${low} to ${measure(high, unit)}`
  const when = formatTime(new Date(first.time))
  if (samples.length === 0) return { text: `Last sample before, at ${when}: ${values}` }
  return { text: `${samples.length > 1 ? 'From ' : ''}${when}: ${values}` }
}

/** An earlier period's line, at the times that it is compared with. */
export function placedLine({ period, trends: [trend] }: Earlier): Samples {
  return { values: [], ...trend, times: period.place(trend?.times ?? []) }
}

/** What the earlier period has in the cursor's column, under its own time. */
export function earlierReadout(
  earlier: Earlier,
  cursor: number,
  range: TimeRange,
  columns: number,
): string {
  const line = placedLine(earlier)
  const slice = slicesOf(line, range, columns)[sliceAt(cursor, range, columns)]
  const samples = slice?.samples.length ? slice.samples : [slice?.before ?? []].flat()
  const [trend] = earlier.trends
  const time = samples[0] && trend?.times[line.times.indexOf(samples[0].time)]
  if (!trend || time === undefined) return 'Earlier: nothing'
  const values = samples.map(({ value }) => value)
  return `${formatTime(new Date(time))}: ${extentText({ ...trend, values })}`
}
