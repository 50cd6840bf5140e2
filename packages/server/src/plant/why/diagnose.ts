import type { Finding } from '@velin/sdk'
import { notesOf } from '../notes/note.ts'
import { undosOf } from './blame.ts'
import { authorOf, distance, type Evidence, found, overlaps, type Silence } from './evidence.ts'
import {
  comesAndGoes,
  heardFindings,
  lastPartlyRead,
  oldLayout,
  someRefused,
} from './heard-findings.ts'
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
  const next = marks.find((note) => note.time > time)
  const noted = mark?.facts.kind === 'outOfService' && { ...mark.facts, until: mark.until }
  // An earlier release noted nothing, so what holds now is read from the device's controls.
  const pause = around === undefined ? present : noted
  if (!pause || pause.until < time) return []
  const span = { from: mark?.time ?? time, to: Math.min(pause.until, next?.time ?? Infinity) }
  const by = { author: pause.author, time: new Date(span.from) }
  const finding = found('outOfService', span, { by, reason: pause.reason })
  return [{ ...finding, mends: span.to > now ? [{ action: 'returnToService' }] : [] }]
}

function ofSilence(evidence: Evidence, silence: Silence): Finding[] {
  const { changes, now } = evidence
  const then = changes.findLast(({ time }) => time <= silence.to)?.after
  const setup = (silence.to < now && then) || evidence.setup
  return silenceFindings({ ...evidence, setup, silence })
}

/** A device that last sent an old layout is not silent for that, so no undo would bring it back. */
function layoutBefore(evidence: Evidence, { from }: Silence, causes: Finding[]): Finding[] {
  if (causes.some(({ kind }) => kind !== 'stopped')) return []
  return oldLayout(evidence, from).map((finding) => ({ ...finding, mends: [] }))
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

  const causes = silence ? ofSilence(evidence, silence) : nearestGap(evidence)
  const isSilent = silence !== undefined && distance(time, silence) === 0
  const findings = [
    ...outOfService(evidence),
    ...(isSilent
      ? [...causes, ...layoutBefore(evidence, silence, causes)]
      : [...heardFindings(evidence, time), ...causes]),
    ...someRefused(evidence),
    ...comesAndGoes(evidence),
    ...deletion(evidence),
  ]
  const all = findings.length > 0 ? findings : lastPartlyRead(evidence)
  return all.length > 0 ? all : [found('healthy', window)]
}
