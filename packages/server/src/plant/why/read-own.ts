import { sql } from 'kysely'
import { day, isFresh, second } from '../../platform/time.ts'
import { deviceAlarmCodes } from '../alarms/alarm-store.ts'
import { readContacts } from '../devices/contact-table.ts'
import { readControls } from '../devices/control-table.ts'
import { onlyComputes } from '../devices/only-computes.ts'
import type { StoredRefusal } from '../devices/refusals.ts'
import { formatSender } from '../devices/sender.ts'
import { parseUnread } from '../devices/unread.ts'
import { readNotesAround } from '../notes/note-table.ts'
import { readEtalons } from '../protocols/udp/order-table.ts'
import type { LiveDb, OfDevice } from '../store/live-db.ts'
import { withLastRefusal } from './episodes.ts'
import type { Gap, OwnEvidence, Span } from './evidence.ts'
import { setupOf } from './read-changes.ts'
import type { Subject } from './subject.ts'

/** Of a device's notes, of gaps and of its own alarms, so many on each side of the time are read. */
const mostEachWay = 250
/** A server that records writes every few seconds, even when it has nothing to write. */
const unwrittenAtMost = 30 * second

async function readGaps(db: LiveDb, projectId: number, time: number, now: number): Promise<Gap[]> {
  const own = db
    .selectFrom('gaps')
    .selectAll()
    .where('project_id', '=', projectId)
    .limit(mostEachWay)
  const before = await own.where('time', '<=', time).orderBy('time', 'desc').execute()
  const after = await own.where('time', '>', time).orderBy('time').execute()
  const gaps = [...before.reverse(), ...after].map(
    ({ time: from, until: to, cause }): Gap => ({ from, to, cause }),
  )
  const term = await db.selectFrom('term').select(['complete_until', 'ending']).executeTakeFirst()
  const isAway = term && (term.ending !== null || now - term.complete_until > unwrittenAtMost)
  if (!isAway) return gaps
  return [...gaps, { from: term.complete_until, to: Infinity, cause: term.ending ?? undefined }]
}

/** When a device's own two alarms were on, within a day of a time. */
async function readAlarmed(
  db: LiveDb,
  owner: OfDevice,
  time: number,
): Promise<OwnEvidence['alarmed']> {
  const rows = await db
    .selectFrom('alarm_log')
    .select(['code', 'time', 'change'])
    .where('project_id', '=', owner.project_id)
    // By the index of devices, SQLite would read the device's whole past for two days of it.
    .where(sql<number>`device_id + 0`, '=', owner.device_id)
    .where((eb) => eb.between('time', time - day, time + day))
    .where('code', '<=', deviceAlarmCodes.device)
    .where('change', 'in', ['raised', 'returned', 'removed'])
    .orderBy('time')
    .limit(4 * mostEachWay)
    .execute()
  function spansOf(code: number): Span[] {
    const spans: Span[] = []
    for (const row of rows.filter((one) => one.code === code)) {
      const open = spans.at(-1)?.to === Infinity ? spans.at(-1) : undefined
      if (row.change === 'raised' && !open) spans.push({ from: row.time, to: Infinity })
      if (row.change !== 'raised' && open) open.to = row.time
    }
    return spans
  }
  return { silent: spansOf(deviceAlarmCodes.device), partlyRead: spansOf(deviceAlarmCodes.partial) }
}

function stateOf(subject: Subject, own: Omit<OwnEvidence, 'state'>): OwnEvidence['state'] {
  const { lastMessage, timeout, now, outOfService, unread } = own
  if (subject.isDeleted) return 'deleted'
  if (outOfService) return 'outOfService'
  if (onlyComputes(subject)) return 'computed'
  if (lastMessage === null) return 'neverHeard'
  if (!isFresh(lastMessage, timeout, now)) return 'silent'
  return unread ? 'partlyRead' : 'heard'
}

/** All that the live database holds of the device itself, near a time. */
export async function readOwnEvidence(
  db: LiveDb,
  owner: OfDevice,
  subject: Subject,
  { now, around }: Pick<OwnEvidence, 'now' | 'around'>,
): Promise<OwnEvidence> {
  const time = around ?? now
  const [contact] = await readContacts(db, owner)
  const [control] = await readControls(db, owner)
  const [heard] = (await readEtalons(db, owner)).heard
  const lastMessage = contact?.last_message ?? null
  const lastRefusal: StoredRefusal | null = JSON.parse(contact?.refusal ?? 'null')
  const notes = await readNotesAround(db, owner, time, mostEachWay)
  const until = control?.out_until ?? 0
  const own = {
    now,
    around,
    setup: setupOf(subject, subject.etalon),
    timeout: subject.timeout * second,
    lastMessage,
    sender: contact?.address ? formatSender({ ...contact, address: contact.address }) : undefined,
    heardEtalon: heard?.etalon ?? subject.etalon,
    unread: parseUnread(contact?.unread),
    outOfService:
      control && until > now
        ? { author: control.out_by, reason: control.out_reason, until }
        : undefined,
    notes: withLastRefusal(notes, lastRefusal, lastMessage),
    gaps: await readGaps(db, owner.project_id, time, now),
    alarmed: await readAlarmed(db, owner, time),
  }
  return { ...own, state: stateOf(subject, own) }
}
