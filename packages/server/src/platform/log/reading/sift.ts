import type { LogLine } from '@velin/sdk'
import { everyLine } from './candidates.ts'
import { type Chunk, newline } from './chunks.ts'

/** Which of a chunk's matching lines are wanted. */
export interface Wanted {
  count: number
  fromEnd: boolean
}

/** The matching lines, oldest first, and the offset at which the search of the chunk stopped. */
export interface Sifted {
  lines: LogLine[]
  reached: number
}

/** The text of the line that starts here, and where its line break is. */
export function lineAt(bytes: Buffer, start: number): { text: string; end: number } {
  const lineBreak = bytes.indexOf(newline, start)
  const end = lineBreak < 0 ? bytes.length : lineBreak
  let text = bytes.toString('utf8', start, end)
  if (text.endsWith('\r')) text = text.slice(0, -1)
  if (text.startsWith('\ufeff')) text = text.slice(1)
  return { text, end }
}

/** Decodes and tests the lines at `starts`, or all of them, until enough have matched. */
export function sift(
  { bytes, offset }: Chunk,
  starts: number[] | undefined,
  matches: (text: string) => boolean,
  { count, fromEnd }: Wanted,
): Sifted {
  const candidates = starts ?? everyLine(bytes)
  const lines: LogLine[] = []
  let reached = offset + (fromEnd ? 0 : bytes.length)
  for (const start of fromEnd ? candidates.reverse() : candidates) {
    const { text, end } = lineAt(bytes, start)
    if (!matches(text)) continue
    if (lines.push({ offset: offset + start, text }) < count) continue
    reached = offset + (fromEnd ? start : Math.min(end + 1, bytes.length))
    break
  }
  return { lines: fromEnd ? lines.reverse() : lines, reached }
}
