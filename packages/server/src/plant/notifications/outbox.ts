import { isInService, type NotificationChannel, projectStatus } from '@velin/sdk'
import { aboutDeliveries } from '@velin/sdk/internal'
import { inBatches } from '../../platform/storage/queries.ts'
import { minute } from '../../platform/time.ts'
import type { AlarmRow } from '../alarms/alarm-table.ts'
import type { LiveDb } from '../store/live-db.ts'
import { takeNumbers } from '../store/numbers.ts'
import type { OutboxRow } from './outbox-table.ts'
import { alarmWording, digestLines, digestWording, type Wording } from './wording.ts'

export interface Recipient {
  channel: NotificationChannel
  address: string
}

/** What the outbox needs to know of a project. */
export interface Origin {
  id: number
  name: string
  status: number
}

/** Which channels the server can send through. */
export type Channels = Record<NotificationChannel, boolean>

const floodCount = 10
const floodWindow = 10 * minute
const firstDigestWait = minute / 2
const laterDigestWait = 5 * minute

/** Each address once, however it is spaced or capitalised. */
export function recipientsOf(smsNumbers: string[], mailAddresses: string[]): Recipient[] {
  const numbers = new Set(smsNumbers.map((number) => number.replace(/[\s()./-]/g, '')))
  const addresses = new Map(mailAddresses.map((address) => [address.toLowerCase(), address]))
  return [
    ...[...numbers].filter(Boolean).map((address): Recipient => ({ channel: 'sms', address })),
    ...[...addresses.values()].map((address): Recipient => ({ channel: 'email', address })),
  ]
}

/** Why a channel cannot be used, if it cannot. */
export function missingGateway(
  channel: NotificationChannel,
  channels: Channels,
): string | undefined {
  if (channels[channel]) return undefined
  return channel === 'sms' ? aboutDeliveries.noSmsGateway() : aboutDeliveries.noSmtpServer()
}

/** Why a project's alarms are not sent through a channel, if they are not. */
export function obstacleTo(
  channel: NotificationChannel,
  { status }: Pick<Origin, 'status'>,
  channels: Channels,
): string | undefined {
  if (isInService(status)) return missingGateway(channel, channels)
  return status === projectStatus.new
    ? aboutDeliveries.projectNew()
    : aboutDeliveries.projectSuspended()
}

export function newMessage(
  keys: Pick<OutboxRow, 'project_id' | 'id' | 'kind' | 'time'>,
  { channel, address }: Recipient,
  wording: Wording,
): OutboxRow {
  const untried = { detail: '', attempts: 0, next_try: keys.time, sent_at: null, digest_id: null }
  const addressed = { ...keys, aged_from: keys.time, channel, recipient: address }
  return { ...addressed, ...wording, state: 'pending', ...untried }
}

function recentFor(db: LiveDb, projectId: number, { channel, address }: Recipient, now: number) {
  return db
    .selectFrom('outbox')
    .where('project_id', '=', projectId)
    .where('aged_from', '>', now - floodWindow)
    .where('channel', '=', channel)
    .where('recipient', '=', address)
    .where('state', '!=', 'notSent')
}

/** The id of the recipient's digest that has not been tried yet, which is made if need be. */
async function openDigest(
  db: LiveDb,
  projectId: number,
  to: Recipient,
  now: number,
): Promise<number> {
  const last = await recentFor(db, projectId, to, now)
    .where('kind', '=', 'digest')
    .select('id')
    .orderBy('id', 'desc')
    .executeTakeFirst()
  // The update locks the row, so the sender cannot take it while it is being added to.
  const open = await db
    .updateTable('outbox')
    .set({ detail: '' })
    .where((eb) =>
      eb.and({ project_id: projectId, id: last?.id ?? 0, state: 'pending', attempts: 0 }),
    )
    .returning('id')
    .executeTakeFirst()
  if (open) return open.id
  const id = await takeNumbers(db, projectId, 'outbox', 1)
  const keys = { project_id: projectId, id, kind: 'digest', time: now } as const
  const digest = newMessage(keys, to, { subject: '', body: '' })
  const due = now + (last ? laterDigestWait : firstDigestWait)
  await db
    .insertInto('outbox')
    .values({ ...digest, next_try: due })
    .execute()
  return id
}

async function wordDigest(
  db: LiveDb,
  project: Origin,
  id: number,
  { channel }: Recipient,
): Promise<void> {
  const parts = db
    .selectFrom('outbox')
    .where('project_id', '=', project.id)
    .where('digest_id', '=', id)
  const { count } = await parts
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow()
  const first = await parts
    .select(['time', 'subject'])
    .orderBy('id')
    .limit(digestLines[channel])
    .execute()
  await db
    .updateTable('outbox')
    .set(digestWording(channel, project.name, count, first))
    .where('project_id', '=', project.id)
    .where('id', '=', id)
    .execute()
}

async function queueFor(
  db: LiveDb,
  project: Origin,
  { to, alarms }: { to: Recipient; alarms: AlarmRow[] },
  channels: Channels,
  now: number,
): Promise<void> {
  const firstId = await takeNumbers(db, project.id, 'outbox', alarms.length)
  const obstacle = obstacleTo(to.channel, project, channels)
  const recent = await recentFor(db, project.id, to, now)
    .where('kind', '=', 'alarm')
    .select('id')
    .limit(floodCount)
    .execute()
  const room = floodCount - recent.length
  const digestId =
    !obstacle && alarms.length > room ? await openDigest(db, project.id, to, now) : null
  const rows = alarms.map((alarm, index): OutboxRow => {
    const keys = { project_id: project.id, id: firstId + index, kind: 'alarm', time: now } as const
    const message = newMessage(keys, to, alarmWording(to.channel, project.name, alarm))
    if (obstacle) return { ...message, state: 'notSent', detail: obstacle, next_try: null }
    if (index < room) return message
    return { ...message, state: 'digested', next_try: null, digest_id: digestId }
  })
  for (const some of inBatches(rows)) await db.insertInto('outbox').values(some).execute()
  if (digestId !== null) await wordDigest(db, project, digestId, to)
}

/** Writes the messages of some alarms. Call it in the transaction that raises them. */
export async function queueNotifications(
  db: LiveDb,
  project: Origin,
  raised: { alarm: AlarmRow; recipients: Recipient[] }[],
  channels: Channels,
  now: number,
): Promise<void> {
  const groups = new Map<string, { to: Recipient; alarms: AlarmRow[] }>()
  for (const { alarm, recipients } of raised) {
    for (const to of recipients) {
      const key = `${to.channel} ${to.address}`
      const group = groups.get(key) ?? { to, alarms: [] }
      groups.set(key, group)
      group.alarms.push(alarm)
    }
  }
  for (const group of groups.values()) await queueFor(db, project, group, channels, now)
}
