import {
  describeLogChange,
  explainLogFields,
  type LogFilter,
  type LogLine,
  logCodes,
  newestLog,
  parseLogLine,
  tailLog,
} from '@velin/sdk'
import {
  aboutLogs,
  areApart,
  failedPoll,
  logLineShower,
  logMatchFinder,
  mostContextLines,
  readsEarlierFiles,
} from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import { UsageError } from '../../framework/exit.ts'
import { count } from '../../framework/parsers.ts'
import type { Output } from '../../output/output.ts'
import { toJson, visible } from '../../output/text.ts'
import { fileArgument, filterOf, filterOptions } from './filter-options.ts'
import { codeOfLine, paintRuns, runsOf } from './line-style.ts'

/** `group` counts the runs of adjoining lines from 1, and is there only with context. */
type Format = (line: LogLine, file: string, group: number | undefined) => string

function lineCount(text: string): number | 'all' {
  return text === 'all' ? text : count(text)
}

function contextCount(text: string): number {
  if (count(text) > mostContextLines) throw new Error(`Give at most ${mostContextLines} lines.`)
  return count(text)
}

const asJson: Format = ({ offset, text, context = false }, file, group) => {
  const { time, level, message, fields } = parseLogLine(text)
  const known = explainLogFields(fields)
  const explained = known && { code: known.code, explanation: known.name }
  const placed = group !== undefined && { context, group }
  return toJson({ file, offset, time, level, message, fields, ...explained, line: text, ...placed })
}

/** A terminal has each code's name after its line. A pipe's data stays as the file has it. */
function formatFor(output: Output, filter: LogFilter): Format {
  if (output.isJson) return asJson
  const show = logLineShower(filter)
  const { colors, isTerminal } = output
  if (!isTerminal && !colors.isColorSupported) return ({ text }) => visible(show(text))
  const findMatches = logMatchFinder(filter)
  return ({ text, context }) => {
    const known = isTerminal && codeOfLine(text)
    const remark = known ? ` (${known.name})` : ''
    if (context) return colors.dim(visible(show(text)) + remark)
    const runs = runsOf(show(text), findMatches)
    return paintRuns(remark ? [...runs, { text: remark, style: 'remark' }] : runs, colors)
  }
}

/** Gives the text of lines that come in order. With context, `--` stands where some are left out. */
function printerFor(
  output: Output,
  format: Format,
  { hasContext }: { hasContext: boolean },
): (lines: LogLine[], file: string) => string {
  const separator = output.isJson ? '' : `${output.colors.cyan('--')}\n`
  let last: LogLine | undefined
  let group = 1
  return (lines, file) => {
    const texts = lines.map((line) => {
      const isApart = last !== undefined && areApart(last, line)
      last = line
      if (isApart) group += 1
      const text = format(line, line.file ?? file, hasContext ? group : undefined)
      return `${isApart ? separator : ''}${text}\n`
    })
    return texts.join('')
  }
}

/** Explains each code on standard error, the first time that it is seen. */
function codeExplainer(output: Output): (lines: LogLine[]) => void {
  const unexplained = new Set(output.isJson ? [] : [...logCodes, failedPoll])
  return (lines) => {
    for (const known of unexplained) {
      const field = `code=${known.code}`
      if (!lines.some(({ text }) => text.includes(field) && codeOfLine(text) === known)) continue
      unexplained.delete(known)
      const named = known === failedPoll ? `${field} via=poll` : field
      output.writeNote(`${output.noteColors.dim(`${named} is ${known.name}. ${known.advice}`)}\n`)
    }
  }
}

export default defineCommand({
  summary: 'Print the end of a log, search it, and follow it',
  description: [
    'The server does the searching, so a log of any size is quick. A line has to pass every filter, and any one value of a filter that is repeated.',
    'Only a typed --project narrows it to one project, and never a saved one. --since and --until also read earlier files, unless a file is named.',
    'Following gives each line exactly once, through rotation, truncation, a lost connection and a restart of the server. With --json each line is one JSON object.',
    `Codes of refused datagrams: ${logCodes.map(({ code, name }) => `${code} ${name}`).join(', ')}.`,
  ].join('\n\n'),
  json: true,
  arguments: fileArgument,
  options: {
    lines: {
      short: 'n',
      value: 'COUNT',
      parse: lineCount,
      description: 'How many matching lines, or "all" (default: 30, or all with --since)',
    },
    follow: { short: 'f', description: 'Keep printing new lines' },
    ...filterOptions,
    afterContext: {
      short: 'A',
      value: 'COUNT',
      parse: contextCount,
      description: 'Also so many lines after each matching one',
    },
    beforeContext: {
      short: 'B',
      value: 'COUNT',
      parse: contextCount,
      description: 'Also so many lines before each matching one',
    },
    context: {
      short: 'C',
      value: 'COUNT',
      parse: contextCount,
      description: 'Also so many lines on both sides',
    },
  },
  examples: [
    'velin logs tail -f',
    '# Why is this controller refused?',
    'velin logs tail --device PLANT1 --level warn --since 1h',
    '# What went on around 02:10?',
    'velin logs tail --since 02:05 --until 02:15 --local',
    "velin logs tail --device 'PS*' --grep etalon -B 3 --all-files",
    'velin logs tail -n 100 --code -2 --json',
    "velin logs tail -f -i --regex --grep 'time(d )?out' --exclude PUMP7",
    '# Save a whole log',
    'velin logs tail velin-2026-03-01.log -n all > march.log',
  ],
  async run(context, input) {
    const { client, output, signal } = context
    const { file, lines, follow } = input
    if (follow && input.until) {
      throw new UsageError(
        '--until ends at a time, and --follow never does.',
        'leave one of them out',
      )
    }
    const filter = await filterOf(context, input)
    const contextBefore = input.beforeContext ?? input.context
    const contextAfter = input.afterContext ?? input.context
    const hasContext = Boolean(contextBefore || contextAfter)
    const print = printerFor(output, formatFor(output, filter), { hasContext })
    const explainCodes = codeExplainer(output)
    const query = { ...filter, file, count: lines, follow, contextBefore, contextAfter }
    const onUnread = (files: string[]): void =>
      output.warn(aboutLogs.unread({ files: files.join(', ') }))
    let hasPrinted = false
    for await (const event of tailLog(client, query, { signal, onUnread })) {
      if (event.type === 'lines') {
        await output.write(print(event.lines, event.file))
        explainCodes(event.lines)
        hasPrinted = true
      } else if (event.type === 'changed') output.note(describeLogChange(event))
      else if (event.type === 'disconnected') output.warn(`${event.error.message} Trying again.`)
      else output.note('Connected again.')
    }
    if (hasPrinted || follow || lines === 0) return
    // The newest log may be another program's, so its name is part of the answer.
    const read = file ?? newestLog(await client.logs.list())
    output.note(
      readsEarlierFiles({ ...filter, file })
        ? `No line matches in ${read} or the files before it.`
        : `No line matches in ${read}. --all-files also reads the earlier ones.`,
    )
  },
})
