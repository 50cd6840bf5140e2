import type { Kysely } from 'kysely'
import type { Settings } from '../settings/read-settings.ts'
import { divideBudget, type Thread } from './connection-budget.ts'
import type { Engine } from './engine.ts'
import { type Migration, migrate } from './migrate.ts'
import { type SystemDatabase, systemMigrations } from './system-schema.ts'

/** The server's databases. */
export interface Storage extends Engine {
  readonly system: SystemDatabase
  /** Whether this is the active server. Only the thread that called `lead` knows. */
  isLeading(): boolean
  /** A database with its schema up to date. It is made first if `create` is set. */
  open<Schema>(
    name: string,
    migrations: readonly Migration[],
    options?: { create?: boolean },
  ): Promise<Kysely<Schema>>
}

async function engineFor(settings: Settings, thread: Thread): Promise<Engine> {
  const { databaseUrl, databaseConnections, data } = settings
  if (!databaseUrl) return (await import('./sqlite/engine.ts')).sqliteEngine(data)
  const { postgresEngine } = await import('./postgres/engine.ts')
  const size = divideBudget(databaseConnections).pools[thread]
  return postgresEngine(databaseUrl, { size, endsWhenFrozen: thread === 'runtime' })
}

/** Tidies up after `replace`. Call it with the data folder's lock, while no database is open. */
export async function settleDatabases({ databaseUrl, data }: Settings): Promise<void> {
  if (!databaseUrl) (await import('./sqlite/files.ts')).settleFiles(data)
}

export async function openStorage(settings: Settings, thread: Thread): Promise<Storage> {
  const engine = await engineFor(settings, thread)
  const upToDate = new Set<string>()

  const open: Storage['open'] = async (name, migrations, options) => {
    if (!upToDate.has(name)) {
      if (options?.create) await engine.create(name)
      // It is the first to be opened, so a refusal leaves every database as it was.
      await migrate(engine, name, migrations, { alone: name === 'system' })
      upToDate.add(name)
    }
    return engine.connect(name)
  }

  function drop(name: string): Promise<boolean> {
    upToDate.delete(name)
    return engine.drop(name)
  }

  let isLeading = false
  const lead: Storage['lead'] = ({ gained, lost }) =>
    engine.lead({
      async gained() {
        await gained()
        isLeading = true
      },
      async lost() {
        isLeading = false
        await lost()
      },
    })

  try {
    return {
      ...engine,
      open,
      drop,
      lead,
      isLeading: () => isLeading,
      system: await open('system', systemMigrations, { create: true }),
    }
  } catch (error) {
    await engine.close()
    throw error
  }
}
