import type { AlarmHistoryFilter, AlarmHistoryQuery, AlarmLogEntry } from '@velin/sdk'
import { defineCommand } from '../../framework/command.ts'
import { historyOptions, printHistory } from './history-listing.ts'

function toneOf({ change }: AlarmLogEntry): 'bad' | 'warning' | undefined {
  if (change === 'gap') return 'warning'
  return change === 'raised' ? 'bad' : undefined
}

export default defineCommand({
  summary: 'List what happened to alarms, newest first',
  json: true,
  options: {
    ...historyOptions,
    gaps: { description: 'Give every gap in the history in a pipe, JSON or CSV, as on a terminal' },
  },
  examples: [
    'velin alarm history --since 24h',
    'velin alarm history --search "boiler acknowledged"',
    'velin alarm history --since 30d --gaps --csv > alarms.csv',
  ],
  async run(context, input) {
    const { client } = await context.project()
    await context.require('alarms.history', 'show the alarm history')
    if (input.gaps) await context.require('historyGaps', 'show gaps')
    // Programs read pipes, JSON and CSV, and are given a new kind of entry only when they ask.
    const isForProgram = !context.output.isTerminal || context.output.isJson || input.csv
    const gaps = input.gaps || !isForProgram ? 'include' : undefined
    const calls = {
      history: (query: AlarmHistoryQuery) => client.alarms.history({ ...query, gaps }),
      exportCsv: (filter: AlarmHistoryFilter) => client.alarms.exportCsv({ ...filter, gaps }),
    }
    await printHistory(context, calls, input, [
      { header: 'Time', value: (entry) => entry.time },
      {
        header: 'Change',
        value: (entry) => entry.change,
        tone: toneOf,
      },
      { header: 'Alarm', value: (entry) => entry.variable ?? entry.device },
      { header: 'Description', value: (entry) => entry.description },
      { header: 'Value', value: (entry) => `${entry.value ?? ''} ${entry.unit}`.trim() },
      { header: 'By', value: (entry) => entry.by },
      { header: 'Note', value: (entry) => entry.note },
    ])
    if (gaps || !(await client.supports('historyGaps'))) return
    const range = { from: input.since, to: input.until }
    const [gap] = await client.alarms.history({ ...range, gaps: 'only', limit: 1 })
    if (gap) context.output.warn('The history has gaps in this range. Add --gaps to list them all.')
  },
})
