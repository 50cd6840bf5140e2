import { aboutRequests, errorOf } from '@velin/sdk/internal'
import type { Kysely } from 'kysely'
import { cannotStart } from '../cannot-start.ts'
import type { Engine } from './engine.ts'

/**
 * One step of a schema. Its number is its place in its list, from 1, so a released step is never
 * changed or moved. The types `text`, `bigint`, `double precision` and `bytea` suit both engines.
 */
export type Migration = (db: Kysely<unknown>) => Promise<void>

type Versioned = Kysely<{ migration: { number: number } }>

const olderServer =
  'An older Velin is still running on this database. Stop every server, and then start this one.'

async function stepsApplied(engine: Engine, db: Versioned, name: string): Promise<number> {
  if (!(await engine.tableNames(db, name)).includes('migration')) return 0
  const steps = await db.selectFrom('migration').select('number').execute()
  return Math.max(0, ...steps.map(({ number }) => number))
}

/**
 * Brings a database up to date in one transaction. One from a newer Velin is left untouched. With
 * `alone`, so is one that an older server is active on, whose writes would fail from then on.
 */
export async function migrate(
  engine: Engine,
  name: string,
  migrations: readonly Migration[],
  { alone = false } = {},
): Promise<void> {
  const db: Versioned = engine.connect(name)
  const found = await stepsApplied(engine, db, name)
  if (found > migrations.length) {
    throw errorOf(
      'unavailable',
      aboutRequests.newerDatabase({ name, found, known: migrations.length }),
    )
  }
  if (found === migrations.length) return
  await db.transaction().execute(async (transaction: Versioned) => {
    await engine.lock(transaction, `migrate ${name}`)
    const applied = await stepsApplied(engine, transaction, name)
    if (alone && applied < migrations.length && (await engine.isLed(transaction))) {
      throw cannotStart('conflict', olderServer)
    }
    await transaction.schema
      .createTable('migration')
      .ifNotExists()
      .addColumn('number', 'bigint', (column) => column.primaryKey())
      .execute()
    for (const [index, step] of [...migrations.entries()].slice(applied)) {
      await step(transaction as unknown as Kysely<unknown>)
      await transaction
        .insertInto('migration')
        .values({ number: index + 1 })
        .execute()
    }
  })
}
