import { defineCommand } from '../../framework/command.ts'
import { duration } from '../../framework/parsers.ts'
import { shelvedText, usualShelving } from './acting.ts'
import { alarmArguments, chooseAlarms, choosingOptions, idsOf, listChosen } from './choose.ts'

export default defineCommand({
  summary: 'Put alarms aside for at most 12 hours',
  description:
    'A shelved alarm notifies nobody. If it is on when the time is up, it comes back ' +
    'unacknowledged and is notified again. An alarm that is normal can be named too, ahead of ' +
    'planned work. Without a name, only active alarms are shelved.',
  json: true,
  arguments: alarmArguments,
  options: {
    for: { value: 'TIME', parse: duration, default: usualShelving, description: 'How long' },
    reason: { value: 'TEXT', description: 'Why, for the history' },
    ...choosingOptions,
  },
  examples: [
    'velin alarm shelve BOILERS.K2.FAULT --for 4h --reason "Burner service"',
    "velin alarm shelve '*.PUMP.*' -l district=East --for 8h --dry-run",
  ],
  async run(context, input) {
    const { client } = await context.project()
    await context.require('alarms.shelve', 'shelve alarms')
    const chosen = await chooseAlarms(context, client, input, { alsoNormal: true })
    if (input.dryRun) return listChosen(context, chosen)
    const alarmIds = idsOf(chosen)
    const minutes = input.for / 60_000
    const result = await client.alarms.shelve({ alarmIds, minutes, reason: input.reason })
    await context.output.done(shelvedText(result.changed, input.for), result)
  },
})
