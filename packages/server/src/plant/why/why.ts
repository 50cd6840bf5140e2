import type { Diagnosis } from '@velin/sdk'
import { aboutTimeline, errorOf } from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import { readOnly } from '../../platform/storage/queries.ts'
import { minute } from '../../platform/time.ts'
import type { Project } from '../../projects/project.ts'
import { notesOf } from '../notes/note.ts'
import { notesKept, ofProject, ofServer, readNotesAround, toNote } from '../notes/note-table.ts'
import type { Scope } from '../scope.ts'
import type { LiveDb } from '../store/live-db.ts'
import { openLive } from '../store/open.ts'
import { diagnose } from './diagnose.ts'
import {
  datesOf,
  type Evidence,
  type OwnEvidence,
  patienceOf,
  type Silence,
  withoutFuture,
} from './evidence.ts'
import { focusOf } from './focus.ts'
import { readChanges } from './read-changes.ts'
import { readEntries } from './read-entries.ts'
import { readOwnEvidence } from './read-own.ts'
import { readPeers } from './read-peers.ts'
import { findSubject } from './subject.ts'
import { timelineOf } from './timeline.ts'

const mostAddressNotes = 100

async function readStrays(db: LiveDb, { from, to }: Silence, now: number) {
  const rows = await db
    .selectFrom('notes')
    .selectAll()
    .where((eb) => eb.and(ofServer))
    .where('until', '>=', Math.max(from, 0))
    .where('time', '<=', Math.min(to, now))
    .orderBy('until', 'desc')
    .limit(notesKept)
    .execute()
  return notesOf(rows.reverse().map(toNote), 'strays')
}

/** What it takes to explain a silence, beyond the device's own records. */
async function readSurroundings(
  db: LiveDb,
  project: Project,
  deviceId: number,
  own: OwnEvidence,
  silence: Silence | undefined,
): Promise<Pick<Evidence, 'strays' | 'peers'>> {
  if (!silence) return { strays: [], peers: [] }
  const { gaps, now } = own
  const isFirst = silence.from === -Infinity
  const from = isFirst ? Math.min(silence.to, now) - patienceOf(own) : silence.from
  // Who comes back after the server was down tells as much as who fell silent before.
  const gap = gaps.find((one) => one.to > from && one.from < from + own.timeout)
  const span = { from, to: Math.min(Math.max(from, gap?.to ?? 0) + patienceOf(own), now) }
  // The others may have come back since, or have failed only later.
  const end = Math.min(silence.to, now)
  const spans = [span, { from: Math.max(from, end - patienceOf(own)), to: end }]
  return {
    strays: await readStrays(db, silence, now),
    peers: await readPeers(db, project, { deviceId, spans, now }),
  }
}

/** Why a device is not heard, or was not at some time, with its timeline. */
export async function why(
  scope: Scope & { caller: Actor },
  query: { device?: string; deviceId?: number; around?: Date },
): Promise<Diagnosis> {
  const { project, caller } = scope
  if (Number(query.around) > Date.now() + minute) throw errorOf('invalid', aboutTimeline.inFuture())
  const subject = await findSubject(project, query)
  const owner = { project_id: project.id, device_id: subject.id }
  const db = await openLive(scope)
  const asked = query.around && Math.min(query.around.getTime(), Date.now())
  // A message that is stored between two reads would leave a silence with no end, or two.
  const read = await readOnly(db, (state) =>
    readOwnEvidence(state, owner, subject, { now: Date.now(), around: asked }),
  )
  const own = withoutFuture({ ...read, now: Date.now() })
  const { silence, window } = focusOf(own)
  const isDeep =
    Boolean(silence || subject.isDeleted || asked) || own.heardEtalon !== subject.etalon
  const history = await readChanges(project, subject.id, window, isDeep)
  // What was changed since may have mended the cause, or stand in the way of its undo.
  const since = { from: window.to + 1, to: own.now }
  const later = since.from < since.to && (await readChanges(project, subject.id, since, false))
  const shared = await readNotesAround(db, ofProject(project.id), window.to, mostAddressNotes)
  const isUnrecorded = notesOf(shared, 'upgraded').some(
    ({ time }) => silence && silence.from > -Infinity && silence.from < time,
  )
  const evidence: Evidence = {
    ...own,
    silence: silence && isUnrecorded ? { ...silence, isUnrecorded } : silence,
    window,
    changes: later ? [...history.changes, ...later.changes] : history.changes,
    addressNotes: notesOf(shared, 'addressAllowed', 'addressWithdrawn'),
    seesWholeServer: caller.superAdmin && (caller.token?.projectId ?? null) === null,
    ...(await readSurroundings(db, project, subject.id, own, silence)),
  }
  const pivot = asked ?? (silence && silence.from > -Infinity ? silence.from : own.now)
  const recorded = await readEntries(db, project, owner, { window, pivot })
  const timeline = timelineOf(evidence, recorded.entries, pivot)
  return {
    project: (await project.fields()).name,
    projectId: project.id,
    device: subject.shortname,
    deviceId: subject.id,
    state: own.state,
    lastMessage: own.lastMessage === null ? null : new Date(own.lastMessage),
    timeout: subject.timeout,
    silence: silence && datesOf(silence),
    findings: diagnose(evidence),
    from: new Date(window.from),
    to: new Date(window.to),
    timeline: timeline.entries,
    isCut: history.isCut || recorded.isCut || timeline.isCut,
  }
}
