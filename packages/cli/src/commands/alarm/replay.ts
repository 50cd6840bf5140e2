import type { ReplayQuery } from '@velin/sdk'
import { conditionKeys, rowsOfSection, variableRows } from '@velin/sdk/internal'
import { patternArgument } from '../../definitions/change.ts'
import { chooseVariables, variableOptions } from '../../definitions/choose.ts'
import { fieldOptions, givenFields } from '../../fields/options.ts'
import { defineCommand } from '../../framework/command.ts'
import { CommandError } from '../../framework/exit.ts'
import { count } from '../../framework/parsers.ts'
import { rangeOptions } from './history-listing.ts'
import { printReplay } from './replay-view.ts'

const rows = [
  ...conditionKeys.flatMap((key) => variableRows.filter((row) => row.key === key)),
  ...rowsOfSection('scale').filter(({ key }) => key !== 'phUnit'),
]
const mostEpisodes = 5000

function episodeCount(text: string): number {
  if (count(text) <= mostEpisodes) return count(text)
  throw new Error(`Give at most ${mostEpisodes}.`)
}

export default defineCommand({
  summary: 'Count the alarms that other limits would have raised',
  description: `It runs today's settings and the given ones over the samples of each variable's
    trend, through the code that judges live values, and changes nothing. It cannot see what
    happened between two samples. A variable need not have an alarm yet. It fails if none of the
    variables has samples.`,
  arguments: patternArgument,
  options: {
    ...fieldOptions(rows),
    since: { ...rangeOptions.since, shownDefault: '30 days before --until' },
    until: rangeOptions.until,
    ...variableOptions,
    episodes: {
      value: 'COUNT',
      preset: '20',
      parse: episodeCount,
      description: 'List when each would have been in alarm: the latest 20 times, or so many',
    },
  },
  json: true,
  examples: [
    'velin alarm replay WELL.TANK.LEVEL --above 4.6 --since 30d',
    "velin alarm replay '*.PIPE.PRESSURE' --below 2 --deadband 0.2 --delay 5m",
    'velin alarm replay WELL.TANK.LEVEL --high-high none --episodes',
  ],
  async run(context, input) {
    const { pattern: matching, selector, exclude, since: from, until: to, episodes } = input
    const { client } = await context.project()
    await context.require('alarms.replay', 'replay alarms')
    const choice = { matching, selector, exclude }
    const chosen = await chooseVariables(context, client, choice, { kind: 'alarm' })
    const proposed: ReplayQuery['proposed'] = givenFields(rows, input)
    const replay = await client.alarms.replay({ ...chosen?.query, from, to, proposed, episodes })
    for (const warning of replay.warnings) context.output.warn(warning)
    const lacks = replay.alarms.filter(({ proposed }) => !proposed).map(({ lack }) => lack)
    if (lacks.length < replay.alarms.length) return printReplay(context.output, replay, episodes)
    const hint = lacks.includes('noTrend') ? 'velin trend add PATTERN' : undefined
    throw new CommandError(replay.summary, { code: 'not-found', hint })
  },
})
