import type { Kysely } from 'kysely'

/**
 * Each part of the plant adds its own tables by declaration merging. Times are milliseconds since
 * 1970, flags are 0 or 1, and a `value` that is text holds JSON.
 */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging
export interface LiveTables {}

export type LiveDb = Kysely<LiveTables>

/** Archives and the removal of a project go through every table by this column. */
export interface InProject {
  project_id: number
}

export interface OfDevice extends InProject {
  device_id: number
}

/** The project of a row that belongs to the whole server. */
export const wholeServer = { project_id: 0 }

/** Rows as they were at one moment, to be written in a later transaction. */
export type PendingWrite = (db: LiveDb) => Promise<void>
