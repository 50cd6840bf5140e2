import { Kysely, sql } from 'kysely'
import type { AnyDatabase, Engine } from '../engine.ts'
import { codeOf } from '../failures.ts'
import { readOnly, roughSize, selectRows } from '../queries.ts'
import { postgresDialect } from './dialect.ts'
import { leadersLock, leadThroughLock } from './leadership.ts'
import { openPool, type PoolOptions } from './pool.ts'
import { keepSession } from './session.ts'

const schemaOf = (name: string): string => `velin_${name}`

const deadlock = '40P01'
const batchBytes = 4 * 1024 * 1024

async function* cursorRows(
  db: AnyDatabase,
  table: string,
  projectId?: number,
): AsyncGenerator<Record<string, unknown>> {
  await sql`declare copying no scroll cursor for ${selectRows(db, table, projectId)}`.execute(db)
  // A row may be a sample or a whole image, so the batch is sized by the rows seen.
  for (let count = 1; ; ) {
    const fetching = sql<Record<string, unknown>>`fetch ${sql.lit(count)} from copying`
    const { rows } = await fetching.execute(db)
    yield* rows
    if (rows.length < count) break
    const largest = rows.reduce((size, row) => Math.max(size, roughSize(row)), 1)
    count = Math.min(count * 2, 5000, Math.ceil(batchBytes / largest))
  }
  await sql`close copying`.execute(db)
}

/** Each database is a schema of one PostgreSQL database. */
export async function postgresEngine(url: string, options: PoolOptions): Promise<Engine> {
  const pool = await openPool(url, options)
  const projects: AnyDatabase = new Kysely({ dialect: postgresDialect(pool, 'projectWrite') })
  const others: AnyDatabase = new Kysely({ dialect: postgresDialect(pool, 'write') })

  const engine: Engine = {
    shared: true,
    connect: <Schema>(name: string) =>
      (name.startsWith('project') ? projects : others).withSchema(
        schemaOf(name),
      ) as unknown as Kysely<Schema>,
    create: (name) =>
      others.transaction().execute(async (db) => {
        await engine.lock(db, `create ${name}`)
        await db.schema.createSchema(schemaOf(name)).ifNotExists().execute()
      }),
    async drop(name) {
      // It waits for the schema's readers, so it must not take a connection that they may need.
      const dropping = projects
        .transaction()
        .execute((db) => db.schema.dropSchema(schemaOf(name)).ifExists().cascade().execute())
      // A reader may take the tables in another order. It finishes once this has given way.
      await dropping.catch((error) => {
        if (codeOf(error) !== deadlock) throw error
        return engine.drop(name)
      })
      return true
    },
    async exists(name) {
      const found = sql`select 1 from pg_namespace where nspname = ${schemaOf(name)}`
      return (await found.execute(others)).rows.length > 0
    },
    async replace(db, name, { by, retiredAs, guard }) {
      const rename = (from: string, to: string): Promise<unknown> =>
        sql`alter schema ${sql.id(schemaOf(from))} rename to ${sql.id(schemaOf(to))}`.execute(db)
      // Each statement looks its table up by name, so a transaction could write half to each.
      await sql`lock table ${sql.id(schemaOf(name), guard)} in exclusive mode`.execute(db)
      await rename(name, retiredAs)
      await rename(by, name)
    },
    // Autovacuum makes the room usable again.
    shrink: async () => false,
    async tableNames(db, name) {
      const { rows } = await sql<{ name: string }>`
        select tablename as name from pg_tables
        where schemaname = ${schemaOf(name)} order by tablename collate "C"`.execute(db)
      return rows.map((row) => row.name)
    },
    async keyOf(db, name, table) {
      const { rows } = await sql<{ name: string }>`
        select attname as name from pg_index
        join pg_attribute on attrelid = indrelid and attnum = any(indkey)
        where indisprimary and indrelid = ${`"${schemaOf(name)}"."${table}"`}::regclass
        order by array_position(indkey, attnum)`.execute(db)
      return rows.map((row) => row.name)
    },
    async analyze(name) {
      for (const table of await engine.tableNames(others, name)) {
        await sql`analyze (skip_locked) ${sql.id(schemaOf(name), table)}`.execute(others)
      }
    },
    async lock(db, name) {
      await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(db)
    },
    snapshot: (work) =>
      readOnly(others, (db) =>
        work(async (name, read) => {
          await sql`savepoint reading`.execute(db)
          const result = await read({
            names: await engine.tableNames(db, name),
            rows: (table, projectId) => cursorRows(db.withSchema(schemaOf(name)), table, projectId),
          })
          // This keeps the snapshot, and frees the tables' locks, of which a server has only so many.
          await sql`rollback to savepoint reading`.execute(db)
          await sql`release savepoint reading`.execute(db)
          return result
        }),
      ),
    lead: (leadership) => leadThroughLock(url, leadership),
    async isLed(db) {
      const { rows } = await sql<{ won: boolean }>`
        select pg_try_advisory_xact_lock(${sql.raw(leadersLock)}) as won`.execute(db)
      return !rows[0]?.won
    },
    async notify(message) {
      await sql`select pg_notify('velin', ${message})`.execute(others)
    },
    listen(receive, resumed) {
      let isFirst = true
      return keepSession(url, {
        async opened(client) {
          client.on('notification', ({ payload }) => payload && receive(payload))
          await client.query('listen velin')
          if (!isFirst) resumed()
          isFirst = false
        },
        tick: async (client) => void (await client.query('select 1')),
      })
    },
    async size() {
      const size = sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`
      return Number((await size.execute(others)).rows[0]?.bytes)
    },
    close: () => pool.driver.destroy(),
  }
  return engine
}
