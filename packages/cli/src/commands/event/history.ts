import { defineCommand } from '../../framework/command.ts'
import { historyArguments, historyOptions, printHistory } from '../alarm/history-listing.ts'

export default defineCommand({
  summary: 'List the events that were recorded, newest first',
  json: true,
  arguments: historyArguments,
  options: historyOptions,
  examples: [
    'velin event history --device PUMPS --since 1h',
    'velin event history --since 30d --csv > events.csv',
  ],
  async run(context, input) {
    const { client } = await context.project()
    await context.require('events.history', 'show the event history')
    await printHistory(context, client.events, input, [
      { header: 'Time', value: (entry) => entry.time },
      { header: 'Variable', value: (entry) => entry.variable },
      { header: 'Description', value: (entry) => entry.description },
      { header: 'From', value: (entry) => entry.previous, align: 'right' },
      { header: 'To', value: (entry) => entry.value, align: 'right' },
      { header: 'Unit', value: (entry) => entry.unit },
    ])
  },
})
