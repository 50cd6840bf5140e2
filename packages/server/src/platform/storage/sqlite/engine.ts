import { mkdirSync, statSync } from 'node:fs'
import { open, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { BroadcastChannel } from 'node:worker_threads'
import Database from 'better-sqlite3'
import { Kysely, sql } from 'kysely'
import type { AnySchema, Engine } from '../engine.ts'
import { codeOf } from '../failures.ts'
import { readOnly, selectRows } from '../queries.ts'
import { Connections, makeDurable } from './connections.ts'
import { sqliteDialect, whenFree } from './dialect.ts'
import { endings, Files, syncFolder } from './files.ts'
import { folderSize } from './folder-size.ts'
import { shrinkSome } from './shrink.ts'

const largeFile = 64 * 1024 ** 2
/** By then every thread has closed a file that was dropped. */
const lettingGo = 2000

/**
 * Whoever closes a removed file last waits while the disk frees it, which for gigabytes takes long.
 * So it is kept open a little longer here, and closed off the thread.
 */
async function closeLast(file: string): Promise<void> {
  if (process.platform === 'win32') return
  const handle = await open(file, 'r').catch(() => undefined)
  setTimeout(() => handle?.close().catch(() => {}), lettingGo).unref()
}

/** Windows removes no file that is open, so this waits some seconds for the other threads to let go. */
async function removeOnceClosed(file: string): Promise<boolean> {
  // Node tries again only when `recursive` is set.
  const options = { force: true, recursive: true, maxRetries: 10, retryDelay: 100 }
  try {
    for (const ending of endings) await rm(file + ending, options)
    return true
  } catch (error) {
    if (/^(EBUSY|EPERM)$/.test(codeOf(error))) return false
    throw error
  }
}

/** Each database is a file in `DATA/databases`. */
export function sqliteEngine(dataFolder: string): Engine {
  const folder = join(dataFolder, 'databases')
  const files = new Files(folder)
  const fileOf = (name: string): string => files.finder(name)()
  const sizeOf = (name: string): number =>
    statSync(fileOf(name), { throwIfNoEntry: false })?.size ?? 0
  const connections = new Connections()
  const removals = new BroadcastChannel(`removals in ${folder}`)
  removals.onmessage = ({ data: file }) => connections.letGo(file)
  removals.unref()

  const engine: Engine = {
    shared: false,
    connect: (name) => new Kysely({ dialect: sqliteDialect(connections, files.finder(name)) }),
    async create(name) {
      if (sizeOf(name) > 0) return
      mkdirSync(folder, { recursive: true, mode: 0o700 })
      const db = new Database(fileOf(name))
      try {
        makeDurable(db)
        // Only an empty file can be given this.
        db.pragma('auto_vacuum = incremental')
        db.pragma('journal_mode = wal')
      } finally {
        db.close()
      }
      syncFolder(folder)
    },
    async drop(name) {
      if (files.standsIn(name)) return false
      if (sizeOf(name) > largeFile) await closeLast(fileOf(name))
      connections.letGo(fileOf(name))
      removals.postMessage(fileOf(name))
      return removeOnceClosed(fileOf(name))
    },
    exists: async (name) => sizeOf(name) > 0,
    // A transaction stays with the file that it began on, so it needs no guard.
    replace: async (_, name, { by, retiredAs }) => files.redirect(name, by, retiredAs),
    shrink: (name) =>
      whenFree(() => {
        const connection = connections.take(fileOf(name))
        try {
          return shrinkSome(connection.db)
        } finally {
          connections.release(connection)
        }
      }),
    async tableNames(db) {
      const { rows } = await sql<{ name: string }>`
        select name from sqlite_schema
        where type = 'table' and name not like 'sqlite_%' order by name`.execute(db)
      return rows.map(({ name }) => name)
    },
    async keyOf(db, _, table) {
      const { rows } = await sql<{ name: string }>`
        select name from pragma_table_info(${table}) where pk > 0 order by pk`.execute(db)
      return rows.map(({ name }) => name)
    },
    analyze: async () => {},
    // A transaction that writes already has its whole file to itself.
    lock: async () => {},
    // The data folder's lock keeps a second server out.
    isLed: async () => false,
    snapshot: (work) =>
      work((name, read) =>
        readOnly(engine.connect<AnySchema>(name), async (db) =>
          read({
            names: await engine.tableNames(db, name),
            rows: (table, projectId) => selectRows(db, table, projectId).stream(),
          }),
        ),
      ),
    async lead({ gained, lost }) {
      await gained()
      return async () => lost()
    },
    size: () => folderSize(folder),
    notify: async () => {},
    listen: async () => async () => {},
    async close() {
      removals.close()
      files.close()
      connections.close()
    },
  }
  return engine
}
