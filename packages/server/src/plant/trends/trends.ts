import { setImmediate as nextTurn } from 'node:timers/promises'
import {
  isComputed,
  nameKey,
  type TrendFilter,
  type TrendQuery,
  type TrendSeries,
  type VariableChoice,
} from '@velin/sdk'
import {
  aboutPlant,
  type DeviceVariables,
  errorOf,
  rawValuesOfEntry,
  Scale,
  type StoredVariable,
  shownRangeOf,
} from '@velin/sdk/internal'
import { day, minute, second } from '../../platform/time.ts'
import { type DefinitionRow, definitionsOf } from '../../projects/definitions/rows.ts'
import type { Head } from '../../projects/record-rows.ts'
import { chosenBy } from '../choice.ts'
import { lastMessagesOf } from '../devices/contacts.ts'
import { csvOf } from '../history/csv.ts'
import type { Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import { noValue } from '../values/no-value.ts'
import { type Range, readSamples } from './sample-table.ts'
import { Thinner } from './thinning.ts'

const defaultPoints = 1000
const maxPoints = 2_000_000
const unscaled = new Scale({})

/** A trend, with its device's id and timeout in seconds. */
type Trend = DefinitionRow & {
  deviceId: number
  timeout: number
  scale: Scale
  settings: StoredVariable
}

function rangeOf(filter: TrendFilter): Range {
  const to = filter.to?.getTime() ?? Date.now() + 1
  const from = filter.from?.getTime() ?? to - day
  if (from >= to) throw errorOf('invalid', aboutPlant.backwardRange())
  return { from, to }
}

async function codesOfPreset(
  { project }: Scope,
  { preset, presetName }: TrendFilter,
): Promise<number[] | undefined> {
  if (preset !== undefined) return (await project.get('preset', preset)).trends
  return presetName ? (await project.named('preset', presetName)).trends : undefined
}

function trendsOf(device: Head<'device'> & { digest: DeviceVariables }): Trend[] {
  const { id: deviceId, shortname, digest, timeout } = device
  const all = [...digest.variables, ...digest.vanished]
  const byCode = new Map(all.map((variable) => [variable.codes?.trend, variable]))
  return definitionsOf(shortname, digest, 'trend').flatMap((row) => {
    const settings = byCode.get(row.id)
    return settings ? [{ ...row, deviceId, timeout, scale: new Scale(settings), settings }] : []
  })
}

/** In the order of the preset, and then of the names. One that was unticked still has its past. */
async function chooseTrends(scope: Scope, filter: TrendFilter & VariableChoice): Promise<Trend[]> {
  const codes = await codesOfPreset(scope, filter)
  const isChosen = await chosenBy(scope, filter)
  const all = (await scope.project.digests('device'))
    .flatMap(trendsOf)
    .filter(({ fullVariable }) => scope.visibility?.variable(fullVariable) ?? true)
    .filter(({ fullVariable }) => isChosen(fullVariable))
  const names = filter.variables ?? []
  if (!codes && names.length === 0) return all.filter(({ active }) => active)
  const byCode = new Map(all.map((trend) => [trend.id, trend]))
  const byName = new Map(all.map((trend) => [nameKey(trend.fullVariable), trend]))
  const ofPreset = (codes ?? []).flatMap((code) => byCode.get(code) ?? [])
  return [...new Set([...ofPreset, ...names.flatMap((name) => byName.get(nameKey(name)) ?? [])])]
}

/** A sample is stored as a double, whatever its variable's type. */
function shown(raw: number, { scale }: Trend): number {
  return Number(scale.shown(raw, 'LREAL'))
}

/** Tells the samples that are no value, also those from before their number was known to be none. */
function missingTest({ type, notAvailable = [] }: StoredVariable): (sample: number) => boolean {
  const raws = notAvailable.flatMap((entry) => rawValuesOfEntry(entry, type))
  // A sample keeps no sign of a zero, so the pattern of -0 must not take every 0 with it.
  const samples = raws.filter((raw) => !Object.is(raw, -0)).map((raw) => unscaled.shown(raw, type))
  const missing = [noValue, ...samples.filter((sample) => sample !== null).map(Number)]
  return (sample) => missing.includes(sample)
}

/** Gives a trend's samples to a thinner, and tells whether the last one was no value. */
async function pour(
  pages: ReturnType<typeof readSamples>,
  { settings }: Trend,
  thinner: Thinner,
): Promise<boolean> {
  const isMissing = missingTest(settings)
  let followsBreak = false
  for await (const page of pages) {
    for (const sample of page) {
      const isBreak = isMissing(sample.value)
      if (!isBreak) thinner.add(followsBreak ? { ...sample, followsBreak } : sample)
      followsBreak = isBreak
    }
  }
  return followsBreak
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
  const db = await openLive(scope)
  const series: TrendSeries[] = []
  for (const trend of trends) {
    const { id: code, fullVariable: variable, phUnit: unit, period, timeout } = trend
    // A device may send less often than its trends are sampled, and is still not silent.
    const gap = Math.max(period * 1.5 * minute, timeout * second)
    const thinner = new Thinner({ ...range, points, gap })
    const endsInBreak = await pour(readSamples(db, scope.project.id, code, range), trend, thinner)
    const { thinned, times, values } = thinner.finish()
    const description = trend.shortUserDesc || trend.longUserDesc
    const scaled = values.map((value) => (value === null ? null : shown(value, trend)))
    const heardAt = lastMessages.get(trend.deviceId)?.getTime() ?? 0
    // A long period must not hide a silence. A sample bears its period's start, and comes later.
    const nextDue = (times.at(-1) ?? 0) + period * minute + timeout * second
    // The device of a computed variable need never be heard.
    const holdsUntil = isComputed(trend.settings)
      ? nextDue + period * minute
      : Math.min(nextDue, heardAt + timeout * second)
    const line = { thinned, times, values: scaled, stopped: endsInBreak || holdsUntil < end }
    series.push({ code, variable, description, unit, period, ...line, ...shownRangeOf(trend) })
  }
  return series
}

export async function exportTrends(
  scope: Scope,
  filter: TrendFilter,
): Promise<AsyncIterable<Uint8Array>> {
  const range = rangeOf(filter)
  const trends = await chooseTrends(scope, filter)
  const db = await openLive(scope)
  async function* pages(): AsyncGenerator<{ trend: Trend; time: number; value: number }[]> {
    for (const trend of trends) {
      const isMissing = missingTest(trend.settings)
      for await (const page of readSamples(db, scope.project.id, trend.id, range)) {
        const samples = page.filter(({ value }) => !isMissing(value))
        yield samples.map(({ time, value }) => ({ trend, time, value }))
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
