import { setTimeout as sleep } from 'node:timers/promises'
import type { FollowQuery, LogBatch, LogChange, LogLine } from '@velin/sdk'
import { hasContext, type LogContext, type LogScope } from '@velin/sdk/internal'
import { monotonic } from '../../time.ts'
import { findPlace, findSuccessor, type Successor } from '../rotation.ts'
import { chunkBytes, finishedLength, readSpan } from './chunks.ts'
import { fromCursor, markBytes, markOf, type Position, toCursor } from './cursor.ts'
import { type OpenFile, openFile } from './folder.ts'
import { recallBefore } from './recall.ts'
import { compressedOf } from './series.ts'
import { createSieve, type Sieve } from './sieve.ts'
import { type FiledLine, Surroundings } from './surroundings.ts'

const pollInterval = 100
/** A writer may add to a renamed file until it reopens, so a file is left once it is this quiet. */
const quietMs = 500
const longestLingering = 5000

/** One reader's way through a log and the files that succeed it. It reads only when asked. */
class Follower {
  /** The last read reached the end. Pausing then keeps the batches of a busy log large. */
  hasCaughtUp = false
  private readonly buffer = Buffer.allocUnsafe(markBytes + chunkBytes)
  /** Undefined once the place is in no file. */
  private source: OpenFile | undefined
  private succeededAt: number | undefined

  private readonly surroundings: Surroundings | undefined

  constructor(
    private readonly folder: string,
    public sieve: Sieve,
    private place: Position,
    private readonly context: LogContext,
  ) {
    if (hasContext(context)) this.surroundings = new Surroundings(context, { fromEnd: false })
  }

  batch(lines: LogLine[], change?: LogChange): LogBatch {
    return { file: this.place.file, change, lines, cursor: toCursor(this.place) }
  }

  async start(): Promise<void> {
    await this.findSource()
    const { folder, source, place, sieve, surroundings, context } = this
    if (!source) surroundings?.skip()
    else if (surroundings) {
      await recallBefore(surroundings, { folder, source, place, sieve, context })
    }
  }

  async findSource(): Promise<void> {
    await this.close()
    this.source = await findPlace(this.folder, this.place)
    if (this.source) this.place = { ...this.place, identity: this.source.identity }
  }

  /** The next batch, or undefined when there is nothing new. */
  async next(): Promise<LogBatch | undefined> {
    const lines = await this.read({ isFinal: false })
    if (lines) return this.batch(lines)
    const successor = await findSuccessor(this.folder, this.place, { hasNoPlace: !this.source })
    if (!successor || (await this.isStillWritten())) return undefined
    const lastLines = await this.read({ isFinal: true })
    return lastLines ? this.batch(lastLines) : this.moveTo(successor)
  }

  async close(): Promise<void> {
    await this.source?.handle.close()
    this.source = undefined
  }

  /** Reads the marked bytes and the new ones at once, so no truncation can come in between. */
  private async read({ isFinal }: { isFinal: boolean }): Promise<LogLine[] | undefined> {
    if (!this.source) return undefined
    const { offset, mark } = this.place
    const known = Math.min(offset, markBytes)
    const span = { start: offset - known, end: offset + chunkBytes }
    const bytes = await readSpan(this.source.handle, span, this.buffer)
    if (markOf(bytes.subarray(0, known)) !== mark) {
      await this.findSource()
      return []
    }
    const fresh = bytes.subarray(known)
    this.hasCaughtUp = fresh.length > 0 && fresh.length < chunkBytes
    const length = finishedLength(fresh) || (isFinal ? fresh.length : 0)
    if (length === 0) return undefined
    const chunk = { bytes: fresh.subarray(0, length), offset }
    const { lines } = await this.sieve(chunk, { count: Infinity, fromEnd: false })
    const { mtimeMs: writtenAt } = await this.source.handle.stat()
    const { file, recalls } = this.place
    this.place = {
      ...this.place,
      offset: offset + length,
      mark: markOf(bytes.subarray(0, known + length)),
      writtenAt,
      recalls: recalls === 'nothing' && lines.length > 0 ? undefined : recalls,
    }
    return this.surroundings?.around(file, chunk, lines).map((line) => ownedBy(file, line)) ?? lines
  }

  private async isStillWritten(): Promise<boolean> {
    if (!this.source) return false
    this.succeededAt ??= monotonic()
    const { ctimeMs } = await this.source.handle.stat()
    return Date.now() - ctimeMs < quietMs && monotonic() - this.succeededAt < longestLingering
  }

  private async changeTo(next: OpenFile, file: string): Promise<LogChange> {
    if (!this.source) return next.identity === this.place.identity ? 'truncated' : 'lost'
    // Compressing keeps a file's time, which so tells one that came between these two.
    const [own, later] = await Promise.all([this.source.handle.stat(), next.handle.stat()])
    const isBetween = (at: number): boolean => own.mtimeMs < at && at <= later.mtimeMs
    if ((await compressedOf(this.folder, file, isBetween)).length > 0) return 'lost'
    return file === this.place.file ? 'replaced' : 'rotated'
  }

  private async moveTo({ name, identity, file }: Successor): Promise<LogBatch | undefined> {
    const next = await openFile(this.folder, name)
    // Another rotation has come since it was found.
    if (next?.identity !== identity) return void (await next?.handle.close())
    const change = await this.changeTo(next, file)
    const adjoins = change === 'replaced' || change === 'rotated'
    if (!adjoins) this.surroundings?.skip()
    await this.close()
    this.source = next
    this.succeededAt = undefined
    const { rolls, writtenAt, recalls: had } = this.place
    const recalls = had === 'nothing' ? had : adjoins ? 'series' : undefined
    const mark = markOf(Buffer.alloc(0))
    this.place = { file, identity, offset: 0, mark, rolls, writtenAt, recalls }
    return this.batch([], change)
  }
}

/** A batch is of one file, and context from the end of the one before says so itself. */
function ownedBy(batchFile: string, { file, ...line }: FiledLine): LogLine {
  return file === batchFile ? line : { ...line, file }
}

/**
 * Gives every line after the cursor once. The first batch is empty, and comes at once. `rescope`
 * gives what the filter's names mean, whenever that may have changed.
 */
export async function* followLog(
  folder: string,
  query: FollowQuery & LogScope,
  signal: AbortSignal,
  rescope?: () => Promise<LogScope | undefined>,
): AsyncGenerator<LogBatch> {
  const follower = new Follower(folder, createSieve(query), fromCursor(query.cursor), query)
  try {
    await follower.start()
    yield follower.batch([])
    while (!signal.aborted) {
      const scope = await rescope?.()
      if (scope) follower.sieve = createSieve({ ...query, ...scope })
      const batch = await follower.next()
      if (batch) yield batch
      if (!batch || follower.hasCaughtUp) await sleep(pollInterval)
    }
  } finally {
    await follower.close()
  }
}
