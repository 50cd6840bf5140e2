import type { AnyDatabase } from '../../platform/storage/engine.ts'
import type { Storage } from '../../platform/storage/storage.ts'

/** Deletes a project's rows from every table of the live database. Call it in a transaction. */
export async function eraseProject(
  storage: Storage,
  db: AnyDatabase,
  projectId: number,
): Promise<void> {
  // Whoever changes a history locks its counter first, so this must too.
  const tables = new Set(['counters', ...(await storage.tableNames(db, 'live'))])
  tables.delete('migration')
  for (const table of tables)
    await db.deleteFrom(table).where('project_id', '=', projectId).execute()
}
