import type { LiveDb } from './live-db.ts'

/** Deletes what a project has from before a time, and gives how many rows that was. */
export type DropOld = (db: LiveDb, projectId: number, before: number) => Promise<number>

/** For a table whose rows are old once the time in a column is. */
export function dropOldBy(
  table: 'alarm_log' | 'event_log' | 'gaps' | 'notes' | 'outbox',
  column: 'time' | 'until',
): DropOld {
  return async (db, projectId, before) => {
    const { numDeletedRows } = await db
      .deleteFrom(table)
      .where('project_id', '=', projectId)
      .where(column, '<', before)
      .executeTakeFirstOrThrow()
    return Number(numDeletedRows)
  }
}
