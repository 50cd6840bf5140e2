import type { FileHandle } from 'node:fs/promises'
import { setImmediate } from 'node:timers/promises'
import type { LogStatsQuery } from '@velin/sdk'
import {
  type LogScope,
  type LogStatsProgress,
  type LogsRead,
  LogTally,
  readsEarlierFiles,
} from '@velin/sdk/internal'
import { monotonic } from '../../time.ts'
import { type Chunk, chunkBytes, chunksForward, finishedEnd, type Span } from './chunks.ts'
import { chooseLogs, openEach } from './series.ts'
import { createSieve } from './sieve.ts'
import { type Helper, startHelper } from './stats-helper.ts'
import { LineScanner } from './stats-scanner.ts'
import { firstTimeOf, timeSpan } from './time-span.ts'

const progressInterval = 250
/** From this size on, a second thread saves more than it takes to start. */
const helpedBytes = 48 * chunkBytes
const pieceBytes = 16 * chunkBytes

/** The scanner keeps to all other parts of a filter by itself, and far faster. */
function needsSieve({ grep = [], exclude = [], idents = [] }: LogStatsQuery): boolean {
  return grep.length + exclude.length + idents.length > 0
}

/** Has the helper take pieces off the end of what is `left`, while that is taken from its start. */
async function helpWith(helper: Helper, handle: FileHandle, left: Span): Promise<void> {
  while (left.end - left.start > 4 * chunkBytes) {
    const size = Math.min(pieceBytes, Math.floor((left.end - left.start) / 2))
    const piece = { start: await finishedEnd(handle, left.end - size), end: left.end }
    if (piece.start < left.start) return
    left.end = piece.start
    await helper.count({ ...piece, descriptor: handle.fd })
  }
}

/** The chunks of a span that the helper has not taken, each with the share that lies behind. */
async function* ownChunks(
  handle: FileHandle,
  span: Span,
  helper: Helper | undefined,
): AsyncGenerator<Chunk & { share: number }> {
  const left = { ...span }
  const helping = helper && helpWith(helper, handle, left)
  helping?.catch(() => {})
  try {
    for await (const { bytes, offset } of chunksForward(handle, span)) {
      const own = bytes.subarray(0, left.end - offset)
      left.start = offset + own.length
      yield { bytes: own, offset, share: 1 - (left.end - left.start) / (span.end - span.start) }
      if (left.start === left.end) break
      // Reads run ahead, so the next chunk may be there without a turn of the event loop.
      await setImmediate()
    }
  } finally {
    // The file must stay open for as long as the helper reads it.
    left.start = left.end
    await helping
  }
}

/** Counts the lines that pass the filter, a chunk at a time, so other calls are answered between. */
export async function* countLogs(
  folder: string,
  query: LogStatsQuery & LogScope,
  signal: AbortSignal,
): AsyncGenerator<LogStatsProgress> {
  const tally = new LogTally(query)
  const scanner = new LineScanner(tally, query)
  const sieve = needsSieve(query) ? createSieve(query) : undefined
  const allFiles = readsEarlierFiles(query)
  const { logs, unread } = await chooseLogs(folder, { ...query, allFiles })
  const read: LogsRead = { files: [], unread, begins: null, ends: new Date() }
  let sentAt = monotonic()
  let helper: Helper | undefined
  try {
    for await (const { name, handle, size } of openEach(folder, logs)) {
      read.files.push(name)
      read.begins ??= await firstTimeOf(handle)
      if (query.file) read.ends = (await handle.stat()).mtime
      const span = await timeSpan(handle, size, query)
      if (!sieve && span.end - span.start >= helpedBytes) helper ??= startHelper(query)
      for await (const { share, ...chunk } of ownChunks(handle, span, helper)) {
        if (signal.aborted) return
        const sifted = sieve && (await sieve(chunk, { count: Infinity, fromEnd: false }))
        const starts = sifted?.lines.map(({ offset }) => offset - chunk.offset)
        scanner.scan(chunk.bytes, starts)
        if (monotonic() - sentAt < progressInterval) continue
        yield { share }
        sentAt = monotonic()
      }
    }
    if (helper) tally.absorb(await helper.counted())
  } finally {
    await helper?.stop()
  }
  yield { share: 1, stats: tally.result(read) }
}
