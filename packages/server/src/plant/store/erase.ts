import { sql } from 'kysely'
import { Pace } from '../../platform/storage/pace.ts'
import {
  copyRows,
  deleteRows,
  type StepOptions,
  type Table,
  tablesOf,
} from '../../platform/storage/steps.ts'
import type { Storage } from '../../platform/storage/storage.ts'

/** Throws unless the rows may still be changed. */
type Check = () => Promise<void>

/** Tables in their order, but for those that are named to come first and last. */
function ordered(tables: Table[], first: string, last: string): Table[] {
  const rank = ({ name }: Table): number => Number(name === last) - Number(name === first)
  return tables.toSorted((a, b) => rank(a) - rank(b))
}

/** Each step checks under one lock, so none is still under way once another's check has passed. */
function stepsOf(storage: Storage, projectId: number, check: Check, pace: Pace): StepOptions {
  const live: Table['db'] = storage.connect('live')
  return {
    where: sql<boolean>`project_id = ${projectId}`,
    pace,
    transact: (step) =>
      live.transaction().execute(async (db) => {
        await storage.lock(db, `rows of ${projectId}`)
        await check()
        return step(db)
      }),
  }
}

/** Given a range of the whole key, SQLite would begin each step at the project's first row. */
function withinProject(table: Table): Table {
  return table.key.length > 1 ? { ...table, key: table.key.slice(1) } : table
}

/** Deletes a project's rows from every table of the live database, and gives how many they were. */
export async function eraseProject(
  storage: Storage,
  projectId: number,
  check: Check,
  pace: Pace,
): Promise<number> {
  const steps = stepsOf(storage, projectId, check, pace)
  let count = 0
  // Packing moves samples on to their runs, and a row of a history takes its number from a counter.
  for (const table of ordered(await tablesOf(storage, 'live'), 'samples', 'counters')) {
    count += await deleteRows(withinProject(table), steps)
  }
  return count
}

/** Gives a project that is not in use the rows that a staged database has of it, in short steps. */
export async function replaceProjectRows(
  storage: Storage,
  projectId: number,
  source: string,
  check: Check,
): Promise<void> {
  const pace = new Pace()
  await eraseProject(storage, projectId, check, pace)
  const steps = stepsOf(storage, projectId, check, pace)
  // A waiting message is given up if its project is not back by the time that it is seen.
  for (const table of ordered(await tablesOf(storage, source), 'counters', 'outbox')) {
    await copyRows(withinProject(table), storage.connect('live'), steps)
  }
  await storage.analyze('live')
}
