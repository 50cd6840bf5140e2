import type { Finding } from '@velin/sdk'
import { differsByOneLetter } from '@velin/sdk/internal'
import type { NoteOf } from '../notes/note.ts'
import { lastEdit, slack, undosOf } from './blame.ts'
import { authorOf, found, hostOf, type Incident, patienceOf } from './evidence.ts'

type Stray = NoteOf<'strays'>

function isByteSwapOf(one: number, other: number): boolean {
  const view = new DataView(new ArrayBuffer(4))
  view.setUint32(0, one)
  return view.getUint32(0, true) === other
}

function renumbering(incident: Incident, former: number, time: number) {
  return lastEdit(
    incident,
    time,
    (a, b) => a.identificator === former && b.identificator !== former,
  )
}

/**
 * Whether datagrams that are nobody's may well be this device's. An address alone tells that only
 * where no other device has it, and an address that the project does not use is another's affair.
 */
function mayBeOwn(incident: Incident, { time, until, facts }: Stray): boolean {
  const { silence, setup, peers, seesWholeServer } = incident
  if (renumbering(incident, facts.identificator, until)) return true
  if (facts.identificator === setup.identificator) return false
  // What came while the device was still heard is some other's.
  if (time < silence.from) return false
  const ownHosts = [setup.ipAddress, hostOf(silence.sender ?? '')]
  const isOwnHost = ownHosts.includes(facts.address)
  const neighbours = peers.filter(({ address }) => hostOf(address) === facts.address)
  if (isOwnHost && neighbours.length === 0) return true
  if (facts.sender === silence.sender)
    return !neighbours.some((one) => one.address === facts.sender)
  const isSlip =
    differsByOneLetter(String(facts.identificator), String(setup.identificator)) ||
    isByteSwapOf(facts.identificator, setup.identificator)
  return isSlip && silence.from === -Infinity && (seesWholeServer || neighbours.length > 0)
}

/** The datagrams with an unknown identificator that came during a silence and may be the device's. */
export function ownStrays(incident: Incident): Stray[] {
  const { strays, silence, setup } = incident
  if (setup.line) return []
  return strays.filter((stray) => {
    const isMeanwhile = stray.until >= silence.from && stray.time <= silence.to
    return isMeanwhile && mayBeOwn(incident, stray)
  })
}

/** A silence that the device's identificator explains. */
export function identificatorFinding(incident: Incident): Finding | undefined {
  const { silence, timeout, setup, now } = incident
  const stray = ownStrays(incident).at(-1)
  if (stray) {
    const { identificator, sender } = stray.facts
    const edit = renumbering(incident, identificator, stray.until)
    const lasts = Math.min(silence.to, now) - stray.until <= patienceOf(incident)
    const isMended = silence.to === Infinity && identificator === setup.identificator
    const span = { from: Math.max(stray.time, silence.from), to: silence.to }
    return found('wrongIdentificator', lasts && !isMended ? span : { ...span, to: stray.until }, {
      count: stray.count,
      address: sender,
      received: String(identificator),
      expected: String(edit?.after.identificator ?? setup.identificator),
      ...(edit ? { by: authorOf(edit), mends: undosOf(incident, edit) } : { certainty: 'likely' }),
    })
  }
  // The old number may have gone to another device, or more may be astray than are followed.
  const until = Math.min(silence.from + timeout, silence.to)
  const edit = lastEdit(incident, until, (a, b) => a.identificator !== b.identificator)
  if (!edit || setup.line || edit.time < silence.from - slack) return undefined
  return found(
    'wrongIdentificator',
    { from: edit.time, to: silence.to },
    {
      certainty: 'likely',
      received: String(edit.before.identificator),
      expected: String(edit.after.identificator),
      by: authorOf(edit),
      mends: undosOf(incident, edit),
    },
  )
}
