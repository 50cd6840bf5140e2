import { inBatches } from '../../platform/storage/queries.ts'
import type { LogRow } from '../history/subject.ts'
import type { LiveDb } from '../store/live-db.ts'
import { takeNumbers } from '../store/numbers.ts'
import { dropOldBy } from '../store/old-rows.ts'

export interface EventRow extends LogRow {
  variable: string
  previous: string
}

export type NewEvent = Omit<EventRow, 'id'>

declare module '../store/live-db.ts' {
  interface LiveTables {
    event_log: EventRow
  }
}

export async function writeEvents(
  db: LiveDb,
  projectId: number,
  events: NewEvent[],
): Promise<void> {
  const firstId = await takeNumbers(db, projectId, 'event', events.length)
  const numbered = events.map((row, index) => ({ ...row, id: firstId + index }))
  for (const some of inBatches(numbered)) await db.insertInto('event_log').values(some).execute()
}

export const dropOldEvents = dropOldBy('event_log', 'time')
