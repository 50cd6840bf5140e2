import { matchDefinitions, type VelinClient } from '@velin/sdk'
import { anyNameMatcher, featureOfChoice } from '@velin/sdk/internal'
import {
  arePlain,
  chooseVariables,
  deviceOption,
  variableOptions,
} from '../../definitions/choose.ts'
import { listNamed } from '../../definitions/names.ts'
import { defineCommand } from '../../framework/command.ts'
import { count } from '../../framework/parsers.ts'
import type { Output } from '../../output/output.ts'
import { csvFormOf, csvOption, printCsv, rangeOptions } from '../alarm/history-listing.ts'

/** Among several names, one that has no trend would go unnoticed. */
async function warnOfUntrended(
  output: Output,
  client: VelinClient,
  names: string[],
  takesUnticked: boolean,
): Promise<void> {
  const trends = (await client.definitions.listTrends()).filter(
    (one) => takesUnticked || one.active,
  )
  for (const name of names) {
    const fits = anyNameMatcher([name])
    if (!trends.some(({ fullVariable }) => fits(fullVariable)))
      output.warn(`"${name}" has no trend.`)
  }
}

export default defineCommand({
  summary: 'List the samples of trends',
  description:
    'By default the last day of every active trend. A long range is thinned and keeps its peaks, ' +
    'and a row with no value marks a gap. CSV is never thinned.',
  json: true,
  arguments: {
    variable: {
      description: 'Only these, by full names or shortnames in which * and ? match',
      many: true,
      optional: true,
    },
  },
  options: {
    preset: { value: 'NAME', description: "Only this preset's trends" },
    ...deviceOption,
    ...variableOptions,
    ...rangeOptions,
    points: {
      value: 'COUNT',
      parse: count,
      default: '200',
      description: 'Thin a trend to so many',
    },
    ...csvOption,
  },
  examples: [
    'velin trend history BOILERS.K1.FLOW_TEMP --since 2h',
    "velin trend history '*.WELL.LEVEL' -l district=East --since 7d --csv",
    'velin trend history --preset Boilers --since 30d --csv --european > boilers.csv',
  ],
  async run(context, { variable, preset, since, until, points, csv, european, ...choice }) {
    const { output } = context
    const { client } = await context.project()
    await context.require('trends.read', 'show trends')
    const form = await csvFormOf(context, { csv, european })
    const wasRecorded = async (_: unknown, name: string): Promise<boolean> =>
      matchDefinitions(await client.definitions.listTrends(), [name]).length > 0
    const terms = { kind: 'trend', past: { isHistory: true, wasRecorded } } as const
    const chosen = await chooseVariables(context, client, { ...choice, matching: variable }, terms)
    const { matching: names = [] } = chosen?.query ?? {}
    // A plain name also finds a trend that was unticked, and adds it to a preset's.
    const [variables, matching] = chosen && arePlain(chosen) ? [names, []] : [[], names]
    const narrowed = { ...chosen?.query, matching }
    if (featureOfChoice(narrowed)) {
      await context.require('choices', 'choose trends by labels or patterns')
    }
    const filter = { ...narrowed, variables, presetName: preset, from: since, to: until }
    if (names.length > 0) await warnOfUntrended(output, client, names, variables.length > 0)
    const isNamed = chosen !== undefined || preset !== undefined
    if (form)
      return printCsv(output, () => client.trends.exportCsv({ ...filter, ...form }), isNamed)
    const trends = await client.trends.read({ ...filter, points })
    const rows = trends.flatMap(({ variable, unit, times, values }) =>
      times.map((time, index) => ({ variable, time: new Date(time), value: values[index], unit })),
    )
    await listNamed(
      output,
      rows,
      [
        { header: 'Variable', value: (row) => row.variable },
        { header: 'Time', value: (row) => row.time },
        { header: 'Value', value: (row) => row.value, align: 'right' },
        { header: 'Unit', value: (row) => row.unit },
      ],
      {
        empty:
          trends.length > 0
            ? 'Nothing was recorded.'
            : 'There is no such trend. See: velin trend list',
        isNamed,
      },
    )
    if (trends.some(({ thinned }) => thinned)) output.note('Thinned. --csv gives every sample.')
  },
})
