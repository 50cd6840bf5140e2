import type { FileHandle } from 'node:fs/promises'
import type { LogFilter } from '@velin/sdk'
import { parseLogLineHead } from '@velin/sdk/internal'
import { chunkBytes, newline, readSpan, type Span } from './chunks.ts'
import { lineAt } from './sift.ts'

const probeBytes = 16 * 1024

/** The time on a file's first line. */
export async function firstTimeOf(handle: FileHandle): Promise<Date | null> {
  return parseLogLineHead(lineAt(await readSpan(handle, { start: 0, end: 64 }), 0).text).time
}

/** Where the first line after an offset starts, and the first time from there on. */
async function lineAfter(
  handle: FileHandle,
  offset: number,
): Promise<{ start?: number; time?: Date | null }> {
  const bytes = await readSpan(handle, { start: offset, end: offset + probeBytes })
  const first = bytes.indexOf(newline) + 1
  if (first === 0) return {}
  let time: Date | null = null
  for (let at = first; at > 0 && !time; at = bytes.indexOf(newline, at) + 1) {
    time = parseLogLineHead(bytes.toString('latin1', at, at + 64)).time
  }
  return { start: offset + first, time }
}

/** The chunk in which a file passes from the lines that are `isEarly` to the others. */
async function bisect(
  handle: FileHandle,
  size: number,
  isEarly: (time: Date | null | undefined) => boolean,
): Promise<Span> {
  let [start, end] = [0, size]
  while (end - start > chunkBytes) {
    const middle = Math.floor((start + end) / 2)
    if (isEarly((await lineAfter(handle, middle)).time)) start = middle
    else end = middle
  }
  return { start, end }
}

/**
 * The whole lines of a file outside which none lies between two times, by bisection. It takes a
 * chunk more on each side, since the lines of several threads are only nearly in order.
 */
export async function timeSpan(
  handle: FileHandle,
  size: number,
  { since, until }: Pick<LogFilter, 'since' | 'until'>,
): Promise<Span> {
  const span = { start: 0, end: size }
  if (since) {
    const { start } = await bisect(handle, size, (time) => Boolean(time && time < since))
    if (start > chunkBytes) span.start = (await lineAfter(handle, start - chunkBytes)).start ?? 0
  }
  if (until) {
    const { end } = await bisect(handle, size, (time) => !time || time < until)
    if (end + chunkBytes < size)
      span.end = (await lineAfter(handle, end + chunkBytes)).start ?? size
  }
  return { start: Math.min(span.start, span.end), end: span.end }
}
