import type { OutboxMessage, ProjectLocale } from '@velin/sdk'
import { type Recipient, rankOfPriority, usualPriority } from '@velin/sdk/internal'
import { day } from '../../platform/time.ts'
import type { InProject, LiveDb } from '../store/live-db.ts'
import { type DropOld, dropOldBy } from '../store/old-rows.ts'
import type { About, Route, Telling } from './telling.ts'
import { dropOldMemories, moveMemories } from './told-table.ts'

export interface OutboxRow extends InProject {
  id: number
  time: number
  kind: 'alarm' | 'digest' | 'test'
  /** `none` where there was nobody to tell, by any way. */
  channel: Recipient['channel'] | 'none'
  recipient: string
  subject: string
  body: string
  /** Another message speaks for one that is `covered`. */
  state: OutboxMessage['state'] | 'covered'
  detail: string
  attempts: number
  next_try: number | null
  sent_at: number | null
  /** The message that carries one that is `digested` or `covered`. */
  digest_id: number | null
  /** Its `time`, but moved when the clock is set. Its age counts from here. */
  aged_from: number | null
  /** That of its priority, 0 for the gravest. A digest has that of its gravest alarm. */
  rank: number
  device_id: number | null
  code: number | null
  raise_id: number | null
  about: About | null
  /** `Facts` as JSON. Tests and the messages of 0.1.0 have none. */
  facts: string | null
}

declare module '../store/live-db.ts' {
  interface LiveTables {
    outbox: OutboxRow
  }
}

/** All that wording a message takes of its project. */
export interface Voice {
  name: string
  locale: ProjectLocale
}

/** What a message was, or will be, worded from. */
export interface Facts {
  /** Absent from a digest. */
  telling?: Omit<Telling, 'to'>
  /** The further steps that reached the same recipient at the same time. */
  alsoBy?: Route[]
  /** What its text begins with, such as `ALARM (critical)`. */
  lead?: string
  /** Only while it has yet to get its final words, which is when it is due. */
  unworded?: Voice
}

export function factsOf({ facts }: Pick<OutboxRow, 'facts'>): Facts {
  return facts ? JSON.parse(facts) : {}
}

/** What a message tells of. A digest, a test and a message of 0.1.0 have none. */
export function tellingOf(row: Pick<OutboxRow, 'facts'>): Facts['telling'] {
  return factsOf(row).telling
}

export function newMessage(
  { project_id, id, kind, time }: Pick<OutboxRow, 'project_id' | 'id' | 'kind' | 'time'>,
  { channel, address }: { channel: OutboxRow['channel']; address: string },
  { subject, body }: Pick<OutboxRow, 'subject' | 'body'>,
): OutboxRow {
  return {
    project_id,
    id,
    kind,
    time,
    aged_from: time,
    channel,
    recipient: address,
    subject,
    body,
    state: 'pending',
    detail: '',
    attempts: 0,
    next_try: time,
    sent_at: null,
    digest_id: null,
    rank: rankOfPriority(usualPriority),
    device_id: null,
    code: null,
    raise_id: null,
    about: null,
    facts: null,
  }
}

export async function changeMessage(
  db: LiveDb,
  row: OutboxRow,
  change: Partial<OutboxRow>,
): Promise<OutboxRow> {
  const { project_id, id } = row
  await db
    .updateTable('outbox')
    .set(change)
    .where((eb) => eb.and({ project_id, id }))
    .execute()
  return { ...row, ...change }
}

/** The clock was set by so much, and shows `now`. Messages keep their age, and their waits. */
export async function moveMessageTimes(db: LiveDb, by: number, now: number): Promise<void> {
  await db
    .updateTable('outbox')
    .set((eb) => ({ next_try: eb('next_try', '+', by), aged_from: eb('aged_from', '+', by) }))
    .where((eb) => eb('next_try', 'is not', null).or('aged_from', '>', now - by - day))
    .execute()
  await moveMemories(db, by)
}

export const dropOldMessages: DropOld = async (db, projectId, before, pace) => {
  await dropOldMemories(db, projectId, before, pace)
  return dropOldBy('outbox', 'time')(db, projectId, before, pace)
}
