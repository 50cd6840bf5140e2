import { day } from '../../platform/time.ts'
import { takeNumbers } from './counters.ts'
import type { LiveDb } from './tables.ts'

/**
 * Moves the stored times that durations are counted from, after the clock was set by so much and
 * shows `now`. The stamps of the histories stay. Call it in a transaction.
 */
export async function moveStoredTimes(db: LiveDb, by: number, now: number): Promise<void> {
  const shelving = db
    .selectFrom('alarms')
    .select('project_id')
    .where('shelved_until', 'is not', null)
  // A number that has no row in the history makes a project's streams read its alarms again.
  for (const { project_id } of await shelving.distinct().orderBy('project_id').execute()) {
    await takeNumbers(db, project_id, 'alarm', 1)
  }
  await db
    .updateTable('alarms')
    .set((eb) => ({ shelved_until: eb('shelved_until', '+', by) }))
    .where('shelved_until', 'is not', null)
    .execute()
  await db
    .updateTable('outbox')
    .set((eb) => ({ next_try: eb('next_try', '+', by), aged_from: eb('aged_from', '+', by) }))
    .where((eb) => eb('next_try', 'is not', null).or('aged_from', '>', now - by - day))
    .execute()
  // A gap that a wrong clock has stretched would otherwise cover all that is recorded from now on.
  await db
    .updateTable('gaps')
    .set({ until: now })
    .where('time', '<=', now)
    .where('until', '>', now)
    .execute()
}
