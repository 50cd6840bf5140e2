import { createHash } from 'node:crypto'
import type { FileHandle } from 'node:fs/promises'
import { aboutLogs, errorOf } from '@velin/sdk/internal'
import * as z from 'zod'
import { readSpan } from './chunks.ts'

const position = z.object({
  /** The name that is followed. */
  file: z.string(),
  /** The file that was read, which may have another name by now. */
  identity: z.string(),
  offset: z.int().min(0),
  /** A hash of the bytes just before the offset. It tells a truncated file that has grown again. */
  mark: z.string(),
  /** It was the newest of its series, so following goes on into the next. */
  rolls: z.boolean(),
  /** When the file had last been written. It orders the others once this one has gone. */
  writtenAt: z.number().optional(),
  /**
   * Which of the lines before it the reader has had the matches of, for their context: `nothing`,
   * also the earlier files of the `series`, or by default this file.
   */
  recalls: z.enum(['nothing', 'series']).optional(),
})
/** A follower's place. It travels as a cursor, so the server remembers nothing between requests. */
export type Position = z.output<typeof position>

/** How many bytes a mark covers. */
export const markBytes = 1024

/** The mark of the place at the end of these bytes. */
export function markOf(bytes: Buffer): string {
  return createHash('sha256').update(bytes.subarray(-markBytes)).digest('base64url').slice(0, 16)
}

export async function markAt(handle: FileHandle, offset: number): Promise<string> {
  return markOf(await readSpan(handle, { start: Math.max(0, offset - markBytes), end: offset }))
}

export function toCursor(place: Position): string {
  return Buffer.from(JSON.stringify(place)).toString('base64url')
}

export function fromCursor(cursor: string): Position {
  try {
    return position.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()))
  } catch {
    throw errorOf('invalid', aboutLogs.badCursor())
  }
}
