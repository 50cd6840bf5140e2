import type { Finding, Mend } from '@velin/sdk'
import { type StoredRefusal, toRefusal } from '../devices/refusals.ts'
import { notesOf } from '../notes/note.ts'
import { topicOf } from '../notes/refusal-topic.ts'
import { type Edit, lastEdit, slack, undosOf } from './blame.ts'
import type { Run } from './episodes.ts'
import {
  authorOf,
  type Details,
  found,
  hostOf,
  type Incident,
  type Peer,
  type Span,
} from './evidence.ts'
import { allSilentSince, comeback, compare, toldOf } from './peers.ts'

/** Whether a refusal's reason names an address, as that of a host name has its IP addresses. */
export function namesAddress(reason: string, address: string): boolean {
  return reason.split(/[\s(),]+/).includes(address)
}

/** The edit that pointed a device that had answered to where it has not answered since. */
function misdirection(incident: Incident, run: Run, firstFailure: number): Edit | undefined {
  const { silence } = incident
  const edit = lastEdit(incident, firstFailure, (a, b) => a.line?.reach !== b.line?.reach)
  if (!edit?.after.line || silence.from === -Infinity) return undefined
  const isRecent = edit.time >= silence.from - slack
  // Another unit or speed cannot keep a connection from being opened.
  if (edit.before.line?.peer === edit.after.line.peer)
    return isRecent && run.topic !== 'noConnection' && run.topic !== 'notAllowed' ? edit : undefined
  const isElsewhere = silence.sender ? silence.sender !== edit.after.line.peer : isRecent
  return isElsewhere ? edit : undefined
}

function notAllowed(incident: Incident, run: Run, span: Span, edit: Edit | undefined): Finding {
  const { reason, sender } = toRefusal(run.last)
  const address = hostOf(sender)
  const withdrawal = notesOf(incident.addressNotes, 'addressWithdrawn').findLast(
    ({ time, facts }) => time <= run.to + slack && namesAddress(reason, facts.address),
  )
  const by = withdrawal && { author: withdrawal.facts.author, time: new Date(withdrawal.time) }
  const mends: Mend[] = [
    ...(edit ? undosOf(incident, edit) : []),
    { action: 'allowAddress', address },
  ]
  const details = { count: run.count, reason, address, mends }
  return found('notAllowed', span, { ...details, by: edit ? authorOf(edit) : by })
}

function detailsOf(refusal: StoredRefusal): Details {
  const { reason, advice, sender: address } = toRefusal(refusal)
  return { reason, advice, address, mends: [{ action: 'test' }] }
}

/** Advice on one device would mislead where all fail. */
function connectionDown(span: Span, refusal: StoredRefusal, more: Details): Finding {
  const cause = topicOf(refusal) === 'noConnection' ? undefined : 'line'
  return found('connectionDown', span, { ...detailsOf(refusal), advice: undefined, cause, ...more })
}

/** The polls of one device fail while others are heard, unless those have failed too since. */
function ofUnit(run: Run, span: Span, heard: Peer[]): Finding[] {
  const peers = { silent: 0, heard: heard.length }
  const fall = allSilentSince(heard, run.to)
  if (fall === undefined) return [found('unitSilent', span, { ...detailsOf(run.last), peers })]
  const turn = Math.max(fall, span.from)
  return [
    found('unitSilent', { ...span, to: turn }, { ...detailsOf(run.first ?? run.last), peers }),
    connectionDown({ ...span, from: turn }, run.last, { certainty: 'likely', cause: 'later' }),
  ]
}

/** What the other devices on its connection tell of polls that got no answer. */
function byNeighbours(incident: Incident, run: Run, span: Span, from: number): Finding[] {
  const neighbours = incident.peers.filter(
    ({ isPolled, address }) => isPolled && address === run.last.sender,
  )
  const proof = { from: run.from, to: span.to === Infinity ? span.to : run.to }
  const others = compare(incident, neighbours, { ...span, from }, proof)
  if (others.heard.length > 0) return ofUnit(run, span, others.heard)
  if (others.silent.length === 0)
    return [found('pollFails', span, { ...detailsOf(run.last), certainty: 'unknown' })]
  const back = comeback(incident, others, { ...span, from })
  // Until it has been asked again, it has not stayed behind.
  if (!back || back.time >= run.to) return [connectionDown(span, run.last, toldOf(others))]
  const alone = ofUnit(run, { ...span, from: Math.max(back.time, span.from) }, back.peers)
  if (back.time <= span.from) return alone
  const shared = { ...span, to: back.time }
  return [connectionDown(shared, run.first ?? run.last, toldOf(others)), ...alone]
}

/** Why the polls of a run failed. `firstFailure` is that of the whole silence. */
export function pollFindings(
  incident: Incident,
  run: Run,
  span: Span,
  firstFailure: number,
): Finding[] {
  const { silence } = incident
  const { count } = run
  const edit = misdirection(incident, run, firstFailure)
  if (run.topic === 'notAllowed') return [notAllowed(incident, run, span, edit)]
  const details = { ...detailsOf(run.last), count }
  if (edit) {
    const blame = { by: authorOf(edit), mends: undosOf(incident, edit) }
    return [found('connectionChanged', span, { ...details, ...blame, advice: undefined })]
  }
  if (run.topic === 'readRefused') return [found('readRefused', span, details)]

  const isFromStart = run.from === firstFailure && silence.from > -Infinity
  const findings = byNeighbours(incident, run, span, isFromStart ? silence.from : run.from)
  // How the failures divide between two findings is not known.
  return findings.length > 1 ? findings : findings.map((finding) => ({ ...finding, count }))
}
