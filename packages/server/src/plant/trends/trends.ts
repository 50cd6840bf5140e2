import { isComputed, type TrendFilter, type TrendQuery, type TrendSeries } from '@velin/sdk'
import { shownRangeOf } from '@velin/sdk/internal'
import { minute, second } from '../../platform/time.ts'
import { lastMessagesOf } from '../devices/contacts.ts'
import { type CsvChoice, csvOf, formOf } from '../history/csv.ts'
import type { Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import { chooseTrends, gapOf, rangeOf, shown, type Trend } from './chosen-trends.ts'
import { readLine } from './line.ts'
import { missingOf } from './missing.ts'
import { readSamples } from './store/index.ts'

const defaultPoints = 1000
const maxPoints = 2_000_000

export async function readTrends(
  scope: Scope & { signal?: AbortSignal },
  query: TrendQuery,
): Promise<TrendSeries[]> {
  const range = rangeOf(query)
  const trends = await chooseTrends(scope, query)
  const points = Math.max(
    2,
    Math.min(query.points ?? defaultPoints, Math.floor(maxPoints / trends.length)),
  )
  const end = Math.min(range.to, Date.now())
  const lastMessages = await lastMessagesOf(scope, scope.project.id)
  const db = await openLive(scope)
  const series: TrendSeries[] = []
  for (const trend of trends) {
    const { id: code, fullVariable: variable, phUnit: unit, period, timeout } = trend
    const key = { projectId: scope.project.id, code }
    const thinning = { ...range, points, gap: gapOf(trend) }
    const options = { ...thinning, missing: missingOf(trend.settings), signal: scope.signal }
    const { thinned, times, values, endsInBreak } = await readLine(db, key, options)
    const description = trend.shortUserDesc || trend.longUserDesc
    const scaled = values.map((value) => (value === null ? null : shown(value, trend)))
    const heardAt = lastMessages.get(trend.deviceId)?.getTime() ?? 0
    // A long period must not hide a silence. A sample bears its period's start, and comes later.
    const lastAt = times.at(-1) ?? 0
    const nextDue = lastAt + period * minute + timeout * second
    // A sample from after the device's last message was imported, and no silence has followed it.
    const heardUntil = lastAt > heardAt ? Infinity : heardAt + timeout * second
    // The device of a computed variable need never be heard.
    const holdsUntil = isComputed(trend.settings)
      ? nextDue + period * minute
      : Math.min(nextDue, heardUntil)
    const line = { thinned, times, values: scaled, stopped: endsInBreak || holdsUntil < end }
    series.push({ code, variable, description, unit, period, ...line, ...shownRangeOf(trend) })
  }
  return series
}

export async function exportTrends(
  scope: Scope & { signal?: AbortSignal },
  filter: TrendFilter & CsvChoice,
): Promise<AsyncIterable<Uint8Array>> {
  const range = rangeOf(filter)
  const trends = await chooseTrends(scope, filter)
  const db = await openLive(scope)
  async function* pages(): AsyncGenerator<{ trend: Trend; time: number; value: number }[]> {
    for (const trend of trends) {
      const missing = missingOf(trend.settings)
      const key = { projectId: scope.project.id, code: trend.id }
      for await (const { times, values } of readSamples(db, key, range, scope.signal)) {
        const rows = Array.from(times, (time, at) => ({ trend, time, value: values[at] ?? 0 }))
        yield rows.filter(({ value }) => !missing.has(value))
      }
    }
  }
  return csvOf(
    {
      time: { time: ({ time }) => time },
      variable: ({ trend }) => trend.fullVariable,
      value: ({ trend, value }) => shown(value, trend),
      unit: ({ trend }) => trend.phUnit,
    },
    pages(),
    await formOf(scope, filter),
  )
}
