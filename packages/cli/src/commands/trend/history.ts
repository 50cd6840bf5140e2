import { matchDefinitions, type TrendMarks, type VelinClient } from '@velin/sdk'
import { anyNameMatcher, comparisons, featureOfChoice } from '@velin/sdk/internal'
import {
  arePlain,
  chooseVariables,
  deviceOption,
  variableOptions,
  variablesArgument,
} from '../../definitions/choose.ts'
import { listNamed } from '../../definitions/names.ts'
import { defineCommand } from '../../framework/command.ts'
import { UsageError } from '../../framework/exit.ts'
import { count } from '../../framework/parsers.ts'
import type { Output } from '../../output/output.ts'
import { csvFormOf, csvOption, printCsv, rangeOptions } from '../alarm/history-listing.ts'
import { type Earlier, periodText, readEarlier } from './earlier.ts'
import { leftOutTexts } from './marks.ts'
import { sampleColumns, sampleRows } from './sample-rows.ts'

const day = 86_400_000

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

function noteAdditions(output: Output, earlier?: Earlier, marks?: TrendMarks): void {
  if (earlier) {
    output.note(`Compared with ${periodText(earlier)}, by the calendar of ${earlier.timeZone}.`)
    if (earlier.trends.every(({ times }) => times.length === 0))
      output.warn('Nothing was recorded then.')
  }
  if (!marks) return
  if (marks.alarms.length + marks.changes.length === 0)
    output.note('There is no alarm or change of configuration to mark.')
  for (const text of leftOutTexts(marks)) output.warn(text)
}

export default defineCommand({
  summary: 'List the samples of trends',
  description:
    'By default the last day of every active trend. A long range is thinned and keeps its peaks, ' +
    'and a row with no value marks a gap. CSV is never thinned.',
  json: true,
  arguments: variablesArgument,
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
    compare: {
      value: 'PERIOD',
      choices: comparisons,
      description: 'Also list the period before, or the same one a day, week or year earlier',
    },
    marks: { description: 'Also list their alarms and changes of configuration' },
    ...csvOption,
  },
  examples: [
    'velin trend history BOILERS.K1.FLOW_TEMP --since 2h',
    'velin trend history BOILERS.K1.FLOW_TEMP --since 7d --compare year --marks',
    "velin trend history '*.WELL.LEVEL' -l district=East --since 7d --csv",
    'velin trend history --preset Boilers --since 30d --csv --european > boilers.csv',
  ],
  async run(context, input) {
    const { variable, preset, since, until, points, csv, european, compare, marks, ...choice } =
      input
    if ((csv || european) && (compare || marks)) {
      throw new UsageError(
        'CSV holds only the samples of one range, so it takes neither --compare nor --marks.',
      )
    }
    const { output } = context
    const { client } = await context.project()
    await context.require('trends.read', 'show trends')
    if (marks) await context.require('trends.marks', 'give the marks of trends')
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
    // What is read besides has to be of the very same range, also while the clock runs.
    const to = until?.getTime() ?? Math.ceil(client.clock.now()) + 1
    const range = { from: since?.getTime() ?? to - day, to }
    if (compare || marks) Object.assign(filter, { from: new Date(range.from), to: new Date(to) })
    const trends = await client.trends.read({ ...filter, points })
    const earlier =
      compare && (await readEarlier(client, { ...filter, points }, { range, by: compare }))
    const marked = marks ? await client.trends.marks(filter) : undefined
    const empty =
      trends.length > 0 ? 'Nothing was recorded.' : 'There is no such trend. See: velin trend list'
    await listNamed(output, sampleRows(trends, earlier, marked), sampleColumns(earlier, marked), {
      empty,
      isNamed,
    })
    if ([...trends, ...(earlier?.trends ?? [])].some(({ thinned }) => thinned))
      output.note('Thinned. --csv gives every sample.')
    noteAdditions(output, earlier, marked)
  },
})
