import * as z from 'zod'

/**
 * A dump is gzipped JSON lines: a header, then for each database a line that names it, for each of
 * its tables a line of column names, and one array for each row. A closing line shows it is whole.
 * It holds plain values only, so either engine reads what the other wrote.
 */
export const formatVersion = 1

export const header = z.object({
  format: z.enum(['velin-backup', 'velin-archive']),
  formatVersion: z.number(),
  /** Of the Velin that wrote it. */
  version: z.string(),
  time: z.iso.datetime(),
})
export type Header = z.output<typeof header>

const databaseLine = z.object({
  database: z.enum(['system', 'project', 'live']),
  /** A project's id. */
  id: z.int().positive().optional(),
  /** How many migrations it had. */
  migrations: z.int().positive(),
})
export type DatabaseLine = z.output<typeof databaseLine>

export const markerLine = z.union([
  databaseLine,
  z.object({ table: z.string(), columns: z.array(z.string()).min(1) }),
  z.object({ end: z.literal(true) }),
])

export function encodeCell(value: unknown): unknown {
  return value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value
}

export function decodeCell(cell: unknown): unknown {
  const isBytes = typeof cell === 'object' && cell !== null && 'base64' in cell
  return isBytes ? Buffer.from(String(cell.base64), 'base64') : cell
}
