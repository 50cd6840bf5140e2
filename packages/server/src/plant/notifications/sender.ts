import { messageOf, type NotificationChannel } from '@velin/sdk'
import { aboutDeliveries } from '@velin/sdk/internal'
import { day } from '../../platform/time.ts'
import type { LiveDb } from '../store/live-db.ts'
import type { OutboxRow } from './outbox-table.ts'
import { withinLength } from './wording.ts'

export interface SenderParts {
  db: LiveDb
  /** Throws a sentence when the gateway does not take the message. */
  deliver(message: OutboxRow): Promise<void>
  /** Why a message may not go out now, if it may not. */
  obstacleTo(message: OutboxRow): Promise<string | undefined>
  /** Told of each try. */
  report(message: OutboxRow): Promise<void>
  now(): number
}

/** Seconds between tries. After the last, about eight hours on, a message has failed. */
const retryWaits = [2, 5, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 14_400]
const atOnce = 4

/** The longest that a try can take. A message is not taken again sooner. */
export const deliveryTimeout = 20_000

/** Makes due what was being tried, or waiting to be tried again, when the last server stopped. */
export async function resumeOutbox(db: LiveDb, now: number): Promise<void> {
  await db
    .updateTable('outbox')
    .set({ next_try: now })
    .where('next_try', 'is not', null)
    .where('attempts', '>', 0)
    .execute()
}

async function outcomeOf(parts: SenderParts, message: OutboxRow): Promise<Partial<OutboxRow>> {
  // After a restore or a long stop, an old alarm would be taken for a new one.
  const isOld = parts.now() - (message.aged_from ?? message.time) > day
  const obstacle = isOld ? aboutDeliveries.tooOld() : await parts.obstacleTo(message)
  if (obstacle) return { state: 'notSent', detail: obstacle, next_try: null }
  try {
    await parts.deliver(withinLength(message))
    return { state: 'sent', detail: '', next_try: null, sent_at: parts.now() }
  } catch (error) {
    const wait = retryWaits[message.attempts - 1]
    const detail = messageOf(error).replaceAll('\0', '')
    if (wait === undefined) return { state: 'failed', detail, next_try: null }
    return { detail, next_try: parts.now() + wait * 1000 }
  }
}

async function send(
  parts: SenderParts,
  due: Pick<OutboxRow, 'project_id' | 'id' | 'attempts'>,
): Promise<void> {
  const update = parts.db
    .updateTable('outbox')
    .where('project_id', '=', due.project_id)
    .where('id', '=', due.id)
  const message = await update
    .where('attempts', '=', due.attempts)
    .set({ attempts: due.attempts + 1, next_try: parts.now() + deliveryTimeout * 2 })
    .returningAll()
    .executeTakeFirst()
  if (!message) return
  const outcome = await outcomeOf(parts, message)
  await update.set(outcome).execute()
  await parts.report({ ...message, ...outcome })
}

/** Tries a few of a channel's due messages, and says whether there were any. */
export async function sendDue(parts: SenderParts, channel: NotificationChannel): Promise<boolean> {
  const due = await parts.db
    .selectFrom('outbox')
    .select(['project_id', 'id', 'attempts'])
    .where('next_try', '<=', parts.now())
    .where('channel', '=', channel)
    .orderBy('next_try')
    .orderBy('id')
    .limit(atOnce)
    .execute()
  const results = await Promise.allSettled(due.map((each) => send(parts, each)))
  for (const result of results) if (result.status === 'rejected') throw result.reason
  return due.length > 0
}
