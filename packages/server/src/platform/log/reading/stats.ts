import type { FileHandle } from 'node:fs/promises'
import { setImmediate } from 'node:timers/promises'
import type { LogStatsQuery } from '@velin/sdk'
import {
  type LogScope,
  type LogStatsProgress,
  type LogsRead,
  LogTally,
  parseLogLineHead,
  readsEarlierFiles,
} from '@velin/sdk/internal'
import { monotonic } from '../../time.ts'
import { type Chunk, chunksForward, readSpan } from './chunks.ts'
import { chooseLogs, openEach } from './series.ts'
import { createSieve } from './sieve.ts'
import { LineScanner } from './stats-scanner.ts'
import { timeSpan } from './time-span.ts'

const progressInterval = 250

/** The parts of a query that the scanner keeps to by itself, or that alone leave out no line. */
const needNoSieve = new Set<string>([
  ...['by', 'limit', 'utcOffset', 'file', 'allFiles', 'since', 'until', 'level'],
  ...['regex', 'ignoreCase', 'matchAll', 'zone', 'brief', 'earlierNames'],
])

/** Makes a function that gives the starts of a chunk's wanted lines, or undefined for all. */
function chooserFor(
  query: LogStatsQuery & LogScope,
): (chunk: Chunk) => Promise<number[] | undefined> {
  const isGiven = (value: unknown): boolean =>
    Array.isArray(value) ? value.length > 0 : value !== undefined
  const narrows = Object.entries(query).some(
    ([key, value]) => !needNoSieve.has(key) && isGiven(value),
  )
  if (!narrows) return async () => undefined
  const sieve = createSieve(query)
  return async (chunk) => {
    const { lines } = await sieve(chunk, { count: Infinity, fromEnd: false })
    return lines.map(({ offset }) => offset - chunk.offset)
  }
}

async function firstTimeOf(handle: FileHandle): Promise<Date | null> {
  return parseLogLineHead((await readSpan(handle, { start: 0, end: 64 })).toString()).time
}

/** Counts the lines that pass the filter, a chunk at a time, so other calls are answered between. */
export async function* countLogs(
  folder: string,
  query: LogStatsQuery & LogScope,
  signal: AbortSignal,
): AsyncGenerator<LogStatsProgress> {
  const tally = new LogTally(query)
  const scanner = new LineScanner(tally, query)
  const choose = chooserFor(query)
  const allFiles = readsEarlierFiles(query)
  const { logs, unread } = await chooseLogs(folder, { ...query, allFiles })
  const read: LogsRead = { files: [], unread, begins: null, ends: new Date() }
  let sentAt = monotonic()
  for await (const { name, handle, size } of openEach(folder, logs)) {
    read.files.push(name)
    read.begins ??= await firstTimeOf(handle)
    if (query.file) read.ends = (await handle.stat()).mtime
    const span = await timeSpan(handle, size, query)
    for await (const chunk of chunksForward(handle, span)) {
      if (signal.aborted) return
      scanner.scan(chunk.bytes, await choose(chunk))
      // Reads run ahead, so the next chunk may be there without a turn of the event loop.
      await setImmediate()
      if (monotonic() - sentAt < progressInterval) continue
      yield { share: (chunk.offset - span.start) / (span.end - span.start) }
      sentAt = monotonic()
    }
  }
  yield { share: 1, stats: tally.result(read) }
}
