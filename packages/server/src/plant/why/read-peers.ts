import { modbusTargetOf } from '@velin/sdk/internal'
import { groupBy } from '../../platform/group.ts'
import { second } from '../../platform/time.ts'
import type { Project } from '../../projects/project.ts'
import { type Contact, readContacts } from '../devices/contact-table.ts'
import type { StoredRefusal } from '../devices/refusals.ts'
import { formatSender } from '../devices/sender.ts'
import { type Note, notesOf } from '../notes/note.ts'
import { toNote } from '../notes/note-table.ts'
import { peerOfLine } from '../protocols/modbus/line-facts.ts'
import type { LiveDb } from '../store/live-db.ts'
import { keptItOut } from './episodes.ts'
import { overlaps, type Peer, type Span, spanOf } from './evidence.ts'

/** With more notes than this on one moment, the devices are not compared at all. */
const mostNotes = 20_000
/** A polled device that is away has failed often enough to tell within so many intervals, and so long. */
const [pollsToTell, slowestFailures] = [4, 30 * second]

function hearingOf(
  contact: Contact,
  notes: Note[],
  quietAfter: number,
  now: number,
): Pick<Peer, 'arrivedAt' | 'silences'> {
  const heardAt = contact.last_message ?? -Infinity
  const refusal: StoredRefusal | null = JSON.parse(contact.refusal ?? 'null')
  const episodes = notesOf(notes, 'refusals')
  const isFailing =
    refusal?.isPoll && episodes.some((one) => one.facts.heardAt === heardAt && keptItOut(one, true))
  const isQuiet = isFailing || now - heardAt >= quietAfter
  const failed = episodes.filter((one) => one.facts.last.isPoll && keptItOut(one, false))
  const silences = [
    ...notesOf(notes, 'firstHeard').map(({ time }) => ({ from: -Infinity, to: time })),
    ...notesOf(notes, 'quiet').map(spanOf),
    ...(isQuiet ? [{ from: heardAt, to: Infinity }] : []),
    ...failed.map(({ facts, until }) => ({ from: facts.heardAt ?? -Infinity, to: until })),
  ]
  // A datagram that is refused has arrived, so the way from that device works.
  const arrivals = episodes
    .filter(({ facts }) => !facts.last.isPoll)
    .map(({ facts, until }) => ({ from: facts.runFrom, to: until }))
  return {
    arrivedAt: Math.max(heardAt, refusal && !refusal.isPoll ? refusal.time : 0),
    silences: silences.filter((silence) => !arrivals.some((arrival) => overlaps(arrival, silence))),
  }
}

/** The project's other devices that have ever been heard, with their silences that touch some spans. */
export async function readPeers(
  db: LiveDb,
  project: Project,
  { deviceId, spans, now }: { deviceId: number; spans: Span[]; now: number },
): Promise<Peer[]> {
  const rows = await db
    .selectFrom('notes')
    .selectAll()
    .where('project_id', '=', project.id)
    .where('until', '>=', Math.min(...spans.map(({ from }) => from)))
    .where((eb) =>
      eb.or([
        eb('topic', '=', 'firstHeard'),
        ...spans.map(({ from, to }) => eb('until', '>=', from).and('time', '<=', to)),
      ]),
    )
    .limit(mostNotes + 1)
    .execute()
  if (rows.length > mostNotes) return []
  const notesByDevice = groupBy(rows, (row) => row.device_id)
  const contacts = await readContacts(db, { project_id: project.id })
  const contactOf = new Map(contacts.map((contact) => [contact.device_id, contact]))
  return (await project.list('device')).flatMap((head): Peer[] => {
    const contact = contactOf.get(head.id)
    if (head.id === deviceId || !contact?.address) return []
    const { line, interval = Infinity } = modbusTargetOf(head) ?? {}
    const address = line ? peerOfLine(line) : formatSender({ ...contact, address: contact.address })
    const notes = notesByDevice.get(head.id)?.map(toNote) ?? []
    const timeout = head.timeout * second
    // One that stopped sending a moment after this device has not used up its own timeout yet.
    const hearing = hearingOf(contact, notes, line ? timeout : timeout / 2, now)
    const missedAfter = Math.min(timeout, pollsToTell * interval * second + slowestFailures)
    return [{ name: head.shortname, address, isPolled: Boolean(line), missedAfter, ...hearing }]
  })
}
