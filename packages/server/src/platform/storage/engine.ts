import type { Kysely } from 'kysely'

/** A schema of which nothing is known but that it has tables. */
export type AnySchema = Record<string, Record<string, unknown>>
export type AnyDatabase = Kysely<AnySchema>

/** What a server is told about being the one active server. The calls never overlap. */
export interface Leadership {
  gained(): void | Promise<void>
  lost(): void | Promise<void>
}

/** Ends something that goes on in the background. */
export type Stop = () => Promise<void>

/** Opens one database for reading, within a snapshot. */
export type ReadDatabase = <T>(name: string, read: (tables: Tables) => Promise<T>) => Promise<T>

/** A database's tables, for copying them without knowing them. */
export interface Tables {
  names: string[]
  /** Every row, or those whose `project_id` is given, without holding them all in memory. */
  rows(table: string, projectId?: number): AsyncIterable<Record<string, unknown>>
}

export interface Replacement {
  by: string
  /** The name under which the replaced database is left, to be dropped. */
  retiredAs: string
  /** A table that its writers write first. They end before the change, or go on after it. */
  guard: string
}

/** All that differs between SQLite and PostgreSQL. Feature code sees only Kysely. */
export interface Engine {
  /** Whether other servers may be using the same databases. */
  readonly shared: boolean
  /** A light handle. It holds a connection only while a query or a transaction runs. */
  connect<Schema>(name: string): Kysely<Schema>
  /** Makes an empty database, unless it exists. */
  create(name: string): Promise<void>
  /** Gives false if the system keeps the database because it is still open somewhere. */
  drop(name: string): Promise<boolean>
  exists(name: string): Promise<boolean>
  /**
   * Makes the database `by` the one called `name`, for every handle, in a time that does not depend
   * on their size. Call it in a transaction of the system database. PostgreSQL does it with the
   * commit and SQLite at once, so after a crash it may be done already.
   */
  replace<Schema>(transaction: Kysely<Schema>, name: string, how: Replacement): Promise<void>
  /** Gives some freed room back to the disk, in one short step, and tells whether there is more. */
  shrink(name: string): Promise<boolean>
  /** The bytes that all databases take together. */
  size(): Promise<number>
  tableNames<Schema>(db: Kysely<Schema>, name: string): Promise<string[]>
  /** The columns of a table's primary key, in their order. */
  keyOf<Schema>(db: Kysely<Schema>, name: string, table: string): Promise<string[]>
  /** After a load. PostgreSQL would sort a whole table that it takes for small to find one page. */
  analyze(name: string): Promise<void>
  /** Within a transaction, waits until no other holds the same lock. */
  lock<Schema>(transaction: Kysely<Schema>, name: string): Promise<void>
  /** PostgreSQL reads all databases as of one moment, and SQLite each as of its turn. */
  snapshot<T>(work: (read: ReadDatabase) => Promise<T>): Promise<T>
  lead(leadership: Leadership): Promise<Stop>
  /** Whether a server is active. If none is, none becomes so before the transaction ends. */
  isLed<Schema>(transaction: Kysely<Schema>): Promise<boolean>
  /** Sends a short message to every server. */
  notify(message: string): Promise<void>
  /** `resumed` is called after a gap in which messages may have been missed. */
  listen(receive: (message: string) => void, resumed: () => void): Promise<Stop>
  close(): Promise<void>
}
