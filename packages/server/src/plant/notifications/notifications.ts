import {
  isInService,
  messageOf,
  type NotificationSetup,
  type OutboxMessage,
  type Search,
} from '@velin/sdk'
import {
  aboutDeliveries,
  aboutPlant,
  bareNumber,
  errorOf,
  isMailAddress,
  isPhoneNumber,
  localeOf,
  type Recipient,
} from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import { firstOf, matcherOf } from '../../platform/storage/scan.ts'
import { isUnsent } from '../history/add-indexes.ts'
import { defaultLimit } from '../history/pages.ts'
import { indexedWidth, readAll, rowsOf, type Walk } from '../history/windows.ts'
import type { Scope } from '../scope.ts'
import type { LiveDb } from '../store/live-db.ts'
import { takeNumbers } from '../store/numbers.ts'
import { openLive } from '../store/open.ts'
import { previewDigest } from './digests.ts'
import { channelsOf, deliver } from './gateways.ts'
import { aboutOf, addresseeOf, priorityOf, toMessage } from './messages.ts'
import { missingGateway } from './outbox.ts'
import { factsOf, newMessage, type OutboxRow } from './outbox-table.ts'
import { testWording } from './wording.ts'

const testsAllowed = 10
const testWindow = 10 * 60_000
/** A client waits 30 seconds for its answer. */
const testTimeout = 28_000

/** A digest gets its words when it is due. Until then it shows what it would say now. */
async function withWords(db: LiveDb, row: OutboxRow): Promise<OutboxRow> {
  const voice = row.kind === 'digest' && row.state === 'pending' && factsOf(row).unworded
  return voice ? { ...row, ...(await previewDigest(db, row, voice)) } : row
}

function searchedIn(row: OutboxRow): string[] {
  const { channel, subject, body, state, detail } = row
  return [
    channel,
    addresseeOf(row),
    subject,
    body,
    state,
    detail,
    aboutOf(row),
    priorityOf(row) ?? '',
  ]
}

export async function listMessages(
  scope: Scope & { signal: AbortSignal },
  filter: Search & { from?: Date; to?: Date; before?: number; limit?: number; unsent?: boolean },
): Promise<OutboxMessage[]> {
  const db = await openLive(scope)
  const { from, to, before, unsent } = filter
  const all = rowsOf(db, 'outbox', scope.project.id)
  const width = unsent ? indexedWidth : undefined
  const walk: Walk = { from, to, before, width, direction: 'desc', signal: scope.signal }
  const pages = readAll<OutboxRow>(all, unsent ? all.where(isUnsent) : all, walk)
  const matches = matcherOf(filter)
  const limit = filter.limit ?? defaultLimit
  const rows = await firstOf(pages, limit, (row) => matches(searchedIn(row)))
  const messages: OutboxMessage[] = []
  for (const row of rows) messages.push(toMessage(await withWords(db, row)))
  return messages
}

export async function readSetup({ settings, project }: Scope): Promise<NotificationSetup> {
  return { ...channelsOf(settings), heldBack: !isInService((await project.fields()).status) }
}

function recipientOf(channel: Recipient['channel'], text: string): Recipient {
  if (channel === 'sms' && isPhoneNumber(text)) return { channel, address: bareNumber(text) }
  if (channel === 'webhook' || (channel === 'email' && isMailAddress(text)))
    return { channel, address: text }
  const say = channel === 'sms' ? aboutPlant.notPhoneNumber : aboutPlant.notMailAddress
  throw errorOf('invalid', say({ text }))
}

/** Tries one message at once, from this server, and leaves it in the outbox. */
export async function sendTest(
  scope: Scope & { caller: Actor },
  { channel, recipient }: { channel: Recipient['channel']; recipient: string },
): Promise<OutboxMessage> {
  const { project, settings, caller } = scope
  const to = recipientOf(channel, recipient)
  const fields = await project.fields()
  const wording = testWording({ name: fields.name, locale: localeOf(fields) }, caller.username)
  const obstacle = missingGateway(channel, channelsOf(settings))
  const live = await openLive(scope)
  const message = await live.transaction().execute(async (db) => {
    const time = Date.now()
    const id = await takeNumbers(db, project.id, 'outbox', 1)
    const recent = await db
      .selectFrom('outbox')
      .select('id')
      .where('project_id', '=', project.id)
      .where('aged_from', '>', time - testWindow)
      .where('kind', '=', 'test')
      .execute()
    if (recent.length >= testsAllowed) {
      throw errorOf('too-many-tries', aboutPlant.tooManyTests({ count: testsAllowed }))
    }
    // It is stored as not sent, so that it stays true if the server stops before the answer.
    const row: OutboxRow = {
      ...newMessage({ project_id: project.id, id, kind: 'test', time }, to, wording),
      state: 'notSent',
      detail: obstacle ?? aboutDeliveries.unanswered(),
      next_try: null,
    }
    await db.insertInto('outbox').values(row).execute()
    return row
  })
  if (obstacle) return toMessage(message)
  const outcome = await deliver(scope, message, testTimeout).then(
    () => ({ state: 'sent', detail: '', attempts: 1, sent_at: Date.now() }) as const,
    (error) => ({ state: 'failed', detail: messageOf(error), attempts: 1 }) as const,
  )
  await live
    .updateTable('outbox')
    .set(outcome)
    .where('project_id', '=', project.id)
    .where('id', '=', message.id)
    .execute()
  return toMessage({ ...message, ...outcome })
}
