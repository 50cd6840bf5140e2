import { isPattern } from '@velin/sdk/internal'
import {
  chooseVariables,
  deviceOption,
  variableOptions,
  warnOfUnlisted,
} from '../../definitions/choose.ts'
import { defineCommand } from '../../framework/command.ts'
import { count } from '../../framework/parsers.ts'
import { csvOption, printCsv, rangeOptions } from '../alarm/history-listing.ts'

export default defineCommand({
  summary: 'List the samples of trends',
  description:
    'By default the last day of every active trend. A long range is thinned and keeps its peaks, ' +
    'and a row with no value marks a gap. CSV is never thinned.',
  json: true,
  arguments: {
    variable: {
      description: 'Only these, by full names in which * and ? match',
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
    'velin trend history --preset Boilers --since 30d --csv > boilers.csv',
  ],
  async run(context, { variable, preset, since, until, points, csv, ...choice }) {
    const { output } = context
    const { client } = await context.project()
    await context.require('trends.read', 'show trends')
    // A plain name also finds a trend that was unticked, and adds it to a preset's.
    const [matching, variables] = variable.some(isPattern) ? [variable, []] : [[], variable]
    const chosen = await chooseVariables(
      context,
      client,
      { ...choice, matching },
      { kind: 'trend' },
    )
    if (chosen) await context.require('choices', 'choose trends by labels or patterns')
    const filter = { ...chosen?.query, variables, presetName: preset, from: since, to: until }
    if (csv) return printCsv(output, () => client.trends.exportCsv(filter))
    const trends = await client.trends.read({ ...filter, points })
    warnOfUnlisted(output, variables, trends)
    const rows = trends.flatMap(({ variable, unit, times, values }) =>
      times.map((time, index) => ({ variable, time: new Date(time), value: values[index], unit })),
    )
    await output.list(
      rows,
      [
        { header: 'Variable', value: (row) => row.variable },
        { header: 'Time', value: (row) => row.time },
        { header: 'Value', value: (row) => row.value, align: 'right' },
        { header: 'Unit', value: (row) => row.unit },
      ],
      trends.length > 0 ? 'Nothing was recorded.' : 'There is no such trend. See: velin trend list',
    )
    if (trends.some(({ thinned }) => thinned)) output.note('Thinned. --csv gives every sample.')
  },
})
