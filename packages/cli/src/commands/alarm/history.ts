import type { AlarmHistoryFilter, AlarmHistoryQuery, AlarmLogEntry } from '@velin/sdk'
import { defineCommand } from '../../framework/command.ts'
import type { Column } from '../../output/columns.ts'
import { withLocalTimes } from '../../output/time.ts'
import { limitColumn, pipedValue, priorityColumn, valueText } from './columns.ts'
import { historyArguments, historyOptions, printHistory } from './history-listing.ts'
import { narrowingOptions } from './narrowing.ts'

function toneOf({ change, exactChange, quiet }: AlarmLogEntry): 'bad' | 'warning' | undefined {
  if (change === 'gap') return 'warning'
  return change === 'raised' && !exactChange && !quiet ? 'bad' : undefined
}

function changeText({ change, exactChange, quiet }: AlarmLogEntry): string {
  return quiet && change !== 'shelved'
    ? `${exactChange ?? change}:${quiet}`
    : (exactChange ?? change)
}

/** A pipe keeps its fields, and its words for a change. A screen has what there is room for. */
function columnsFor(screenWidth: number | undefined): Column<AlarmLogEntry>[] {
  const from = (least: number, column: Column<AlarmLogEntry>): Column<AlarmLogEntry>[] =>
    (screenWidth ?? 0) >= least ? [column] : []
  return [
    { header: 'Time', value: (entry) => entry.time },
    { header: 'Change', value: screenWidth ? changeText : (entry) => entry.change, tone: toneOf },
    ...from(100, priorityColumn),
    { header: 'Alarm', value: (entry) => entry.variable ?? entry.device },
    { header: 'Description', value: (entry) => entry.description },
    { header: 'Value', value: screenWidth ? valueText : pipedValue },
    ...from(120, limitColumn),
    { header: 'By', value: (entry) => entry.by },
    {
      header: 'Note',
      value: ({ note, gap }) => (note && gap && screenWidth ? withLocalTimes(note) : note),
    },
  ]
}

const levelColumns = (['exactChange', 'level', 'priority', 'limit', 'quiet'] as const).map(
  (key): Column<AlarmLogEntry> => ({ header: key, value: (entry) => entry[key] }),
)

export default defineCommand({
  summary: 'List what happened to alarms, newest first',
  json: true,
  arguments: historyArguments,
  options: {
    ...historyOptions,
    priority: narrowingOptions.priority,
    gaps: { description: 'Give every gap in the history in a pipe, JSON or CSV, as on a terminal' },
    levels: { description: 'Add exactChange, level, priority, limit and quiet to a CSV or a pipe' },
  },
  examples: [
    'velin alarm history --since 24h',
    "velin alarm history '*.FAULT' -l district=East --exclude PS07",
    'velin alarm history --search "boiler acknowledged"',
    'velin alarm history --since 30d --gaps --csv > alarms.csv',
  ],
  async run(context, input) {
    const { client } = await context.project()
    await context.require('alarms.history', 'show the alarm history')
    if (input.gaps) await context.require('historyGaps', 'show gaps')
    if (input.levels) await context.require('alarmLevels', 'give levels and priorities')
    const levels = input.levels || undefined
    // Programs read pipes, JSON and CSV, and are given a new kind of entry only when they ask.
    const isCsv = input.csv || input.european
    const isForProgram = !context.output.isTerminal || context.output.isJson || isCsv
    const gaps = input.gaps || !isForProgram ? 'include' : undefined
    const calls = {
      history: (query: AlarmHistoryQuery) => client.alarms.history({ ...query, gaps }),
      exportCsv: (filter: AlarmHistoryFilter) =>
        client.alarms.exportCsv({ ...filter, gaps, levels }),
    }
    const screenWidth = isForProgram ? undefined : context.io.stdout.columns || 80
    const added = levels && isForProgram ? levelColumns : []
    await printHistory(context, calls, input, [...columnsFor(screenWidth), ...added])
    if (gaps || !(await client.supports('historyGaps'))) return
    const range = { from: input.since, to: input.until }
    const [gap] = await client.alarms.history({ ...range, gaps: 'only', limit: 1 })
    if (gap) context.output.warn('The history has gaps in this range. Add --gaps to list them all.')
  },
})
