import type { Finding, Mend } from '@velin/sdk'
import { toRefusal } from '../devices/refusals.ts'
import { type Edit, lastEdit, slack, undosOf } from './blame.ts'
import type { Run } from './episodes.ts'
import { authorOf, type Details, found, hostOf, type Incident, type Span } from './evidence.ts'
import { compare, toldOf } from './peers.ts'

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
  const last = incident.addressNotes.findLast(
    ({ time, facts }) => time <= run.to + slack && namesAddress(reason, facts.address),
  )
  const withdrawal = last?.facts.kind === 'addressWithdrawn' && !edit ? last : undefined
  const by = withdrawal && { author: withdrawal.facts.author, time: new Date(withdrawal.time) }
  const mends: Mend[] = [
    ...(edit ? undosOf(incident, edit) : []),
    { action: 'allowAddress', address },
  ]
  const details = { count: run.count, reason, address, mends }
  return found('notAllowed', span, { ...details, by: edit ? authorOf(edit) : by })
}

/** Why the polls of a run failed. `firstFailure` is that of the whole silence. */
export function pollFinding(
  incident: Incident,
  run: Run,
  span: Span,
  firstFailure: number,
): Finding {
  const { reason, advice, sender: address } = toRefusal(run.last)
  const edit = misdirection(incident, run, firstFailure)
  if (run.topic === 'notAllowed') return notAllowed(incident, run, span, edit)
  const details: Details = {
    count: run.count,
    reason,
    advice,
    address,
    mends: [{ action: 'test' }],
  }
  if (edit) {
    const blame = { by: authorOf(edit), mends: undosOf(incident, edit) }
    return found('connectionChanged', span, { ...details, ...blame, advice: undefined })
  }
  if (run.topic === 'readRefused') return found('readRefused', span, details)

  const { silence, peers } = incident
  const neighbours = peers.filter((peer) => peer.isPolled && peer.address === address)
  const isFromStart = run.from === firstFailure && silence.from > -Infinity
  const from = isFromStart ? silence.from : run.from
  const others = compare(incident, neighbours, { ...span, from }, run.from)
  if (others.heard.length > 0) return found('unitSilent', span, { ...details, ...toldOf(others) })
  if (others.silent.length === 0)
    return found('pollFails', span, { ...details, certainty: 'unknown' })
  // Advice on one device would mislead where all fail.
  const where = { cause: run.topic === 'noConnection' ? undefined : 'line', advice: undefined }
  return found('connectionDown', span, { ...details, ...toldOf(others), ...where })
}
