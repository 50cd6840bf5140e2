import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  type TransactionSettings,
} from 'kysely'
import type { Loan, Pool } from './pool.ts'
import type { Rank } from './turns.ts'

/** Borrows a real connection for one statement, or for the length of a transaction. */
class Session implements DatabaseConnection {
  readonly #pool: Pool
  #pinned: Loan | undefined

  constructor(pool: Pool) {
    this.#pool = pool
  }

  get connection(): DatabaseConnection {
    if (!this.#pinned) throw new Error('No transaction has begun.')
    return this.#pinned.connection
  }

  async begin(rank: Rank, settings: TransactionSettings): Promise<void> {
    this.#pinned = await this.#pool.borrow(rank)
    await this.#pool.driver.beginTransaction(this.connection, settings)
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#pinned) return this.connection.executeQuery(query)
    const { connection, giveBack } = await this.#pool.borrow('statement')
    return connection.executeQuery<Row>(query).finally(giveBack)
  }

  streamQuery<Row>(query: CompiledQuery, size: number): AsyncIterableIterator<QueryResult<Row>> {
    return this.connection.streamQuery(query, size)
  }

  async end(): Promise<void> {
    await this.#pinned?.giveBack()
    this.#pinned = undefined
  }
}

/**
 * Kysely's own dialect takes a connection before it knows what for. Here a transaction that writes
 * has the given rank.
 */
export function postgresDialect(pool: Pool, writeRank: Rank): Dialect {
  const driver: Driver = {
    init: async () => {},
    destroy: async () => {},
    acquireConnection: async () => new Session(pool),
    beginTransaction: (session: Session, settings) =>
      session.begin(settings.accessMode === 'read only' ? 'read' : writeRank, settings),
    commitTransaction: (session: Session) => pool.driver.commitTransaction(session.connection),
    rollbackTransaction: (session: Session) => pool.driver.rollbackTransaction(session.connection),
    releaseConnection: (session: Session) => session.end(),
  }
  return {
    createDriver: () => driver,
    createAdapter: () => new PostgresAdapter(),
    createQueryCompiler: () => new PostgresQueryCompiler(),
    createIntrospector: (db) => new PostgresIntrospector(db),
  }
}
