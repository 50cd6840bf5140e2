import { explainLogCode, type LogFilter } from '@velin/sdk'
import { checkLogNames, formatSelector } from '@velin/sdk/internal'
import type { OptionValues } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { pick, projectKind } from '../../framework/find.ts'
import { count, integer, pastTime } from '../../framework/parsers.ts'
import { selectorOption } from '../../framework/selector.ts'
import { localZone } from './line-style.ts'

function logCode(text: string): number {
  const code = -Math.abs(integer(text))
  if (!explainLogCode(code)) throw new Error('Give a code from -1 to -6.')
  return code
}

export const fileArgument = {
  file: { description: 'A name from velin logs list; by default the newest', optional: true },
} as const

/** What every command takes that chooses lines of a log. */
export const filterOptions = {
  grep: { value: 'TEXT', many: true, description: 'Only lines that hold this' },
  matchAll: { description: 'A line has to hold every --grep, not just one' },
  exclude: { value: 'TEXT', many: true, description: 'No lines that hold this' },
  regex: { description: 'Take --grep and --exclude as regular expressions' },
  ignoreCase: { short: 'i', description: 'Ignore case in --grep and --exclude' },
  since: {
    value: 'WHEN',
    parse: pastTime,
    description: 'Only lines since a time, such as 10m or 02:10',
  },
  until: { value: 'WHEN', parse: pastTime, description: 'Only lines before a time' },
  level: {
    value: 'LEVEL',
    choices: ['debug', 'info', 'warn', 'error'],
    description: 'Only lines of this level or a graver one',
  },
  code: { value: 'CODE', many: true, parse: logCode, description: 'Only refusals with this code' },
  device: {
    value: 'NAME',
    many: true,
    description: 'Only lines about this device; * and ? match',
  },
  ...selectorOption,
  ident: {
    value: 'NUMBER',
    many: true,
    parse: count,
    description: 'Only lines about this identificator',
  },
  allFiles: { description: 'Go on into the files that were rotated out earlier' },
  local: { description: "Take a line's time in the local zone, not in UTC, also for --grep" },
} as const

/**
 * The filter that the options ask for. It warns of each name that no device has. Only a typed
 * `--project` narrows it: one that was saved for other work must not hide a line.
 */
export async function filterOf(
  context: Context,
  input: OptionValues<typeof filterOptions>,
): Promise<LogFilter & { allFiles: boolean }> {
  const { client, flags, output } = context
  const { grep, matchAll, exclude, regex, ignoreCase, since, until, level, allFiles } = input
  if (input.selector) await context.require('logs.names', 'choose log lines by labels')
  const filter = {
    ...{ grep, matchAll, exclude, regex, ignoreCase, since, until, level, allFiles },
    codes: input.code,
    devices: input.device,
    idents: input.ident,
    selector: input.selector && formatSelector(input.selector),
    project: flags.project && pick(await context.projects(), flags.project, projectKind).name,
    earlierNames: true,
    zone: input.local ? localZone() : undefined,
  }
  for (const warning of await checkLogNames(client, filter)) output.warn(warning)
  if (allFiles && !(await client.supports('logs.names'))) {
    output.warn('This server reads only the files that it lists, and none such as NAME.log.1.')
  }
  return filter
}
