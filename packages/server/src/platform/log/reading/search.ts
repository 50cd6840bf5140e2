import { type LogLine, type LogPage, type LogQuery, newestLog } from '@velin/sdk'
import { hasContext, type LogScope, nextLog } from '@velin/sdk/internal'
import { monotonic } from '../../time.ts'
import {
  type Chunk,
  chunksBackward,
  chunksForward,
  finishedEnd,
  newline,
  type Span,
} from './chunks.ts'
import { markAt, toCursor } from './cursor.ts'
import { listLogs } from './folder.ts'
import { chooseLogs, type OpenLog, openEach } from './series.ts'
import { createSieve, type Sieve } from './sieve.ts'
import { byFile, edgeOf, type FiledLine, Surroundings } from './surroundings.ts'
import { timeSpan } from './time-span.ts'

/** A search that finds nothing still sends an empty page this often, as its progress. */
const progressInterval = 250

/** Where the search of a chunk has stopped, when this is the last line that it gave. */
function placeBeyond({ bytes, offset }: Chunk, line: LogLine, fromEnd: boolean): number {
  if (fromEnd) return line.offset
  return offset + (bytes.indexOf(newline, line.offset - offset) + 1 || bytes.length)
}

/** One search, through one file or several. */
class Search {
  readonly fromEnd: boolean
  readonly #query: LogQuery
  readonly #sieve: Sieve
  readonly #surroundings: Surroundings | undefined
  /** How many matches are still wanted. */
  #count: number
  /** The last page of each file that was left, to give context lines of it under. */
  readonly #left = new Map<string, LogPage>()
  /** Nothing is known to follow the end of a log, so no gap is marked there. */
  #isAtOpenEnd: boolean

  constructor(query: LogQuery & LogScope) {
    this.fromEnd = query.after === undefined
    this.#query = query
    this.#sieve = createSieve(query)
    this.#count = query.count ?? Infinity
    this.#surroundings = hasContext(query) ? new Surroundings(query, this) : undefined
    this.#isAtOpenEnd = this.fromEnd && query.before === undefined
  }

  get isDone(): boolean {
    return this.#count === 0 && !this.#surroundings?.isOwing
  }

  /** Adjoining pages of one file, at least one. `asked` is the part of it that may be read. */
  async *pagesOf(
    log: OpenLog,
    asked: Span,
    cursorAt: (end: number) => Promise<string>,
    signal: AbortSignal,
  ): AsyncGenerator<LogPage> {
    const { fromEnd } = this
    const { name: file, handle, size } = log
    const span = await this.#narrow(log, asked)
    let edge = fromEnd ? asked.end : span.start
    let reached = fromEnd ? span.end : edge
    const cursorAtEnd = fromEnd ? await cursorAt(asked.end) : undefined
    const page = async (lines: LogLine[]): Promise<LogPage> => {
      // What lies beyond the span is outside the times sought, so it counts as searched.
      const far = reached === (fromEnd ? span.start : span.end)
      const [start, end] = fromEnd
        ? [far && span.start > asked.start ? 0 : reached, edge]
        : [edge === span.start && edge > asked.start ? 0 : edge, far ? asked.end : reached]
      edge = reached
      const cursor = cursorAtEnd ?? (await cursorAt(end))
      this.#left.set(file, { file, size, lines: [], start, end, cursor })
      return { file, size, lines, start, end, cursor }
    }

    let sentAt = monotonic()
    let hasSent = false
    const chunks = this.isDone ? [] : (fromEnd ? chunksBackward : chunksForward)(handle, span)
    for await (const chunk of chunks) {
      if (signal.aborted) return
      const found = await this.#sift(file, chunk)
      reached = found.reached
      yield* found.ofOtherFiles
      if (found.lines.length > 0 || monotonic() - sentAt > progressInterval) {
        yield await page(found.lines)
        sentAt = monotonic()
        hasSent = true
      }
      if (this.isDone) break
    }
    if (!hasSent || edge !== reached) yield await page([])
    const hasSkipped = fromEnd ? span.start > asked.start : span.end < asked.end
    if (hasSkipped) this.#surroundings?.skip()
  }

  /** The part that can hold a match or its context. */
  async #narrow({ name, handle, size }: OpenLog, asked: Span): Promise<Span> {
    const { contextBefore = 0, contextAfter = 0 } = this.#query
    const timed = await timeSpan(handle, size, this.#query)
    const within = (offset: number): number => Math.max(asked.start, Math.min(asked.end, offset))
    const span = { start: within(timed.start), end: within(timed.end) }
    if (!this.#surroundings) return span

    const earlier = (end: number, start: number, count: number) =>
      edgeOf(handle, { start, end }, { count, fromEnd: true })
    const later = (start: number, end: number, count: number) =>
      edgeOf(handle, { start, end }, { count, fromEnd: false })
    const [first] = (await earlier(span.start, asked.start, contextBefore)).chunks
    const last = (await later(span.end, asked.end, contextAfter)).chunks.at(-1)
    span.start = first?.offset ?? span.start
    span.end = last ? last.offset + last.bytes.length : span.end

    const { before, after } = this.#query
    const hasSkipped = this.fromEnd ? span.end < asked.end : span.start > asked.start
    if (hasSkipped) this.#surroundings.skip()
    else if (this.#left.size === 0 && (this.fromEnd ? before : after) !== undefined) {
      // A page goes on from another, whose matches may want lines of this one.
      const { chunks } = await (this.fromEnd
        ? later(span.end, size, contextBefore)
        : earlier(span.start, 0, contextAfter))
      await this.#surroundings.recall(name, chunks, this.#sieve)
      this.#surroundings.forgetHeld()
    }
    return span
  }

  async #sift(
    file: string,
    chunk: Chunk,
  ): Promise<{ lines: LogLine[]; ofOtherFiles: LogPage[]; reached: number }> {
    const { fromEnd } = this
    const whole = { lines: [], reached: chunk.offset + (fromEnd ? 0 : chunk.bytes.length) }
    const count = this.#count
    const sifted = count > 0 ? await this.#sieve(chunk, { count, fromEnd }) : whole
    this.#count -= sifted.lines.length
    if (!this.#surroundings) return { ...sifted, ofOtherFiles: [] }

    const isLast = this.#count === 0
    const picked = this.#surroundings.around(file, chunk, sifted.lines, { isLast })
    const last = picked.at(-1)
    const reached = this.isDone && last ? placeBeyond(chunk, last, fromEnd) : whole.reached
    return { ...this.#paged(file, picked), reached }
  }

  #paged(file: string, picked: FiledLine[]): { lines: LogLine[]; ofOtherFiles: LogPage[] } {
    const [first] = picked
    if (first && this.#isAtOpenEnd) {
      delete first.gapAfter
      this.#isAtOpenEnd = false
    }
    const runs = byFile(picked)
    for (const { lines } of this.fromEnd ? runs : []) lines.reverse()
    const ofOtherFiles = runs.flatMap(({ file: other, lines }) => {
      const left = other === file ? undefined : this.#left.get(other)
      const edge = this.fromEnd ? left?.start : left?.end
      return left && edge !== undefined ? [{ ...left, start: edge, end: edge, lines }] : []
    })
    return { lines: runs.find((run) => run.file === file)?.lines ?? [], ofOtherFiles }
  }
}

/** Gives adjoining pages, newest first, or oldest first with `after`. There is always one. */
export async function* searchLog(
  folder: string,
  query: LogQuery & LogScope,
  signal: AbortSignal,
): AsyncGenerator<LogPage> {
  const search = new Search(query)
  const files = await listLogs(folder)
  const written = files.filter(({ size, modified }) => size && modified).map(({ name }) => name)
  const { logs, unread } = await chooseLogs(folder, {
    ...query,
    file: query.file || newestLog(files),
  })
  const inOrder = search.fromEnd ? logs.toReversed() : logs
  let notice = unread.length > 0 ? { unread } : {}

  for await (const log of openEach(folder, inOrder)) {
    const { name: file, handle, identity, size } = log
    const isFirst = identity === inOrder[0]?.identity
    const last = Math.min(size, (isFirst ? query.before : undefined) ?? size)
    const mayGrow = query.finishedOnly && identity === logs.at(-1)?.identity
    const end = mayGrow ? await finishedEnd(handle, last) : last
    const asked = { start: Math.min(end, (isFirst && query.after) || 0), end }
    const recalls = query.count === 0 ? 'nothing' : logs.length > 1 ? 'series' : undefined
    const cursorAt = async (at: number): Promise<string> => {
      const offset = await finishedEnd(handle, at)
      const [mark, { mtimeMs }] = await Promise.all([markAt(handle, offset), handle.stat()])
      const rolls = !nextLog(file, written)
      return toCursor({ file, identity, offset, mark, rolls, writtenAt: mtimeMs, recalls })
    }
    for await (const page of search.pagesOf(log, asked, cursorAt, signal)) {
      yield { ...page, ...notice }
      notice = {}
    }
    if (search.isDone || signal.aborted) return
  }
}
