import { defineCommand } from '../../framework/command.ts'
import { plural } from '../../output/text.ts'
import { acknowledgedText } from './acting.ts'
import { alarmArguments, chooseAlarms, choosingOptions, idsOf, listChosen } from './choose.ts'

export default defineCommand({
  summary: 'Acknowledge alarms',
  aliases: ['acknowledge'],
  json: true,
  arguments: alarmArguments,
  options: {
    comment: {
      short: 'm',
      value: 'TEXT',
      description: 'What was found or will be done, for the history',
    },
    ...choosingOptions,
  },
  examples: [
    'velin alarm ack BOILERS.K2.FAULT',
    'velin alarm ack 12 WELL',
    "velin alarm ack --device 'PS*' --exclude '*.FLOOD'",
    'velin alarm ack --all',
    'velin alarm ack -l district=East --priority low --comment "Power cut"',
  ],
  async run(context, input) {
    const { client } = await context.project()
    await context.require('alarms.acknowledge', 'acknowledge alarms')
    const { comment } = input
    if (comment) await context.require('alarmLevels', 'keep a comment')
    const chosen = await chooseAlarms(context, client, input)
    if (input.dryRun) return listChosen(context, chosen)
    const result = await client.alarms.acknowledge({ alarmIds: idsOf(chosen), comment })
    const missed = chosen.length - result.changed
    if (comment && missed > 0) {
      const alarms = plural(missed, 'alarm')
      context.output.warn(`The comment was not kept for ${alarms} that awaited no acknowledgement.`)
    }
    await context.output.done(acknowledgedText(result.changed), result)
  },
})
