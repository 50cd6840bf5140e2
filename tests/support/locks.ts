import pg from 'pg'
import { expect, onTestFinished } from 'vitest'
import { query } from './postgres.ts'

/** The statement that takes the lock which a change of a project holds. */
export const projectLock = (store: string): string =>
  `select pg_advisory_xact_lock(hashtextextended('${store}', 0))`

/** `pg_locks` shows every database of the run. This has only the locks of the one that is asked. */
export const ownLocks = `(select pg_locks.* from pg_locks join pg_stat_activity using (pid)
  where datname = current_database()) as locks`

/** Takes a lock in PostgreSQL, and gives the function that lets it go. */
export async function holdLock(url: string, statement: string): Promise<() => Promise<unknown>> {
  const holder = new pg.Client(url)
  await holder.connect()
  onTestFinished(() => holder.end())
  await holder.query(`begin; ${statement}`)
  return () => holder.query('commit')
}

/** Resolves once so many connections wait for a lock. */
export async function untilWaiting(url: string, count: number): Promise<void> {
  await expect
    .poll(() => query(url, `select 1 from ${ownLocks} where not granted`))
    .toHaveLength(count)
}
