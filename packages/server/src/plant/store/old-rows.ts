import { sql } from 'kysely'
import type { AnyDatabase } from '../../platform/storage/engine.ts'
import type { Pace } from '../../platform/storage/pace.ts'
import { deleteRows } from '../../platform/storage/steps.ts'
import type { LiveDb } from './live-db.ts'

/** Deletes what a project has from before a time, in short steps, and gives how many rows that was. */
export type DropOld = (
  db: LiveDb,
  projectId: number,
  before: number,
  pace?: Pace,
) => Promise<number>

/** The order in which an index finds a project's old rows. */
const orders = {
  alarm_log: ['time', 'id'],
  event_log: ['time', 'id'],
  outbox: ['time', 'id'],
  notes: ['until', 'device_id', 'time', 'topic'],
  gaps: ['id'],
  told: ['recipient', 'alarm'],
}

/** For a table whose rows are old once the time in a column is. */
export function dropOldBy(name: keyof typeof orders, column: 'time' | 'until'): DropOld {
  return (db, projectId, before, pace) => {
    const table = { db: db as unknown as AnyDatabase, name, key: orders[name] }
    const where = sql<boolean>`project_id = ${projectId} and ${sql.ref(column)} < ${before}`
    return deleteRows(table, { where, pace })
  }
}
