import type { Finding } from '@velin/sdk'
import { notesOf } from '../notes/note.ts'
import { undosOf } from './blame.ts'
import { authorOf, distance, type Evidence, found, overlaps, spanOf } from './evidence.ts'
import { comesAndGoes, heardFindings, someRefused } from './heard-findings.ts'
import { gapFinding, silenceFindings } from './silence-findings.ts'

function deletion(evidence: Evidence): Finding[] {
  const last = evidence.changes.at(-1)
  if (evidence.state !== 'deleted' || !last || last.after) return []
  const details = { by: authorOf(last), mends: undosOf(evidence, last) }
  return [found('deleted', { from: last.time, to: Infinity }, details)]
}

function outOfService({ outOfService: present, notes, around, now }: Evidence): Finding[] {
  const time = around ?? now
  const marks = notesOf(notes, 'outOfService', 'inService')
  const mark = marks.findLast((note) => note.time <= time)
  const past = mark?.facts.kind === 'outOfService' &&
    distance(time, spanOf(mark)) === 0 && { ...mark.facts, until: mark.until }
  const isPresent = present && (around === undefined || (past && mark === marks.at(-1)))
  const pause = isPresent ? present : past
  if (!pause) return []
  const end = isPresent
    ? pause.until
    : Math.min(pause.until, marks.find((note) => note.time > time)?.time ?? now)
  const from = mark?.time ?? time
  const by = { author: pause.author, time: new Date(from) }
  const finding = found('outOfService', { from, to: end }, { by, reason: pause.reason })
  return [{ ...finding, mends: isPresent ? [{ action: 'returnToService' }] : [] }]
}

/** A gap that was too short to make the device silent still leaves a hole in what is known of it. */
function nearestGap({ gaps, window, around, now }: Evidence): Finding[] {
  const time = around ?? now
  const near = gaps.filter((gap) => overlaps(gap, window))
  return near
    .toSorted((a, b) => distance(time, a) - distance(time, b))
    .slice(0, 1)
    .map(gapFinding)
}

/** What the evidence shows of a device, causes first. It reads nothing, not even the clock. */
export function diagnose(evidence: Evidence): Finding[] {
  const { state, silence, around, now, window } = evidence
  const time = around ?? now
  if (state === 'computed') return [found('computed', { from: -Infinity, to: Infinity })]
  if (state === 'deleted' && around === undefined) return deletion(evidence)

  const isHeard = !silence || distance(time, silence) > 0
  const findings = [
    ...outOfService(evidence),
    ...(isHeard ? heardFindings(evidence, time) : []),
    ...(silence ? silenceFindings({ ...evidence, silence }) : nearestGap(evidence)),
    ...someRefused(evidence),
    ...comesAndGoes(evidence),
    ...deletion(evidence),
  ]
  return findings.length > 0 ? findings : [found('healthy', window)]
}
