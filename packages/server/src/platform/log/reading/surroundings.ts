import type { FileHandle } from 'node:fs/promises'
import type { LogLine } from '@velin/sdk'
import { ContextPicker, type LogContext } from '@velin/sdk/internal'
import { type Chunk, chunksBackward, chunksForward, newline, type Span } from './chunks.ts'
import type { Sieve } from './sieve.ts'
import { lineAt } from './sift.ts'

/** A line that may be given after its file has been left. */
export interface FiledLine extends LogLine {
  file: string
}

/** The starts of the first or the last lines of a range of a chunk, in the order of reading. */
function startsIn(bytes: Buffer, { start, end }: Span, count: number, fromEnd: boolean): number[] {
  const starts: number[] = []
  for (let [low, high] = [start, end]; low < high && starts.length < count; ) {
    if (fromEnd) {
      high = high < 2 ? 0 : Math.max(low, bytes.lastIndexOf(newline, high - 2) + 1)
      starts.push(high)
    } else {
      starts.push(low)
      low = bytes.indexOf(newline, low) + 1 || high
    }
  }
  return starts
}

/** The last or the first lines of a span of a file, as chunks, oldest first. */
export async function edgeOf(
  handle: FileHandle,
  span: Span,
  { count, fromEnd }: { count: number; fromEnd: boolean },
): Promise<{ chunks: Chunk[]; count: number }> {
  const chunks: Chunk[] = []
  let missing = count
  const all = count === 0 ? [] : (fromEnd ? chunksBackward : chunksForward)(handle, span)
  for await (const { bytes, offset } of all) {
    const starts = startsIn(bytes, { start: 0, end: bytes.length }, missing, fromEnd)
    const last = starts.at(-1) ?? 0
    const [from, to] = fromEnd ? [last] : [0, bytes.indexOf(newline, last) + 1 || bytes.length]
    chunks.push({ bytes: Buffer.from(bytes.subarray(from, to)), offset: offset + from })
    missing -= starts.length
    if (missing === 0) break
  }
  return { chunks: fromEnd ? chunks.reverse() : chunks, count: count - missing }
}

/**
 * Adds the lines around the matches of chunks that come in order, from one file or several. It
 * decodes only the lines near a match and near a chunk's edge.
 */
export class Surroundings {
  readonly #picker: ContextPicker<FiledLine>
  readonly #fromEnd: boolean

  constructor(context: LogContext, { fromEnd }: { fromEnd: boolean }) {
    this.#picker = new ContextPicker(context, { fromEnd })
    this.#fromEnd = fromEnd
  }

  /** Whether the last match still wants lines. */
  get isOwing(): boolean {
    return this.#picker.owed > 0
  }

  /** What comes next does not adjoin what came last. */
  skip(): void {
    this.#picker.skip()
  }

  /** The lines that have gone by are another page's to give. */
  forgetHeld(): void {
    this.#picker.forgetHeld()
  }

  /** The matches of a chunk, given oldest first, with their context, in the order of reading. */
  around(file: string, chunk: Chunk, matches: LogLine[], { isLast = false } = {}): FiledLine[] {
    const { bytes, offset } = chunk
    const rest = { start: 0, end: bytes.length }
    for (const match of this.#fromEnd ? matches.toReversed() : matches) {
      const start = match.offset - offset
      const end = bytes.indexOf(newline, start) + 1 || bytes.length
      this.#passOver(file, chunk, this.#fromEnd ? { ...rest, start: end } : { ...rest, end: start })
      this.#picker.match({ ...match, file })
      Object.assign(rest, this.#fromEnd ? { end: start } : { start: end })
    }
    if (!isLast) this.#passOver(file, chunk, rest)
    else this.#feed(file, chunk, startsIn(bytes, rest, this.#picker.owed, this.#fromEnd))
    return this.#picker.take()
  }

  /**
   * Takes in lines that an earlier request has dealt with, so that this one goes on as that would
   * have. Without a sieve, none of them counts as a match.
   */
  async recall(file: string, chunks: Chunk[], sieve: Sieve | undefined): Promise<void> {
    for (const chunk of this.#fromEnd ? chunks.toReversed() : chunks) {
      const sifted = await sieve?.(chunk, { count: Infinity, fromEnd: false })
      this.around(file, chunk, sifted?.lines ?? [])
    }
  }

  #passOver(file: string, chunk: Chunk, span: Span): void {
    const { owed, reach } = this.#picker
    const first = startsIn(chunk.bytes, span, owed + reach + 1, this.#fromEnd)
    if (first.length <= owed + reach) {
      this.#feed(file, chunk, first)
      return
    }
    this.#feed(file, chunk, first.slice(0, owed))
    this.#picker.skip()
    this.#feed(file, chunk, startsIn(chunk.bytes, span, reach, !this.#fromEnd).reverse())
  }

  #feed(file: string, { bytes, offset }: Chunk, starts: number[]): void {
    for (const start of starts) {
      this.#picker.other({ file, offset: offset + start, text: lineAt(bytes, start).text })
    }
  }
}

/** Splits lines into runs of one file each. */
export function byFile(lines: FiledLine[]): { file: string; lines: LogLine[] }[] {
  const runs: { file: string; lines: LogLine[] }[] = []
  for (const { file, ...line } of lines) {
    const run = runs.at(-1)
    if (run?.file === file) run.lines.push(line)
    else runs.push({ file, lines: [line] })
  }
  return runs
}
