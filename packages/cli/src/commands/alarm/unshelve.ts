import { defineCommand } from '../../framework/command.ts'
import { stillOnWarning, unshelvedText } from './acting.ts'
import { alarmArguments, chooseAlarms, choosingOptions, idsOf, listChosen } from './choose.ts'

export default defineCommand({
  summary: 'Take alarms off the shelf before their time',
  json: true,
  arguments: alarmArguments,
  options: choosingOptions,
  examples: ['velin alarm unshelve BOILERS.K2.FAULT'],
  async run(context, input) {
    const { client } = await context.project()
    await context.require('alarms.unshelve', 'shelve alarms')
    const chosen = await chooseAlarms(context, client, input)
    if (input.dryRun) return listChosen(context, chosen)
    const result = await client.alarms.unshelve({ alarmIds: idsOf(chosen) })
    const warning = stillOnWarning(chosen)
    if (warning) context.output.warn(warning)
    await context.output.done(unshelvedText(result.changed), result)
  },
})
