import type { FileHandle } from 'node:fs/promises'

/** How much is read at once. A longer line is given in pieces, so memory stays constant. */
export const chunkBytes = 1024 * 1024
export const newline = 0x0a
const readsAtOnce = 3

/** Whole lines of a file. Its bytes are good only until the next chunk is asked for. */
export interface Chunk {
  bytes: Buffer
  offset: number
}

/** A range of a file that starts at the start of a line. */
export interface Span {
  start: number
  end: number
}

/** Reads a range into the buffer, and gives the part of it that was filled. */
export async function readSpan(
  handle: FileHandle,
  { start, end }: Span,
  buffer: Buffer = Buffer.allocUnsafe(end - start),
): Promise<Buffer> {
  const { bytesRead } = await handle.read(buffer, 0, end - start, start)
  return buffer.subarray(0, bytesRead)
}

const continuesCharacter = (byte = 0): boolean => (byte & 0xc0) === 0x80

/** How many of these bytes are finished lines, or else a piece of a line that fills a chunk. */
export function finishedLength(bytes: Buffer): number {
  const length = bytes.lastIndexOf(newline) + 1
  if (length > 0 || bytes.length < chunkBytes) return length
  let cut = bytes.length - 1
  while (cut > bytes.length - 4 && continuesCharacter(bytes[cut])) cut -= 1
  return cut
}

/** Where the first line begins in bytes that were read from the middle of one. */
function firstLineStart(bytes: Buffer): number {
  const start = bytes.indexOf(newline) + 1
  if (start > 0 && start < bytes.length) return start
  let cut = 0
  while (cut < 3 && continuesCharacter(bytes[cut])) cut += 1
  return cut
}

/** Where the last finished line before `end` ends. */
export async function finishedEnd(handle: FileHandle, end: number): Promise<number> {
  for (const reach of [4096, chunkBytes]) {
    const start = Math.max(0, end - reach)
    const length = (await readSpan(handle, { start, end })).lastIndexOf(newline) + 1
    if (length > 0 || start === 0) return start + length
  }
  return end
}

/** A range that was read into one half of a buffer. The other is room for a split line. */
interface Block extends Span {
  buffer: Buffer
}

/**
 * Reads ranges in order, several at once, so that the disk and the other cores work while a block is
 * searched. It starts with one, as a tail needs no more, and ends early if the file has shrunk.
 */
async function* blocksOf(handle: FileHandle, spans: Iterator<Span>, at: number) {
  const free: Buffer[] = []
  const reading: Promise<Block | undefined>[] = []

  async function read(span: Span): Promise<Block | undefined> {
    const buffer = free.pop() ?? Buffer.allocUnsafeSlow(2 * chunkBytes)
    const { length } = await readSpan(handle, span, buffer.subarray(at))
    return length === span.end - span.start ? { ...span, buffer } : undefined
  }

  for (let depth = 1; ; depth = Math.min(depth + 1, readsAtOnce)) {
    while (reading.length < depth) {
      const next = spans.next()
      if (next.done) break
      const pending = read(next.value)
      // A read that the search no longer needs is never awaited.
      pending.catch(() => {})
      reading.push(pending)
    }
    const block = await reading.shift()
    if (!block) return
    yield block
    free.push(block.buffer)
  }
}

export async function* chunksForward(handle: FileHandle, span: Span): AsyncGenerator<Chunk> {
  function* spans(): Generator<Span> {
    for (let start = span.start; start < span.end; start += chunkBytes) {
      yield { start, end: Math.min(span.end, start + chunkBytes) }
    }
  }
  let carried = Buffer.alloc(0)
  for await (const { buffer, start, end } of blocksOf(handle, spans(), chunkBytes)) {
    buffer.set(carried, chunkBytes - carried.length)
    const bytes = buffer.subarray(chunkBytes - carried.length, chunkBytes + end - start)
    const length = end === span.end ? bytes.length : finishedLength(bytes)
    yield { bytes: bytes.subarray(0, length), offset: start - carried.length }
    carried = Buffer.from(bytes.subarray(length))
  }
}

export async function* chunksBackward(handle: FileHandle, span: Span): AsyncGenerator<Chunk> {
  function* spans(): Generator<Span> {
    for (let end = span.end; end > span.start; end -= chunkBytes) {
      yield { start: Math.max(span.start, end - chunkBytes), end }
    }
  }
  let carried = Buffer.alloc(0)
  for await (const { buffer, start, end } of blocksOf(handle, spans(), 0)) {
    buffer.set(carried, end - start)
    const bytes = buffer.subarray(0, end - start + carried.length)
    const skipped = start === span.start ? 0 : firstLineStart(bytes)
    yield { bytes: bytes.subarray(skipped), offset: start + skipped }
    carried = Buffer.from(bytes.subarray(0, skipped))
  }
}
