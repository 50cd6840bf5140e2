import { type Finding, formatEtalon } from '@velin/sdk'
import { toRefusal } from '../devices/refusals.ts'
import { notesOf } from '../notes/note.ts'
import { lastEdit, undosOf } from './blame.ts'
import type { Run } from './episodes.ts'
import { authorOf, type Details, found, hostOf, type Incident, type Span } from './evidence.ts'

/** When an admin did away with the cause of some refusals, if one has since the last of them. */
export function mendedAt({ notes, changes }: Incident, { topic, last, to }: Run): number {
  const controlled = (...kinds: ('keySet' | 'keyRemoved' | 'reset')[]) =>
    notesOf(notes, ...kinds).find(({ time }) => time > to)?.time
  if (topic === 'wrongSignature') return controlled('keySet', 'keyRemoved') ?? Infinity
  if (topic === 'stuck') return controlled('keySet', 'keyRemoved', 'reset') ?? Infinity
  const mending = changes.find(({ time, after }) => {
    if (time <= to || !after) return false
    if (topic === 'wrongEtalon') return after.etalon === last.receivedEtalon
    if (topic === 'wrongAddress') return ['', hostOf(last.sender)].includes(after.ipAddress)
    return topic === 'polled' && !after.line
  })
  return mending?.time ?? Infinity
}

function ofEtalon(incident: Incident, { last }: Run, span: Span, details: Details): Finding {
  const [expected, received] = [last.expectedEtalon ?? 0, last.receivedEtalon ?? 0]
  const both = { ...details, expected: formatEtalon(expected), received: formatEtalon(received) }
  const edit = lastEdit(
    incident,
    last.time,
    (a, b) => a.etalon === received && b.etalon !== received,
  )
  if (!edit) return found('unknownLayout', span, { ...both, mends: [{ action: 'history' }] })
  const mends = undosOf(incident, edit)
  const hadMovedOn = notesOf(incident.notes, 'layout').some(
    ({ time, facts }) => time >= edit.time && time <= last.time && facts.previous === received,
  )
  const cause = hadMovedOn ? 'wentBack' : undefined
  return found('layoutChanged', span, { ...both, by: authorOf(edit), cause, mends })
}

function ofSignature(
  { notes, silence }: Incident,
  run: Run,
  span: Span,
  details: Details,
): Finding {
  // A key that the device has been heard with is not to blame.
  const given = notesOf(notes, 'keySet').findLast(
    ({ time }) => time <= run.to && time >= silence.from - 1000,
  )
  const by = given && { author: given.facts.author, time: new Date(given.time) }
  const mends: Finding['mends'] = [{ action: 'setKey' }, { action: 'removeKey' }]
  return found('wrongKey', span, { ...details, by, mends })
}

function ofAddress(incident: Incident, { last }: Run, span: Span, details: Details): Finding {
  const received = hostOf(last.sender)
  const { changes, silence, setup } = incident
  const admits = (address: string): boolean => address === '' || address === received
  // The runtime takes up a change a moment after it is stored, and until then refuses as before.
  const latest = changes.findLast(({ time }) => time <= last.time)
  const addresses = [latest?.after ?? setup, latest?.before].map((one) => one?.ipAddress ?? '')
  const expected = addresses.find((address) => !admits(address)) ?? setup.ipAddress
  const edit = lastEdit(incident, last.time, (a, b) => admits(a.ipAddress) && !admits(b.ipAddress))
  // If it was last heard from its static IP, then it is the device that has moved.
  const blamed = hostOf(silence.sender ?? '') === expected ? undefined : edit
  const setting = lastEdit(
    incident,
    last.time,
    (a, b) => a.ipAddress !== expected && b.ipAddress === expected,
  )
  return found('wrongAddress', span, {
    ...details,
    expected,
    received,
    by: blamed && authorOf(setting ?? blamed),
    mends: [
      ...(blamed ? undosOf(incident, blamed) : []),
      { action: 'setAddress', address: received },
    ],
  })
}

/** Why the datagrams of a run were refused. */
export function datagramFinding(incident: Incident, run: Run, span: Span): Finding {
  const { reason, sender } = toRefusal(run.last)
  const details = { count: run.count, reason, address: sender }
  switch (run.topic) {
    case 'wrongEtalon':
      return ofEtalon(incident, run, span, details)
    case 'wrongSignature':
      return ofSignature(incident, run, span, details)
    case 'wrongAddress':
      return ofAddress(incident, run, span, details)
    case 'stuck':
      return found('sequenceBack', span, { ...details, mends: [{ action: 'reset' }] })
    case 'polled': {
      const edit = lastEdit(
        incident,
        run.to,
        (before, after) => !before.line && Boolean(after.line),
      )
      const blame = edit && { by: authorOf(edit), mends: undosOf(incident, edit) }
      return found('nowPolled', span, { ...details, ...blame })
    }
    default:
      return found('refused', span, details)
  }
}
