import { type DatabaseConnection, type Driver, PostgresDriver } from 'kysely'
import pg from 'pg'
import { monotonic } from '../../time.ts'
import { frozenAfter, newClient } from './session.ts'
import { type Rank, Turns } from './turns.ts'

// Ids and times in milliseconds are far below 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number)

/** A connection that has been held for this long makes the pool ask whether anyone is there. */
const suspicionTime = 2000

/** Has the database notice a vanished server in half a minute, and free its projects' locks. */
const keepAlives =
  '-c tcp_keepalives_idle=15 -c tcp_keepalives_interval=5 -c tcp_keepalives_count=3'

/** Whether the database answers a new connection at all. A refusal is an answer. */
async function answers(url: string): Promise<boolean> {
  const client = newClient(url).on('error', () => {})
  try {
    await client.connect()
    return true
  } catch (error) {
    return error instanceof pg.DatabaseError
  } finally {
    client.end().catch(() => {})
  }
}

/**
 * A query may rightly wait minutes for a lock, so it has no time limit. On a cut network it would
 * then wait for ever, so the pool's connections are ended once the database is silent to new ones.
 */
function endWhenCutOff(pool: pg.Pool, url: string): void {
  /** When each connection was taken, or Infinity while it is idle. */
  const heldSince = new Map<pg.Client, number>()
  pool.on('acquire', (client) => heldSince.set(client, monotonic()))
  pool.on('release', (_, client) => heldSince.set(client, Number.POSITIVE_INFINITY))
  pool.on('remove', (client) => heldSince.delete(client))

  async function check(): Promise<void> {
    const isWaiting = Math.min(...heldSince.values()) < monotonic() - suspicionTime
    // Twice, since a busy thread can miss one answer.
    if (isWaiting && !(await answers(url)) && !(await answers(url))) {
      for (const client of heldSince.keys()) client.connection.stream.destroy()
    }
    if (!pool.ending) timer.refresh()
  }
  const timer = setTimeout(check, suspicionTime).unref()
}

export interface Loan {
  connection: DatabaseConnection
  giveBack(): Promise<void>
}

/** A thread's connections, for all of its databases. */
export interface Pool {
  driver: Driver
  borrow(rank: Rank): Promise<Loan>
}

export interface PoolOptions {
  size: number
  /** Its transactions hold what a successor needs, so they must not outlast the lead. */
  endsWhenFrozen: boolean
}

export async function openPool(url: string, { size, endsWhenFrozen }: PoolOptions): Promise<Pool> {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'velin',
    options: keepAlives,
    max: size,
    idle_in_transaction_session_timeout: endsWhenFrozen ? frozenAfter : undefined,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: 15_000,
  })
  // A lost connection also fails the query that uses it, and the pool then opens another.
  pool.on('error', () => {})
  pool.on('connect', (client) => client.on('error', () => {}))
  endWhenCutOff(pool, url)
  const driver: Driver = new PostgresDriver({ pool })
  await driver.init()
  const turns = new Turns(size)

  async function borrow(rank: Rank): Promise<Loan> {
    const endTurn = await turns.take(rank)
    try {
      const connection = await driver.acquireConnection()
      return { connection, giveBack: () => driver.releaseConnection(connection).finally(endTurn) }
    } catch (error) {
      if (!(error instanceof pg.DatabaseError)) turns.refuseWaiting(error)
      endTurn()
      throw error
    }
  }
  return { driver, borrow }
}
