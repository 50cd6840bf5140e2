import {
  nameKey,
  type TrendFigures,
  type TrendTable,
  type TrendTableQuery,
  type VariableChoice,
} from '@velin/sdk'
import {
  aboutTrendTables,
  anyNameMatcher,
  type CsvColumns,
  errorOf,
  localeOf,
  localTimeText,
  UtcOffsets,
} from '@velin/sdk/internal'
import { breathe } from '../../../platform/breathe.ts'
import { inBatches } from '../../../platform/storage/queries.ts'
import { minute } from '../../../platform/time.ts'
import { type CsvChoice, csvOf, formOf } from '../../history/csv.ts'
import type { Scope } from '../../scope.ts'
import { openLive } from '../../store/open.ts'
import { chooseTrends, gapOf, shown, type Trend } from '../chosen-trends.ts'
import { missingOf } from '../missing.ts'
import { readPieces } from '../store/index.ts'
import { figuresOf } from './figures.ts'
import { type Period, periodsOf, type Unit } from './periods.ts'
import { Dial } from './readings.ts'
import { type Source, type Tabulated, tabulate } from './tabulate.ts'

type Query = TrendTableQuery & VariableChoice
type Context = Scope & { signal?: AbortSignal }
type Column = TrendTable['trends'][number]

const mostTrends = 1000
/** Of an answer in JSON, which is held whole. */
const mostRows = 50_000
const mostWarnings = 20
/** In seconds. Whatever a device's timeout, hours of consumption must not go into one unmarked. */
const longestSilence = 90 * 60

/** What a query asks for. */
interface Order {
  unit: Unit
  timeZone: string
  now: number
  periods: Period[]
  trends: Trend[]
  counter: boolean
}

/** A name without a trend would otherwise be missing from a sum unnoticed. */
async function assertTrended(
  scope: Scope,
  { variables = [], matching = [] }: Query,
): Promise<void> {
  const named = variables.length > 0 ? await chooseTrends(scope, { variables }) : []
  const known = new Set(named.map(({ fullVariable }) => nameKey(fullVariable)))
  const active = matching.length > 0 ? await chooseTrends(scope, {}) : []
  const names = [...named, ...active].map(({ fullVariable }) => fullVariable)
  const name =
    variables.find((one) => !known.has(nameKey(one))) ??
    matching.find((pattern) => !names.some(anyNameMatcher([pattern])))
  if (name !== undefined) throw errorOf('not-found', aboutTrendTables.noTrendOf({ name }))
}

async function orderOf(scope: Scope, query: Query): Promise<Order> {
  const { by: unit = 'day', counter = false } = query
  const calendar = {
    unit,
    timeZone: localeOf(await scope.project.fields()).timeZone,
    now: Date.now(),
  }
  const periods = periodsOf(query, calendar)
  await assertTrended(scope, query)
  const trends = await chooseTrends(scope, query)
  if (trends.length === 0) throw errorOf('not-found', aboutTrendTables.noTrends())
  if (trends.length > mostTrends) {
    throw errorOf('invalid', aboutTrendTables.manyTrends({ max: mostTrends, count: trends.length }))
  }
  return { ...calendar, periods, trends, counter }
}

async function readTrend(scope: Context, trend: Trend, order: Order): Promise<Tabulated> {
  const db = await openLive(scope)
  const key = { projectId: scope.project.id, code: trend.id }
  const source: Source = (range, suffices) =>
    readPieces(db, key, range, { suffices, signal: scope.signal })
  const gap = gapOf({ ...trend, timeout: Math.min(trend.timeout, longestSilence) })
  const spacing = { period: Math.round(trend.period * minute), gap }
  const terms = { ...order, spacing, missing: missingOf(trend.settings) }
  const { type } = trend.settings
  if (!order.counter || type === 'BOOL') return tabulate(source, terms)
  const upwards = await tabulate(source, { ...terms, dial: new Dial(type, 1) })
  // A negative scale may be there to turn a counter that counts down.
  const countsDown = !trend.scale.keepsOrder && (upwards.consumption?.drift ?? 0) < 0
  return countsDown ? tabulate(source, { ...terms, dial: new Dial(type, -1) }) : upwards
}

function warningsOf(trend: Trend, { sums, consumption }: Tabulated, order: Order): string[] {
  const { fullVariable: variable, period: minutes } = trend
  if (sums.every(({ count }) => count === 0)) return [aboutTrendTables.noSamples({ variable })]
  const warnings: string[] = []
  if (order.periods.some(({ from, to, partial }) => !partial && to - from < minutes * minute)) {
    warnings.push(aboutTrendTables.sparse({ variable, minutes }))
  }
  if (!consumption) {
    return order.counter ? [...warnings, aboutTrendTables.stateIsNoCounter({ variable })] : warnings
  }
  const { fallsOften, firstLeap, dial } = consumption
  if (fallsOften) warnings.push(aboutTrendTables.fallsOften({ variable }))
  if (firstLeap) {
    const { time: at } = firstLeap
    const time = localTimeText(at, new UtcOffsets(order.timeZone).at(at)).slice(0, 16)
    const from = shown(dial.rawOf(firstLeap.from), trend)
    const to = shown(dial.rawOf(firstLeap.to), trend)
    warnings.push(aboutTrendTables.leapt({ variable, from, to, time }))
  }
  return warnings
}

function columnOf(trend: Trend, tabulated: Tabulated, { periods }: Order): Column {
  return {
    code: trend.id,
    variable: trend.fullVariable,
    description: trend.shortUserDesc || trend.longUserDesc,
    unit: trend.phUnit,
    isState: trend.settings.type === 'BOOL' && trend.scale.isPlain,
    ...figuresOf(tabulated, periods, trend.scale),
  }
}

export async function readTable(scope: Context, query: Query): Promise<TrendTable> {
  const order = await orderOf(scope, query)
  const { unit: by, timeZone, periods } = order
  const count = order.trends.length * periods.length
  if (count > mostRows)
    throw errorOf('invalid', aboutTrendTables.manyRows({ count, max: mostRows }))
  const trends: Column[] = []
  const warnings: string[] = []
  for (const trend of order.trends) {
    const tabulated = await readTrend(scope, trend, order)
    trends.push(columnOf(trend, tabulated, order))
    warnings.push(...warningsOf(trend, tabulated, order))
  }
  const more = warnings.splice(mostWarnings).length
  if (more > 0) warnings.push(aboutTrendTables.moreWarnings({ count: more }))
  const dated = periods.map((one) => ({ ...one, from: new Date(one.from), to: new Date(one.to) }))
  return { by, timeZone, periods: dated, trends, warnings }
}

interface Line {
  period: Period
  trend: Column
  figures: TrendFigures
}

function csvColumns(counter: boolean): CsvColumns<Line> {
  return {
    from: { time: ({ period }) => period.from, toSeconds: true },
    to: { time: ({ period }) => period.to, toSeconds: true },
    period: ({ period }) => period.label,
    partial: ({ period }) => period.partial,
    variable: ({ trend }) => trend.variable,
    lowest: ({ figures }) => figures.lowest,
    highest: ({ figures }) => figures.highest,
    mean: ({ figures }) => figures.mean,
    unit: ({ trend }) => trend.unit,
    count: ({ figures }) => figures.count,
    coverage: ({ figures }) => figures.coverage,
    ...(counter && {
      consumption: ({ figures }: Line) => figures.consumption,
      fromGaps: ({ figures }: Line) => figures.fromGaps,
      marks: ({ figures }: Line) => figures.marks.join(' '),
    }),
  }
}

/** It has no totals, which a sum in a spreadsheet would count again. */
export async function exportTable(
  scope: Context,
  query: Query & CsvChoice,
): Promise<AsyncIterable<Uint8Array>> {
  const order = await orderOf(scope, query)
  async function* pages(): AsyncGenerator<Line[]> {
    for (const one of order.trends) {
      const trend = columnOf(one, await readTrend(scope, one, order), order)
      const lines = order.periods.flatMap((period, index) => {
        const figures = trend.rows[index]
        return figures ? { period, trend, figures } : []
      })
      for (const some of inBatches(lines, 500)) {
        await breathe(scope.signal)
        yield some
      }
    }
  }
  return csvOf(csvColumns(order.counter), pages(), await formOf(scope, query))
}
