import {
  matchDefinitions,
  type TrendFigures,
  type TrendTable,
  type TrendTableQuery,
} from '@velin/sdk'
import {
  arePlain,
  chooseVariables,
  deviceOption,
  variableOptions,
  variablesArgument,
} from '../../definitions/choose.ts'
import { defineCommand } from '../../framework/command.ts'
import type { Column } from '../../output/columns.ts'
import type { Output } from '../../output/output.ts'
import { csvFormOf, csvOption, printCsv, rangeOptions } from '../alarm/history-listing.ts'
import { momentAt, type ProjectTime, pastProjectTime } from '../group/times.ts'

interface Line extends TrendFigures {
  trend: TrendTable['trends'][number]
  label: string
  partial: boolean
}

function unitOf(text: string): TrendTableQuery['by'] {
  if (text === 'hour' || text === 'day' || text === 'month') return text
  throw new Error('Give hour, day or month.')
}

/** Rounded down, so that 100% is all of it. */
const percent = (share: number): string => `${Math.floor(share * 1000 + 1e-6) / 10}%`

function columnsOf({ isTerminal }: Output, counter: boolean): Column<Line>[] {
  const right = (header: string, value: Column<Line>['value']): Column<Line> => ({
    header,
    value,
    align: 'right',
  })

  function meanOf({ mean, trend }: Line): number | string | null {
    if (mean === null || !isTerminal) return mean
    if (trend.isState) return `on ${percent(mean)}`
    return Math.abs(mean) < 1 ? Number(mean.toPrecision(3)) : Number(mean.toFixed(3))
  }

  function notesOf({ partial, marks, fromGaps }: Line): string[] {
    const words = marks.map((mark) => (mark === 'gap' && isTerminal ? `gap (${fromGaps})` : mark))
    return partial ? ['partial', ...words] : words
  }

  return [
    { header: 'Variable', value: ({ trend }) => trend.variable },
    { header: 'Period', value: ({ label }) => label },
    ...(counter ? [right('Consumption', ({ consumption }) => consumption)] : []),
    right('Lowest', ({ lowest }) => lowest),
    right('Highest', ({ highest }) => highest),
    right('Mean', meanOf),
    { header: 'Unit', value: ({ trend }) => trend.unit },
    right('Samples', ({ count }) => count),
    right('Covered', ({ coverage }) => (isTerminal ? percent(coverage) : coverage)),
    { header: 'Notes', value: notesOf },
  ]
}

/** A pipe gets no totals, which a sum of its lines would count again. */
function linesOf({ periods, trends }: TrendTable, withTotals: boolean): Line[] {
  return trends.flatMap((trend) => {
    const lines = periods.flatMap(({ label, partial }, index) => {
      const figures = trend.rows[index]
      return figures ? { ...figures, trend, label, partial } : []
    })
    const total = { ...trend.total, trend, label: 'Total', partial: false }
    return withTotals && lines.length > 1 ? [...lines, total] : lines
  })
}

export default defineCommand({
  summary: 'Sum trends up by the hour, day or month',
  description:
    'It gives the lowest, the highest and the mean sample, and how much of each period has samples. ' +
    "Periods, and times without a zone, go by the project's clock. The mean of a state is the " +
    'share of the time that it was on.',
  json: true,
  arguments: variablesArgument,
  options: {
    by: { value: 'PERIOD', parse: unitOf, default: 'day', description: 'hour, day or month' },
    counter: { description: 'These are counters: add their consumption' },
    preset: { value: 'NAME', description: "Only this preset's trends" },
    ...deviceOption,
    ...variableOptions,
    since: {
      ...rangeOptions.since,
      parse: pastProjectTime,
      shownDefault: 'the last 24 hours, 31 days or 12 months',
    },
    until: { ...rangeOptions.until, parse: pastProjectTime },
    ...csvOption,
  },
  examples: [
    'velin trend table BOILERS.K1.FLOW_TEMP --by hour',
    "velin trend table '*.METER.TOTAL' -l district=East --counter --by month",
    'velin trend table --preset Meters --counter --since 2026-03-01 --until 2026-04-01 --european',
  ],
  async run(context, input) {
    const { variable, by, counter, preset, since, until, selector, device, exclude } = input
    const { output } = context
    const { client } = await context.project()
    await context.require('trends.table', 'make tables of trends')
    const csv = await csvFormOf(context, input)
    const wasRecorded = async (_: unknown, name: string): Promise<boolean> =>
      matchDefinitions(await client.definitions.listTrends(), [name]).length > 0
    const past = { isHistory: true, wasRecorded }
    const choice = { selector, device, exclude, matching: variable }
    const chosen = await chooseVariables(context, client, choice, { kind: 'trend', past })
    const { matching: names = [] } = chosen?.query ?? {}
    // A plain name also finds a trend that was unticked, and adds it to a preset's.
    const named = chosen && arePlain(chosen) ? { variables: names, matching: [] } : {}
    const isOnClock = [since, until].some((time) => typeof time === 'number')
    const timeZone = isOnClock ? (await client.locale.get()).timeZone : 'UTC'
    const dateOf = (time: ProjectTime | undefined): Date | undefined =>
      time === undefined ? undefined : new Date(momentAt(client, time, timeZone))
    const range = { from: dateOf(since), to: dateOf(until) }
    const query = { ...chosen?.query, ...named, ...range, presetName: preset, by, counter }
    if (csv) return printCsv(output, () => client.trends.exportTable({ ...query, ...csv }))
    const table = await client.trends.table(query)
    if (output.isJson) await output.json(table)
    else await output.list(linesOf(table, output.isTerminal), columnsOf(output, counter))
    if (output.isTerminal && !output.isJson) output.note(`Periods go by ${table.timeZone}.`)
    for (const warning of table.warnings) output.warn(warning)
  },
})
