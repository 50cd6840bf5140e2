import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import {
  importTrends,
  isVelinError,
  type NamedFile,
  packSampleFile,
  type TrendImport,
  type TrendImportOptions,
  type VelinClient,
} from '@velin/sdk'
import { PartlyRefusedError } from '@velin/sdk/internal'
import { standardInput } from '../../disk/input.ts'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { UsageError } from '../../framework/exit.ts'
import { pulledFrom } from '../../framework/streaming-fetch.ts'
import type { Column } from '../../output/columns.ts'
import { plural } from '../../output/text.ts'

const columns: Column<TrendImport['trends'][number]>[] = [
  { header: 'Variable', value: ({ variable }) => variable },
  { header: 'From', value: ({ from }) => from },
  { header: 'To', value: ({ to }) => to },
  { header: 'New', value: ({ added }) => added },
  { header: 'Same', value: ({ same }) => same },
  { header: 'Different', value: ({ different }) => different },
]

async function pack(
  { output, io }: Context,
  client: VelinClient,
  path: string,
): Promise<NamedFile> {
  const isPiped = path === standardInput
  if (isPiped && io.stdin.isTTY) throw new UsageError('Standard input is a terminal, not a file.')
  const stats = isPiped ? undefined : await stat(path)
  if (stats?.isDirectory()) throw new UsageError(`${path}: It is a folder, not a file.`)
  const limits = (await client.capabilities())?.limits
  const progress = await output.progress({ label: 'Reading', total: stats?.size })
  let done = 0
  const content = pulledFrom(isPiped ? io.stdin : createReadStream(path), ({ length }) => {
    done += length
    progress.update({ done })
  })
  return packSampleFile(isPiped ? 'stdin' : path, content, limits).finally(() => progress.stop())
}

async function send(
  { output, signal }: Context,
  client: VelinClient,
  file: NamedFile,
  options: TrendImportOptions,
): Promise<TrendImport> {
  const progress = await output.progress({ label: 'Checking', total: 1 })
  try {
    return await importTrends(client, file, {
      ...options,
      signal,
      onProgress: ({ share, added }) =>
        progress.update({ label: added === undefined ? 'Checking' : 'Adding', done: share }),
    }).finally(() => progress.stop())
  } catch (error) {
    if (error instanceof PartlyRefusedError) {
      output.note('Some values are refused. To import the rest without them, add --skip-refused.')
    }
    // An interruption is reported with no words, but this one may have left a part behind.
    if (isVelinError(error, 'cancelled') && !options.dryRun) output.note(error.message)
    throw error
  }
}

function summaryOf({ applied, added, same, different, refused, trends }: TrendImport): string {
  const receiving = plural(trends.filter((trend) => trend.added > 0).length, 'trend')
  const verb = applied ? 'Added' : 'This would add'
  return [
    added > 0 ? `${verb} ${plural(added, 'sample')} to ${receiving}.` : 'There is nothing to add.',
    same > 0 && `Already there with the same value: ${plural(same, 'sample')}.`,
    different > 0 &&
      `Already there with another value, which stays: ${plural(different, 'sample')}.`,
    refused > 0 && `Refused and left out: ${plural(refused, 'value')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

async function show({ output }: Context, report: TrendImport): Promise<void> {
  if (output.isJson) await output.json(report)
  else if (report.trends.length > 0) await output.list(report.trends, columns)
  output.problems(report.problems)
  for (const warning of report.warnings) output.warn(warning)
}

export default defineCommand({
  summary: 'Add past samples from a CSV file',
  description: `The columns are time, variable, value and optionally unit, as velin trend history
    --csv writes them, or time and one for each variable. Values are as they are shown. The whole
    file is checked first, and a period that has a sample keeps it. An import cannot be undone. If
    it stops halfway, run it again.`,
  arguments: { file: { description: 'A CSV file, which may be gzipped, or - for standard input' } },
  options: {
    dryRun: { description: 'Show what would be added, and add nothing' },
    skipRefused: { description: 'Import the rest of a file that has refused values' },
    as: {
      value: 'NAME=VARIABLE',
      many: true,
      description: 'The variable that a name in the file stands for. NAME= leaves it out',
    },
    timeZone: {
      value: 'ZONE',
      description: "Of times without an offset, such as UTC+01:00. By default the project's",
    },
    dateOrder: {
      value: 'ORDER',
      choices: ['dmy', 'mdy', 'ymd'],
      description: 'Of dates such as 01/02/2027',
    },
    doubledHour: {
      value: 'WHICH',
      choices: ['first', 'second'],
      description: "Which of autumn's two equal hours a file means, if it has only one",
    },
    decimal: {
      value: 'MARK',
      choices: ['point', 'comma'],
      description: 'In numbers such as 1,234',
    },
    round: { description: 'Take the nearest raw value for a value that lies between two' },
  },
  json: true,
  confirms: true,
  examples: [
    'velin trend import 2026.csv --dry-run',
    "velin trend import historian.csv --as 'LT-101=WELL.TANK.LEVEL' --time-zone UTC+01:00",
    'velin trend history --since 90d --csv --project Old | velin trend import - --yes',
  ],
  async run(context, { file: path, ...options }) {
    const { output, flags } = context
    const { client } = await context.project()
    await context.require('trendImport.run', 'import samples')
    const file = await pack(context, client, path)
    const isAsked = !options.dryRun && !flags.yes
    if (options.dryRun || isAsked) {
      const plan = await send(context, client, file, { ...options, dryRun: true })
      const isLast = options.dryRun || plan.added === 0
      if (isLast || !output.isJson) await show(context, plan)
      output.note(isLast ? `${summaryOf(plan)} Nothing was changed.` : summaryOf(plan))
      if (isLast) return
      await context.confirm('An import cannot be undone. Add them?')
    }
    const report = await send(context, client, file, options)
    if (!isAsked || output.isJson) await show(context, report)
    await output.done(summaryOf(report))
  },
})
