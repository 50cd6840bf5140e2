import { type Kysely, sql } from 'kysely'

/** In literals, or neither engine would see that the index of these messages serves a query. */
export const isUnsent = sql<boolean>`state in ('pending', 'failed', 'notSent')`

export async function addHistoryIndexes(db: Kysely<unknown>): Promise<void> {
  for (const table of ['alarm_log', 'event_log']) {
    const byDevice = db.schema.createIndex(`${table}_by_device`).on(table)
    await byDevice.columns(['project_id', 'device_id', 'id']).execute()
  }
  const unsent = db.schema.createIndex('outbox_unsent').on('outbox')
  await unsent.columns(['project_id', 'id']).where(isUnsent).execute()
}
