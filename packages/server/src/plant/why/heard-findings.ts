import { type Finding, formatEtalon } from '@velin/sdk'
import { toRefusal } from '../devices/refusals.ts'
import { notesOf } from '../notes/note.ts'
import { isOfVariables, lastEdit, slack, undosOf } from './blame.ts'
import { type Episode, isMixed } from './episodes.ts'
import {
  authorOf,
  type Details,
  distance,
  type Evidence,
  found,
  overlaps,
  patienceOf,
  spanOf,
} from './evidence.ts'
import { endedSilences } from './focus.ts'

/** The device goes on sending the layout from before an upload, which the server still takes. */
export function oldLayout(evidence: Evidence, time: number): Finding[] {
  const { notes, changes, setup, heardEtalon, lastMessage } = evidence
  const next = notesOf(notes, 'layout').find((note) => note.time > time)
  const sent = next?.facts.previous ?? heardEtalon
  const expected = (changes.findLast((change) => change.time <= time)?.after ?? setup).etalon
  const edit = lastEdit(evidence, time, (a, b) => a.etalon === sent && b.etalon !== sent)
  if (setup.line || sent === expected || !edit || (lastMessage ?? 0) < edit.time) return []
  const back = changes.find((change) => change.time > time && change.after?.etalon === sent)
  const span = { from: edit.time, to: Math.min(next?.time ?? Infinity, back?.time ?? Infinity) }
  const etalons = { expected: formatEtalon(expected), received: formatEtalon(sent) }
  const mends = undosOf(evidence, edit)
  return [found('oldLayout', span, { ...etalons, by: authorOf(edit), mends })]
}

function detailsOf({ count, facts }: Episode) {
  const { reason, advice, sender } = toRefusal(facts.last)
  return { count, reason, advice, address: sender }
}

/** A first pass with new addresses finds the bad ones within this long. */
const firstPass = 30_000

/** An edit of the variables is to blame for a complaint that came right after it, and not before. */
function blameFor(evidence: Evidence, { time, facts }: Episode): Details {
  const isOld = notesOf(evidence.notes, 'refusals').some(
    (one) => one.time < time && one.facts.last.reason === facts.last.reason,
  )
  const edit = evidence.changes.findLast(
    (change) => change.time <= time && change.fields.some(isOfVariables),
  )
  const test = { action: 'test' } as const
  if (isOld || !edit || time - edit.time > firstPass) return { mends: [test] }
  return { certainty: 'likely', by: authorOf(edit), mends: [test, ...undosOf(evidence, edit)] }
}

function partlyRead(evidence: Evidence, time: number): Finding[] {
  const { unread, alarmed, notes, timeout, now, changes } = evidence
  const present = unread && { from: unread.since, to: Infinity }
  const isPresent = present && time >= present.from
  const span = isPresent ? present : alarmed.partlyRead.find((one) => distance(time, one) === 0)
  const names = isPresent && { count: unread.count, names: unread.first.map(({ name }) => name) }
  const partial = span ? [found('partlyRead', span, { ...names })] : []

  // A device complains of an address once, a timeout before it counts as partly read.
  const since = (span?.from ?? time) - timeout - slack
  const complaint = notesOf(notes, 'refusals').findLast(
    (one) => one.topic === 'readRefused' && one.until >= since && one.time <= (span?.to ?? time),
  )
  if (!complaint) return partial
  const isEdited = changes.some((change) => change.time > complaint.until)
  const lasts = !isEdited && now - complaint.until <= timeout + slack
  const to = span?.to ?? (lasts ? Infinity : complaint.until)
  const details = { ...detailsOf(complaint), ...blameFor(evidence, complaint) }
  return [found('readRefused', { from: complaint.time, to }, details), ...partial]
}

/** What was wrong at a time although the device was heard. */
export function heardFindings(evidence: Evidence, time: number): Finding[] {
  return [...oldLayout(evidence, time), ...partlyRead(evidence, time)]
}

/** The last time within the window that the device was partly read. */
export function lastPartlyRead(evidence: Evidence): Finding[] {
  const span = evidence.alarmed.partlyRead.findLast((one) => overlaps(one, evidence.window))
  return span && span.to < Infinity ? partlyRead(evidence, span.from) : []
}

/** The latest refusals among accepted messages, such as those of a second sender. */
export function someRefused(evidence: Evidence): Finding[] {
  const { notes, window, now, silence } = evidence
  const episode = notesOf(notes, 'refusals').findLast((one) => {
    const isOwnFinding = one.topic === 'readRefused' || one.topic === 'notStored'
    return !isOwnFinding && overlaps(spanOf(one), window) && (isMixed(one) || !silence)
  })
  if (!episode || episode.facts.heardAt === null) return []
  if (silence && distance(episode.until, silence) === 0) return []
  const lasts = isMixed(episode) && now - episode.until <= patienceOf(evidence)
  const span = { from: episode.time, to: lasts ? Infinity : episode.until }
  return [found('someRefused', span, detailsOf(episode))]
}

const leastComings = 3

/** Many silences that neither refusals nor the server explain. */
export function comesAndGoes(evidence: Evidence): Finding[] {
  const { window, gaps, notes } = evidence
  const refused = notesOf(notes, 'refusals').filter(({ facts }) => !facts.last.isPoll)
  const causes = [...gaps, ...refused.map(spanOf)]
  const silences = endedSilences(evidence).filter(
    (one) => overlaps(one, window) && !causes.some((cause) => overlaps(cause, one)),
  )
  const [first, last] = [silences[0], silences.at(-1)]
  if (!first || !last || silences.length < leastComings) return []
  return [found('comesAndGoes', { from: first.from, to: last.to }, { count: silences.length })]
}
