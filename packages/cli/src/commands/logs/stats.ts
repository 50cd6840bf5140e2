import { countLog, type LogStats, type LogStatsQuery } from '@velin/sdk'
import { aboutLogs, mostLogGroups } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { count } from '../../framework/parsers.ts'
import { fileArgument, filterOf, filterOptions } from './filter-options.ts'
import {
  explanationOf,
  groupings,
  omissionsOf,
  statsColumns,
  statsTable,
  summaryOf,
} from './stats-view.ts'

/** With its heading and the lines below, this many fit a terminal of 24 rows. */
const rowsOnTerminal = 18

function rowCount(text: string): number {
  const rows = count(text)
  if (rows < 1 || rows > mostLogGroups) throw new Error(`Give from 1 to ${mostLogGroups} rows.`)
  return rows
}

async function countWithProgress(
  { client, output, signal }: Context,
  query: LogStatsQuery,
): Promise<LogStats> {
  const progress = await output.progress({ label: 'Counting' })
  const onProgress = (share: number): void => progress.update({ done: share, total: 1 })
  try {
    return await countLog(client, query, { signal, onProgress })
  } finally {
    progress.stop()
  }
}

export default defineCommand({
  summary: 'Count log lines by code, device, level or hour',
  description: [
    'It reads the files and takes the filters of velin logs tail. The server does the counting, so a log of any size is quick.',
    'In a flood the server writes one line with count=N for N refusals, and that line counts as N. A pipe gets the key, the count and the number of lines.',
  ].join('\n\n'),
  json: true,
  arguments: fileArgument,
  options: {
    by: { value: 'WHAT', choices: groupings, description: 'What to count by (default: code)' },
    limit: {
      value: 'COUNT',
      parse: rowCount,
      description: `At most this many rows (default: ${mostLogGroups}, or ${rowsOnTerminal} codes or devices on a terminal)`,
    },
    ...filterOptions,
  },
  examples: [
    'velin logs stats',
    '# Whose datagrams have the wrong etalon?',
    'velin logs stats --by device --code -2 --since 8h',
    '# When did it begin?',
    'velin logs stats --by hour --device PS17 --since 2d',
    'velin logs stats --by level --all-files --json',
  ],
  async run(context, input) {
    const { output } = context
    const { by = 'code', file } = input
    const isDrawn = output.isTerminal && !output.isJson
    const limit = input.limit ?? (isDrawn && by !== 'hour' ? rowsOnTerminal : mostLogGroups)
    const filter = await filterOf(context, input)
    const stats = await countWithProgress(context, { ...filter, file, by, limit })
    if (stats.unread.length > 0) output.warn(aboutLogs.unread({ files: stats.unread.join(', ') }))
    if (output.isJson) {
      const groups = stats.groups.map((group) => ({ ...group, explanation: explanationOf(group) }))
      return output.json({ by, ...stats, groups })
    }
    if (!isDrawn) await output.list(stats.groups, statsColumns(by))
    else if (stats.groups.length > 0) {
      const screen = { width: context.io.stdout.columns || 80, colors: output.colors }
      await output.write(`${statsTable(stats.groups, by, screen).join('\n')}\n`)
    }
    const summary = isDrawn || stats.groups.length === 0 ? summaryOf(stats, by) : []
    for (const note of [...summary, ...omissionsOf(stats, by, filter.since)]) output.note(note)
  },
})
