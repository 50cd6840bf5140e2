import { setImmediate as nextTurn } from 'node:timers/promises'
import {
  nameKey,
  shownValue,
  type TrendFilter,
  type TrendQuery,
  type TrendSeries,
  VelinError,
} from '@velin/sdk'
import { day, minute, second } from '../../platform/time.ts'
import { type DefinitionRow, definitionsOf } from '../../projects/definitions/rows.ts'
import { lastMessagesOf } from '../devices/contacts.ts'
import { csvOf } from '../history/csv.ts'
import type { Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import { Thinner } from './thinning.ts'

const pageSize = 10_000
const defaultPoints = 1000
const maxPoints = 2_000_000

/** A trend, with its device's id and timeout in seconds. */
type Trend = DefinitionRow & { deviceId: number; timeout: number }

interface Range {
  from: number
  to: number
}

function rangeOf(filter: TrendFilter): Range {
  const to = filter.to?.getTime() ?? Date.now() + 1
  const from = filter.from?.getTime() ?? to - day
  if (from >= to)
    throw new VelinError('invalid', 'The start of the range has to be before its end.')
  return { from, to }
}

async function codesOfPreset(
  { project }: Scope,
  { preset, presetName }: TrendFilter,
): Promise<number[] | undefined> {
  if (preset !== undefined) return (await project.get('preset', preset)).trends
  return presetName ? (await project.named('preset', presetName)).trends : undefined
}

/** In the order of the preset, and then of the names. One that was unticked still has its past. */
async function chooseTrends(scope: Scope, filter: TrendFilter): Promise<Trend[]> {
  const codes = await codesOfPreset(scope, filter)
  const all = (await scope.project.digests('device'))
    .flatMap(({ id: deviceId, shortname, digest, timeout }) =>
      definitionsOf(shortname, digest, 'trend').map((row) => ({ ...row, deviceId, timeout })),
    )
    .filter(({ fullVariable }) => scope.visibility?.variable(fullVariable) ?? true)
  const names = filter.variables ?? []
  if (!codes && names.length === 0) return all.filter(({ active }) => active)
  const byCode = new Map(all.map((trend) => [trend.id, trend]))
  const byName = new Map(all.map((trend) => [nameKey(trend.fullVariable), trend]))
  const ofPreset = (codes ?? []).flatMap((code) => byCode.get(code) ?? [])
  return [...new Set([...ofPreset, ...names.flatMap((name) => byName.get(nameKey(name)) ?? [])])]
}

/** A trend's raw samples in order, a page at a time. */
async function* samplesOf(
  scope: Scope,
  code: number,
  range: Range,
): AsyncGenerator<{ time: number; value: number }[]> {
  const query = (await openLive(scope))
    .selectFrom('samples')
    .select(['time', 'value'])
    .where('project_id', '=', scope.project.id)
    .where('code', '=', code)
    .where('time', '<', range.to)
    .orderBy('time')
    .limit(pageSize)
  for (let { from } = range; ; await nextTurn()) {
    const rows = await query.where('time', '>=', from).execute()
    yield rows
    const last = rows[pageSize - 1]
    if (!last) return
    from = last.time + 1
  }
}

function shown(raw: number, { divider }: Trend): number {
  return Number(shownValue(raw, 'LREAL', divider))
}

export async function readTrends(scope: Scope, query: TrendQuery): Promise<TrendSeries[]> {
  const range = rangeOf(query)
  const trends = await chooseTrends(scope, query)
  const points = Math.max(
    2,
    Math.min(query.points ?? defaultPoints, Math.floor(maxPoints / trends.length)),
  )
  const end = Math.min(range.to, Date.now())
  const lastMessages = await lastMessagesOf(scope, scope.project.id)
  const series: TrendSeries[] = []
  for (const trend of trends) {
    const { id: code, fullVariable: variable, phUnit: unit, period, timeout } = trend
    // A device may send less often than its trends are sampled, and is still not silent.
    const gap = Math.max(period * 1.5 * minute, timeout * second)
    const thinner = new Thinner({ ...range, points, gap })
    for await (const page of samplesOf(scope, code, range))
      for (const sample of page) thinner.add(sample)
    const { thinned, times, values } = thinner.finish()
    const description = trend.shortUserDesc || trend.longUserDesc
    const scaled = values.map((value) => (value === null ? null : shown(value, trend)))
    const heardAt = lastMessages.get(trend.deviceId)?.getTime() ?? 0
    // A long period must not hide a silence. A sample bears its period's start, and comes later.
    const holdsUntil = Math.min(
      (times.at(-1) ?? 0) + period * minute + timeout * second,
      heardAt + timeout * second,
    )
    const line = { thinned, times, values: scaled, stopped: holdsUntil < end }
    series.push({ code, variable, description, unit, period, ...line })
  }
  return series
}

export async function exportTrends(
  scope: Scope,
  filter: TrendFilter,
): Promise<AsyncIterable<Uint8Array>> {
  const range = rangeOf(filter)
  const trends = await chooseTrends(scope, filter)
  async function* pages(): AsyncGenerator<{ trend: Trend; time: number; value: number }[]> {
    for (const trend of trends) {
      for await (const page of samplesOf(scope, trend.id, range)) {
        yield page.map(({ time, value }) => ({ trend, time, value }))
      }
      await nextTurn()
    }
  }
  return csvOf(
    {
      time: ({ time }) => new Date(time).toISOString(),
      variable: ({ trend }) => trend.fullVariable,
      value: ({ trend, value }) => shown(value, trend),
      unit: ({ trend }) => trend.phUnit,
    },
    pages(),
  )
}
