import type { HistoryFilter, HistoryQuery } from '@velin/sdk'
import type { OptionValues } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { UsageError } from '../../framework/exit.ts'
import { count, pastTime } from '../../framework/parsers.ts'
import type { Column } from '../../output/columns.ts'
import type { Output } from '../../output/output.ts'

export const rangeOptions = {
  since: { value: 'TIME', parse: pastTime, description: 'From this time, or this long ago' },
  until: { value: 'TIME', parse: pastTime, description: 'Up to this time, or this long ago' },
} as const

export const csvOption = {
  csv: { description: 'Print everything in the range as CSV, oldest first' },
} as const

export const limitOption = {
  limit: {
    short: 'n',
    value: 'COUNT',
    parse: count,
    default: '100',
    description: 'The most to list',
  },
} as const

export const searchOption = {
  search: { value: 'WORDS', description: 'Only what holds all these words, in any case' },
} as const

/** An older server would ignore a search, and answer with everything. */
export async function requireSearch(context: Context, search: string | undefined): Promise<void> {
  if (search) await context.require('historySearch', 'search')
}

/** The options of `alarm history` and `event history`. */
export const historyOptions = {
  ...rangeOptions,
  device: { value: 'NAME', description: 'Only this device' },
  variable: { value: 'NAME', description: 'Only this variable, by its full name' },
  ...searchOption,
  ...limitOption,
  ...csvOption,
} as const

/** Copies an export to standard output as it arrives. */
export async function printCsv(output: Output, download: () => Promise<Response>): Promise<void> {
  if (output.isJson) throw new UsageError('Give either --csv or --json.')
  for await (const chunk of (await download()).body ?? []) await output.write(chunk)
}

const pageSize = 5000

/** The newest entries, a page at a time. */
export async function readNewest<Entry extends { id: number }>(
  limit: number,
  readPage: (page: { limit: number; before?: number }) => Promise<Entry[]>,
): Promise<Entry[]> {
  const entries: Entry[] = []
  while (entries.length < limit) {
    const size = Math.min(pageSize, limit - entries.length)
    const page = await readPage({ limit: size, before: entries.at(-1)?.id })
    entries.push(...page)
    if (page.length < size) break
  }
  return entries
}

interface History<Entry> {
  history(query: HistoryQuery): Promise<Entry[]>
  exportCsv(filter: HistoryFilter): Promise<Response>
}

export async function printHistory<Entry extends { id: number }>(
  context: Context,
  calls: History<Entry>,
  { since, until, device, variable, search, limit, csv }: OptionValues<typeof historyOptions>,
  columns: Column<Entry>[],
): Promise<void> {
  const { output } = context
  await requireSearch(context, search)
  const filter = { from: since, to: until, device, variable, search }
  if (csv) return printCsv(output, () => calls.exportCsv(filter))
  const entries = await readNewest(limit, (page) => calls.history({ ...filter, ...page }))
  await output.list(entries, columns, search ? 'Nothing matches.' : 'Nothing was recorded.')
}
