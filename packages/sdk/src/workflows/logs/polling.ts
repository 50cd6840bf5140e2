import * as z from 'zod'
import type { RequestOptions, VelinClient } from '../../client/client.ts'
import { errorOf, isVelinError } from '../../domain/errors.ts'
import { aboutLogs } from '../../sentences/catalogues/logs.ts'
import type { FollowQuery, LogBatch, LogFile, LogLine, LogPage, LogQuery } from '../../wire/logs.ts'
import { ContextPicker, hasContext } from './context.ts'
import { type DownloadedLine, downloadLines } from './download.ts'
import { newestLog, nextLog } from './files.ts'
import { compileLogFilter } from './filter.ts'
import { wait } from './wait.ts'

const pollInterval = 1000
const cursorPrefix = 'poll:'

/** The last line that was read. While it is still in its place, the file is the same file. */
const lastRead = z.object({ offset: z.number(), end: z.number(), text: z.string() })
const pollPosition = z.object({
  file: z.string(),
  last: lastRead.optional(),
  /** It was the newest of its series, so following goes on into the next. */
  rolls: z.boolean(),
})
type Position = z.output<typeof pollPosition>

function cursorOf(position: Position): string {
  return cursorPrefix + JSON.stringify(position)
}

/** Whether a cursor came from a server that has only the specification's calls. */
export function isPollingCursor(cursor: string): boolean {
  return cursor.startsWith(cursorPrefix)
}

const namesOf = (files: LogFile[]): string[] => files.map(({ name }) => name)
const bare = ({ offset, text }: DownloadedLine): LogLine => ({ offset, text })

/** What `logs.search` does, by downloading the file. It holds only the lines that it will give. */
export async function* searchByDownload(
  client: VelinClient,
  query: LogQuery,
  options: RequestOptions,
): AsyncGenerator<LogPage> {
  const { after, count = Infinity, before = Infinity } = query
  const isForward = after !== undefined
  const matches = compileLogFilter(query)
  const picker = hasContext(query) ? new ContextPicker<LogLine>(query) : undefined
  const files = await client.logs.list({}, options)
  const file = query.file || newestLog(files)
  const position: Position = { file, rolls: !nextLog(file, namesOf(files)) }
  let size = files.find(({ name }) => name === file)?.size ?? 0
  let [start, end, found] = [after ?? 0, after ?? 0, 0]
  let kept: LogLine[] = []
  const page = (): LogPage => ({ file, size, lines: kept, start, end, cursor: cursorOf(position) })
  const trim = (page: LogPage): LogPage => (isForward ? page : trimmed(page, count, query))

  /** A match outside the page may want lines of it. */
  function take(line: DownloadedLine): void {
    const isInside = line.offset >= (after ?? 0) && line.offset < before
    const isMatch = !(isForward && found >= count) && matches(line.text)
    if (isMatch && isInside) found += 1
    if (!picker) return void (isMatch && kept.push(bare(line)))
    picker[isMatch ? 'match' : 'other'](bare(line))
    kept.push(...picker.take().filter(({ offset }) => offset >= (after ?? 0) && offset < before))
  }

  let beyond = 0
  for await (const lines of downloadLines(client, { file, from: picker ? 0 : start }, options)) {
    size = Math.max(size, lines.at(-1)?.end ?? 0)
    for (const line of lines) {
      const isFull = isForward && line.offset >= after && found >= count && !picker?.owed
      if (line.offset >= before) beyond += 1
      if (isFull || beyond > (picker?.reach ?? 0)) return yield trim(page())
      if (!line.finished && query.finishedOnly) break
      take(line)
      if (beyond > 0) continue
      if (line.finished) position.last = line
      end = Math.max(end, line.end)
    }
    if (isForward) {
      yield page()
      kept = []
      start = end
    } else ({ lines: kept, start } = trim(page()))
  }
  yield page()
}

/** The last `count` matches of a page, with their context. */
function trimmed(page: LogPage, count: number, { contextBefore = 0 }: LogQuery): LogPage {
  const places = page.lines.flatMap(({ context }, index) => (context ? [] : [index]))
  if (places.length <= count) return page
  const first = places[places.length - count]
  if (first === undefined) return { ...page, lines: [], start: page.end }
  const leading = page.lines.slice(Math.max(0, first - contextBefore), first)
  const lines = [...leading.map((line) => ({ ...line, context: true })), ...page.lines.slice(first)]
  return { ...page, lines, start: lines[0]?.offset ?? page.end }
}

/** What `logs.follow` does, by downloading the file again whenever its listing may have changed. */
export async function* followByPolling(
  client: VelinClient,
  query: FollowQuery,
  options: RequestOptions,
): AsyncGenerator<LogBatch> {
  if (hasContext(query)) throw errorOf('unsupported', aboutLogs.cannotFollowContext())
  const matches = compileLogFilter(query)
  let position = pollPosition.parse(JSON.parse(query.cursor.slice(cursorPrefix.length)))

  function batchOf(lines: DownloadedLine[]): LogBatch {
    position = { ...position, last: lines.at(-1) ?? position.last }
    const matching = lines.filter(({ text }) => matches(text)).map(bare)
    return { file: position.file, lines: matching, cursor: cursorOf(position) }
  }

  function startOver(file: string, change: LogBatch['change']): LogBatch {
    position = { file, rolls: position.rolls }
    return { ...batchOf([]), change }
  }

  /** Gives what follows the last line read, and returns whether this file has that line. */
  async function* readOn(file: string, isClosed: boolean): AsyncGenerator<LogBatch, boolean> {
    let expected = position.last
    try {
      const from = expected?.offset ?? 0
      for await (const lines of downloadLines(client, { file, from }, options)) {
        if (expected && lines.shift()?.text !== expected.text) return false
        expected = undefined
        yield batchOf(lines.filter(({ finished }) => finished || isClosed))
      }
    } catch (error) {
      if (isVelinError(error, 'not-found')) return false
      throw error
    }
    return !expected
  }

  async function* readOnInRenamed(names: string[]): AsyncGenerator<LogBatch, boolean> {
    const stem = position.file.replace(/\.\w+$/, '')
    for (const name of position.last ? names : []) {
      const isCandidate = name !== position.file && name.startsWith(stem)
      if (isCandidate && (yield* readOn(name, true))) return true
    }
    return false
  }

  let lastListing = ''
  for (;;) {
    const files = await client.logs.list({}, options)
    if (!lastListing) yield batchOf([])
    const { file, rolls } = position
    const listed = files.find(({ name }) => name === file)
    const written = namesOf(files.filter(({ size }) => size !== 0))
    const next = rolls ? nextLog(file, written) : undefined
    const listing = JSON.stringify([listed, next])
    const isUnchanged = listing === lastListing && listed?.size != null && listed.modified !== null
    lastListing = listing

    if (isUnchanged || (!listed && !next)) await wait(pollInterval, options.signal)
    else if (listed && (yield* readOn(file, next !== undefined))) {
      if (next) yield startOver(next, 'rotated')
      else await wait(pollInterval, options.signal)
    } else {
      const wasRenamed = yield* readOnInRenamed(namesOf(await client.logs.list({}, options)))
      const otherwise = listed ? 'truncated' : 'lost'
      yield startOver(listed || !next ? file : next, wasRenamed ? 'replaced' : otherwise)
      lastListing = 'changed'
    }
  }
}
