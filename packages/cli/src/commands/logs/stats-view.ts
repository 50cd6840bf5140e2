import { explainLogFields, type LogGroup, type LogStats } from '@velin/sdk'
import { formatCount } from '@velin/sdk/internal'
import { type BarPart, barTable } from '../../output/bars.ts'
import { type Colors, paint } from '../../output/colors.ts'
import type { Column } from '../../output/columns.ts'
import { formatTime } from '../../output/time.ts'

export const groupings = ['code', 'device', 'level', 'hour'] as const
export type Grouping = (typeof groupings)[number]

/** What a group's code means, if it is one of ours. */
export function explanationOf({ code, via = '' }: LogGroup): string | undefined {
  return code === undefined ? undefined : explainLogFields({ code, via })?.name
}

const keyColumns: Record<Grouping, Column<LogGroup>[]> = {
  code: [
    { header: 'Code', value: ({ code }) => code, align: 'right' },
    { header: 'Meaning', value: explanationOf },
  ],
  device: [
    { header: 'Device', value: ({ device }) => device },
    { header: 'Project', value: ({ project }) => project },
  ],
  level: [{ header: 'Level', value: ({ level }) => level }],
  hour: [{ header: 'Hour', value: ({ start }) => start }],
}

/** The columns of a pipe. */
export function statsColumns(by: Grouping): Column<LogGroup>[] {
  return [
    ...keyColumns[by],
    { header: 'Count', value: ({ count }) => count },
    { header: 'Lines', value: ({ lines }) => lines },
  ]
}

const looks = [
  { name: 'error', mark: '█', tone: 'bad' },
  { name: 'warn', mark: '▒', tone: 'warning' },
  { name: 'other', mark: '░', tone: undefined },
] as const

function partsOf({ count, levels: { error, warn } }: LogGroup): BarPart[] {
  const amounts = { error, warn, other: count - error - warn }
  return looks.map((look) => ({ ...look, amount: amounts[look.name] }))
}

/** The table of a terminal. It has a column of lines only if some line stands for many. */
export function statsTable(
  groups: LogGroup[],
  by: Grouping,
  screen: { width: number; colors: Colors },
): string[] {
  const numbers = (header: string, key: 'count' | 'lines'): Column<LogGroup> => ({
    header,
    value: (group) => group[key],
    tone: (group) => (group[key] === 0 ? 'muted' : undefined),
    align: 'right',
  })
  const differs = groups.some(({ count, lines }) => count !== lines)
  const columns = [
    ...keyColumns[by],
    numbers('Count', 'count'),
    ...(differs ? [numbers('Lines', 'lines')] : []),
  ]
  const legend = looks
    .map(({ name, mark, tone }) => `${paint(screen.colors, tone, mark)} ${name}`)
    .join(' ')
  return barTable(groups, columns, { partsOf, legend }, screen)
}

const linesText = (lines: number): string =>
  `${formatCount(lines, 'en')} ${lines === 1 ? 'line' : 'lines'}`

/** What was counted, and where. */
export function summaryOf(
  { files, total, first, last, without }: LogStats,
  by: Grouping,
): string[] {
  const place =
    files.length > 1 ? `${files.length} files, ${files[0]} to ${files.at(-1)}` : files.join()
  if (total.lines === 0) return [`No line matches in ${place}.`]
  const lacking = `${without.lines === 1 ? 'has' : 'have'} no ${by === 'hour' ? 'time' : by}`
  const others = without.lines > 0 ? ` ${formatCount(without.lines, 'en')} ${lacking}.` : ''
  const span = first && last ? [`From ${formatTime(first)} to ${formatTime(last)}.`] : []
  return [`${linesText(total.lines)} in ${place}.${others}`, ...span]
}

/** What the rows leave out, which a pipe's reader is told too. */
export function omissionsOf(stats: LogStats, by: Grouping, since: Date | undefined): string[] {
  const { rest, skipsEmpty, begins } = stats
  const others = by === 'hour' ? 'other hours' : `other ${by}s`
  const notes = [
    rest.lines > 0 && `Not shown: ${linesText(rest.lines)} of ${others}. Raise --limit for more.`,
    skipsEmpty && 'Hours with no line are left out, since they would not fit --limit.',
    since && begins && begins > since && `The logs that were read begin at ${formatTime(begins)}.`,
  ]
  return notes.filter((note) => typeof note === 'string')
}
