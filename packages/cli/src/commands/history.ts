import type { HistoryEntry } from '@velin/sdk'
import type { RecordKind } from '@velin/sdk/internal'
import { entryLines } from '../changes/entry-lines.ts'
import { differencesLines } from '../changes/plan-lines.ts'
import { revisionNumber } from '../changes/revision-number.ts'
import { defineCommand } from '../framework/command.ts'
import { UsageError } from '../framework/exit.ts'
import { count } from '../framework/parsers.ts'
import type { Output } from '../output/output.ts'

import { rangeOptions } from './alarm/history-listing.ts'

const pageSize = 200
const kinds = ['device', 'display', 'group', 'policy'] as const

/** In a list, records that gather into so many lines are all told. Others stop after the first. */
const listed = { wholeUpTo: 100, lines: 40, records: 20 }

function shortened(entry: HistoryEntry, { colors, isFull }: Output): HistoryEntry {
  const { differences, omitted } = entry
  const rest = differences.length - listed.records
  if (rest <= 0 || differencesLines(differences, colors, { isFull }).length <= listed.lines)
    return entry
  return { ...entry, differences: differences.slice(0, listed.records), omitted: omitted + rest }
}

function entryText(entry: HistoryEntry, output: Output): string {
  return `${entryLines(entry, output).join('\n')}\n`
}

/** Digits are an id, unless they come after `name:`. */
function recordOf(kind: RecordKind, reference: string) {
  const id = /^(?:id:)?(\d+)$/.exec(reference)?.[1]
  return id ? { kind, id: Number(id) } : { kind, name: reference.replace(/^name:/, '') }
}

export default defineCommand({
  summary: 'Show who changed what and when, newest first',
  section: 'Change safely',
  json: true,
  arguments: { revision: { description: 'Show this one change in full', optional: true } },
  options: {
    device: {
      value: 'NAME',
      description: 'Only this device, by id or name, even if deleted. * and ? match',
    },
    variable: {
      value: 'NAME',
      many: true,
      description:
        'Only what changed in this variable, by a full name that it has or had. * and ? match',
    },
    display: { value: 'NAME', description: 'Only this display, likewise' },
    group: { value: 'NAME', description: 'Only this group, likewise' },
    policy: { value: 'NAME', description: 'Only this policy, likewise' },
    author: { value: 'NAME', many: true, description: "Only this admin's changes. * and ? match" },
    ...rangeOptions,
    limit: { short: 'n', value: 'COUNT', parse: count, default: '20', description: 'How many' },
    before: { value: 'REVISION', parse: count, description: 'Start below this revision' },
  },
  examples: [
    'velin history',
    'velin history --device BOILERS -n 5',
    "velin history --variable 'PS*.WELL.LEVEL' --since 7d",
    'velin history --author engineer --since 02:00 --until 02:30',
    'velin history 42',
  ],
  async run(
    context,
    { revision, limit, before, variable: variables, author: authors, since, until, ...only },
  ) {
    const { output } = context
    const isOfSome = authors.length > 0 || since !== undefined || until !== undefined
    if (revision !== undefined && isOfSome) {
      throw new UsageError('One revision is not narrowed by --author, --since or --until.')
    }
    const [record, other] = kinds.flatMap((kind) => {
      const reference = only[kind]
      return reference === undefined ? [] : recordOf(kind, reference)
    })
    if (record && other) throw new UsageError(`Give --${record.kind} or --${other.kind}, not both.`)
    const { client } = await context.project()
    await context.require('history.list', 'keep history')
    if (only.group ?? only.policy) await context.require('groups.list', 'keep groups or policies')
    if (isOfSome || variables.length > 0) {
      await context.require('historyFilters', 'narrow history by variable, author or time')
    }
    const subject = { ...record, variables }
    const isAboutSome = record !== undefined || variables.length > 0
    if (revision !== undefined) {
      const entry = await client.history.get({ revision: revisionNumber(revision), ...subject })
      if (isAboutSome && entry.differences.length === 0) {
        output.note(`Revision ${entry.revision} changed nothing of that.`)
      }
      return output.isJson ? output.json(entry) : output.write(entryText(entry, output))
    }
    const entries: HistoryEntry[] = []
    while (entries.length < limit) {
      const page = await client.history.list({
        ...subject,
        authors,
        since,
        until,
        wholeUpTo: output.isJson ? undefined : listed.wholeUpTo,
        before: entries.at(-1)?.revision ?? before,
        limit: Math.min(limit - entries.length, pageSize),
      })
      entries.push(...page)
      if (page.length < pageSize) break
    }
    if (entries.length === 0) output.note('No change matches.')
    if (output.isJson) return output.json(entries)
    return output.write(
      entries.map((entry) => entryText(shortened(entry, output), output)).join('\n'),
    )
  },
})
