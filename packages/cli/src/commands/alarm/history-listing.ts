import type { HistoryFilter, HistoryQuery, VariableChoice } from '@velin/sdk'
import { featureOfChoice, isPattern } from '@velin/sdk/internal'
import { chooseVariables, deviceOption, variableOptions } from '../../definitions/choose.ts'
import { type Kind, listNamed } from '../../definitions/names.ts'
import type { OptionValues } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { UsageError } from '../../framework/exit.ts'
import { count, pastTime } from '../../framework/parsers.ts'
import type { Column } from '../../output/columns.ts'
import type { Output } from '../../output/output.ts'
import { type Narrowing, type Passes, testOf } from './narrowing.ts'

export const rangeOptions = {
  since: { value: 'TIME', parse: pastTime, description: 'From this time, or this long ago' },
  until: { value: 'TIME', parse: pastTime, description: 'Up to this time, or this long ago' },
} as const

export const csvOption = {
  csv: { description: 'Print everything in the range as CSV, oldest first' },
  european: {
    description: "A CSV for a European spreadsheet: semicolons, decimal commas, the project's time",
  },
} as const

/** What `csvOption` adds to an export's query. Undefined when no CSV is asked for. */
export async function csvFormOf(
  context: Context,
  { csv, european }: OptionValues<typeof csvOption>,
): Promise<{ european?: true } | undefined> {
  if (!european) return csv ? {} : undefined
  if (context.output.isJson) throw new UsageError('Give either --european or --json.')
  await context.require('europeanCsv', 'write a CSV for a European spreadsheet')
  return { european }
}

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

export const historyArguments = {
  pattern: {
    description: 'Only these devices and variables, by names in which * and ? match',
    many: true,
    optional: true,
  },
} as const

/** The options of `alarm history` and `event history`. */
export const historyOptions = {
  ...rangeOptions,
  ...deviceOption,
  variable: { value: 'NAME', many: true, description: 'Only this variable, by its full name' },
  ...variableOptions,
  ...searchOption,
  ...limitOption,
  ...csvOption,
} as const

/** Copies an export to standard output as it arrives. Of what `isNamed`, a bare heading is remarked. */
export async function printCsv(
  output: Output,
  download: () => Promise<Response>,
  isNamed = false,
): Promise<void> {
  if (output.isJson) throw new UsageError('Give either --csv or --json.')
  let lines = 0
  for await (const chunk of (await download()).body ?? []) {
    if (lines < 2) lines += chunk.filter((byte: number) => byte === 0x0a).length
    await output.write(chunk)
  }
  if (isNamed && lines < 2) output.note('Nothing was recorded.')
}

const pageSize = 5000

/** The newest entries, or the newest of those that pass a test, a page at a time. */
export async function readNewest<Entry extends { id: number }>(
  limit: number,
  readPage: (page: { limit: number; before?: number }) => Promise<Entry[]>,
  passes?: (entry: Entry) => boolean,
): Promise<Entry[]> {
  const entries: Entry[] = []
  let before: number | undefined
  while (entries.length < limit) {
    const size = passes ? pageSize : Math.min(pageSize, limit - entries.length)
    const page = await readPage({ limit: size, before })
    before = page.at(-1)?.id
    entries.push(...(passes ? page.filter(passes) : page))
    if (page.length < size) break
  }
  return entries.slice(0, limit)
}

interface History<Entry> {
  history(query: HistoryQuery & VariableChoice): Promise<Entry[]>
  exportCsv(filter: HistoryFilter & VariableChoice & { european?: boolean }): Promise<Response>
}

/** The one plain name among some, which every server can look for, and by its index. */
function onlyPlain([name, ...others]: readonly string[] = []): string | undefined {
  return name === undefined || others.length > 0 || isPattern(name) ? undefined : name
}

export async function printHistory<
  Entry extends { id: number; gap?: unknown } & Parameters<Passes>[0],
>(
  context: Context,
  calls: History<Entry>,
  input: OptionValues<typeof historyOptions> & Narrowing & { pattern: string[] },
  columns: Column<Entry>[],
): Promise<void> {
  const { output } = context
  const { since, until, search, limit, priority } = input
  const csv = await csvFormOf(context, input)
  if (csv && priority)
    throw new UsageError('A CSV is not narrowed by priority.', '--json, or --levels')
  await requireSearch(context, search)
  const { client } = await context.project()
  const matching = [...input.pattern, ...input.variable]
  const wasRecorded = async (kind: Kind, name: string): Promise<boolean> => {
    const filter = kind === 'device' || !name.includes('.') ? { device: name } : { variable: name }
    const entries = await calls.history({ ...filter, limit: 100 })
    return entries.some(({ gap }) => gap === undefined)
  }
  const past = { isHistory: true, wasRecorded }
  const chosen = await chooseVariables(context, client, { ...input, matching }, { past })
  const device = onlyPlain(chosen?.query.devices)
  // A shortname, also one that is gone, stands for all of its device's.
  const name = onlyPlain(chosen?.query.matching)
  const variable = name?.includes('.') ? name : undefined
  const choice = {
    ...chosen?.query,
    ...(device && { devices: [] }),
    ...(variable && { matching: [] }),
  }
  const isSiftedHere = featureOfChoice(choice) && !(await client.supports('choices'))
  if (csv && isSiftedHere) await context.require('choices', 'narrow a CSV by labels or patterns')
  const filter = { from: since, to: until, device, variable, search, ...(!isSiftedHere && choice) }
  if (csv)
    return printCsv(output, () => calls.exportCsv({ ...filter, ...csv }), chosen !== undefined)
  const isNarrowed = featureOfChoice(choice) || priority
  const passes = await testOf(context, isSiftedHere ? chosen?.has : undefined, priority)
  const entries = await readNewest(
    limit,
    (page) => calls.history({ ...filter, ...page }),
    // A gap may hide entries of any device and priority.
    passes && ((entry) => entry.gap !== undefined || passes(entry)),
  )
  const empty = search || isNarrowed ? 'Nothing matches.' : 'Nothing was recorded.'
  await listNamed(output, entries, columns, { empty, isNamed: chosen !== undefined })
  if (chosen && entries.length > 0 && entries.every(({ gap }) => gap)) output.note(empty)
}
