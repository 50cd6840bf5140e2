import { setTimeout as sleep } from 'node:timers/promises'
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely'
import { monotonic } from '../../time.ts'
import { codeOf } from '../failures.ts'
import type { Connection, Connections } from './connections.ts'

const longestWait = 10 * 60_000

/** Tries again while another connection holds the lock, leaving the thread free meanwhile. */
export async function whenFree<T>(attempt: () => T): Promise<T> {
  const deadline = monotonic() + longestWait
  for (let pause = 1; ; pause = Math.min(pause * 2, 25)) {
    try {
      return attempt()
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || monotonic() > deadline) throw error
    }
    await sleep(pause)
  }
}

/** Borrows a real connection for one statement, or for the length of a transaction. */
class Session implements DatabaseConnection {
  readonly #connections: Connections
  readonly #file: () => string
  #pinned: Connection | undefined

  constructor(connections: Connections, file: () => string) {
    this.#connections = connections
    this.#file = file
  }

  #use<T>(work: (connection: Connection) => T): T {
    if (this.#pinned) {
      // A full disk can roll a transaction back. What follows must not then run on its own.
      if (!this.#pinned.db.inTransaction) throw new Error('The transaction was rolled back.')
      return work(this.#pinned)
    }
    const connection = this.#connections.take(this.#file())
    try {
      return work(connection)
    } finally {
      if (connection.db.inTransaction) this.#pinned = connection
      else this.#connections.release(connection)
    }
  }

  async run(sql: string): Promise<void> {
    await whenFree(() => this.#use((connection) => connection.prepare(sql).run()))
  }

  executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return whenFree(() =>
      this.#use((connection) => {
        const statement = connection.prepare(sql)
        if (statement.reader) return { rows: statement.all(parameters) as Row[] }
        return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) }
      }),
    )
  }

  async *streamQuery<Row>({ sql, parameters }: CompiledQuery): AsyncGenerator<QueryResult<Row>> {
    if (!this.#pinned) throw new Error('Rows are streamed only within a transaction.')
    for (const row of this.#pinned.db.prepare(sql).iterate(parameters)) yield { rows: [row as Row] }
  }

  end(): void {
    if (!this.#pinned) return
    if (this.#pinned.db.inTransaction) this.#pinned.db.exec('rollback')
    this.#connections.release(this.#pinned)
    this.#pinned = undefined
  }
}

/** Kysely's own dialect has one connection that stays open, and blocks while it waits for a lock. */
export function sqliteDialect(connections: Connections, file: () => string): Dialect {
  const driver: Driver = {
    init: async () => {},
    destroy: async () => {},
    acquireConnection: async () => new Session(connections, file),
    beginTransaction: (session: Session, { accessMode }) =>
      session.run(accessMode === 'read only' ? 'begin' : 'begin immediate'),
    commitTransaction: (session: Session) => session.run('commit'),
    rollbackTransaction: async (session: Session) => session.end(),
    releaseConnection: async (session: Session) => session.end(),
  }
  return {
    createDriver: () => driver,
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  }
}
