import type { NotificationChannel, OutboxMessage } from '@velin/sdk'
import { day } from '../../platform/time.ts'
import type { InProject, LiveDb } from '../store/live-db.ts'
import { dropOldBy } from '../store/old-rows.ts'

export interface OutboxRow extends InProject {
  id: number
  time: number
  kind: 'alarm' | 'digest' | 'test'
  channel: NotificationChannel
  recipient: string
  subject: string
  body: string
  state: OutboxMessage['state']
  detail: string
  attempts: number
  next_try: number | null
  sent_at: number | null
  digest_id: number | null
  /** Its `time`, but moved when the clock is set. Its age counts from here. */
  aged_from: number | null
}

declare module '../store/live-db.ts' {
  interface LiveTables {
    outbox: OutboxRow
  }
}

/** The clock was set by so much, and shows `now`. Messages keep their age, and their waits. */
export async function moveMessageTimes(db: LiveDb, by: number, now: number): Promise<void> {
  await db
    .updateTable('outbox')
    .set((eb) => ({ next_try: eb('next_try', '+', by), aged_from: eb('aged_from', '+', by) }))
    .where((eb) => eb('next_try', 'is not', null).or('aged_from', '>', now - by - day))
    .execute()
}

export const dropOldMessages = dropOldBy('outbox', 'time')
