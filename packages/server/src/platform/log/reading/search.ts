import type { FileHandle } from 'node:fs/promises'
import { type LogLine, type LogPage, type LogQuery, newestLog } from '@velin/sdk'
import { nextLog, parseLogLineHead } from '@velin/sdk/internal'
import { monotonic } from '../../time.ts'
import {
  chunkBytes,
  chunksBackward,
  chunksForward,
  finishedEnd,
  newline,
  readSpan,
  type Span,
} from './chunks.ts'
import { markAt, toCursor } from './cursor.ts'
import { listLogs, openLog } from './folder.ts'
import { createSieve } from './sieve.ts'

/** A search that finds nothing still sends an empty page this often, as its progress. */
const progressInterval = 250
const probeBytes = 16 * 1024

async function lineAfter(
  handle: FileHandle,
  offset: number,
): Promise<{ start?: number; time?: Date | null }> {
  const bytes = await readSpan(handle, { start: offset, end: offset + probeBytes })
  const at = bytes.indexOf(newline) + 1
  if (at === 0) return {}
  return { start: offset + at, time: parseLogLineHead(bytes.toString('latin1', at, at + 64)).time }
}

/**
 * The start of a line before which all are older than `since`, by bisection. It stops a chunk
 * short, since the lines of several threads are only nearly in order.
 */
async function startOfRecent(handle: FileHandle, size: number, since: Date): Promise<number> {
  let [low, high] = [0, size]
  while (high - low > chunkBytes) {
    const middle = Math.floor((low + high) / 2)
    const { time } = await lineAfter(handle, middle)
    if (time && time < since) low = middle
    else high = middle
  }
  return low > chunkBytes ? ((await lineAfter(handle, low - chunkBytes)).start ?? 0) : 0
}

async function spanOf(handle: FileHandle, size: number, query: LogQuery): Promise<Span> {
  const last = Math.min(size, query.before ?? size)
  const end = query.finishedOnly ? await finishedEnd(handle, last) : last
  const recent = query.since ? await startOfRecent(handle, size, query.since) : 0
  return { start: Math.min(end, Math.max(recent, query.after ?? 0)), end }
}

/** Gives adjoining pages, newest first, or oldest first with `after`. There is always one. */
export async function* searchLog(
  folder: string,
  query: LogQuery,
  signal: AbortSignal,
): AsyncGenerator<LogPage> {
  const sieve = createSieve(query)
  const files = await listLogs(folder)
  const file = query.file || newestLog(files)
  const written = files.filter(({ size, modified }) => size && modified).map(({ name }) => name)
  const rolls = !nextLog(file, written)
  const { handle, identity } = await openLog(folder, file)
  try {
    const { size } = await handle.stat()
    const span = await spanOf(handle, size, query)
    const fromEnd = query.after === undefined
    let edge = fromEnd ? span.end : span.start
    let reached = edge

    const cursorAt = async (end: number): Promise<string> => {
      const offset = await finishedEnd(handle, end)
      return toCursor({ file, identity, offset, mark: await markAt(handle, offset), rolls })
    }
    const cursorAtEnd = fromEnd ? await cursorAt(span.end) : undefined
    const page = async (lines: LogLine[]): Promise<LogPage> => {
      const [start, end] = fromEnd ? [reached, edge] : [edge, reached]
      const cursor = cursorAtEnd ?? (await cursorAt(end))
      edge = reached
      const skipsOnlyOldLines = start === span.start && start > (query.after ?? 0)
      return { file, size, lines, start: skipsOnlyOldLines ? 0 : start, end, cursor }
    }

    let count = query.count ?? Infinity
    let sentAt = monotonic()
    let hasSent = false
    const chunks = count === 0 ? [] : (fromEnd ? chunksBackward : chunksForward)(handle, span)
    for await (const chunk of chunks) {
      if (signal.aborted) return
      const sifted = await sieve(chunk, { count, fromEnd })
      reached = sifted.reached
      count -= sifted.lines.length
      if (sifted.lines.length > 0 || monotonic() - sentAt > progressInterval) {
        yield await page(sifted.lines)
        sentAt = monotonic()
        hasSent = true
      }
      if (count === 0) break
    }
    if (!hasSent || edge !== reached) yield await page([])
  } finally {
    await handle.close()
  }
}
