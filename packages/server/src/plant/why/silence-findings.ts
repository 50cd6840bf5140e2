import type { Finding } from '@velin/sdk'
import { slack } from './blame.ts'
import { datagramFinding, mendedAt } from './datagram-findings.ts'
import { type Run, runsWithin } from './episodes.ts'
import {
  authorOf,
  found,
  type Gap,
  hostOf,
  type Incident,
  lengthOf,
  overlaps,
  patienceOf,
  type Span,
} from './evidence.ts'
import { type Comparison, comeback, compare, haveAllFallen, toldOf } from './peers.ts'
import { pollFindings } from './poll-findings.ts'
import { identificatorFinding } from './strays.ts'

const isUnanswered = ({ topic }: Run): boolean => topic === 'noConnection' || topic === 'noAnswer'

/** A gateway that dies fails in several ways, one after another. The last of them stands for all. */
function joinUnanswered(runs: Run[]): Run[] {
  const unanswered = runs.filter(isUnanswered)
  const last = unanswered.at(-1)
  if (!last) return runs
  const [{ from, last: first } = last] = unanswered.toSorted((a, b) => a.from - b.from)
  const count = unanswered.reduce((sum, run) => sum + run.count, 0)
  const kept = runs.filter((run) => run === last || !isUnanswered(run))
  return kept.map((run) => (run === last ? { ...run, from, count, first } : run))
}

/** A run lasts to the end of the silence, unless it was mended, gave way to another, or ceased. */
function spanOfRun(incident: Incident, run: Run, runs: Run[]): Span {
  const { silence, now, gaps } = incident
  const end = Math.min(silence.to, now)
  // Polls may fail before an address is withdrawn, and again once it is allowed.
  const excludes = (other: Run): boolean => [run.topic, other.topic].includes('notAllowed')
  const isSuperseded = runs.some((other) => (excludes(other) ? other.to : other.from) > run.to)
  const blind = gaps.reduce(
    (sum, gap) => sum + Math.max(0, Math.min(gap.to, end) - Math.max(gap.from, run.to)),
    0,
  )
  // Of datagrams whose numbers went back only one is refused, and the rest are ignored.
  const mayCease = run.topic !== 'stuck' && !run.last.isPoll
  const hasCeased = mayCease && end - run.to - blind > patienceOf(incident)
  if (isSuperseded || hasCeased) return { from: run.from, to: run.to }
  return { from: run.from, to: Math.min(silence.to, mendedAt(incident, run)) }
}

function refusalFindings(incident: Incident): Finding[] {
  const { silence } = incident
  // A device complains of an address right after the last values that it gives.
  const all = runsWithin(incident, silence).filter(
    ({ topic, count }) => topic !== 'notStored' && (topic !== 'readRefused' || count > 1),
  )
  const runs = joinUnanswered(all)
  const firstFailure = Math.min(...runs.filter(({ last }) => last.isPoll).map(({ from }) => from))
  return runs.flatMap((run) => {
    const span = spanOfRun(incident, run, runs)
    return run.last.isPoll
      ? pollFindings(incident, run, span, firstFailure)
      : datagramFinding(incident, run, span)
  })
}

export function gapFinding(gap: Gap): Finding {
  return found('serverDown', gap, { cause: gap.cause, mends: [{ action: 'status' }] })
}

/** A short restart in a long silence explains none of it, and neither does one after it had begun. */
function tellingGaps({ gaps, silence, timeout, now, around }: Incident): Gap[] {
  const length = lengthOf(silence, now)
  let explainedUntil = silence.from
  return gaps.filter((gap) => {
    if (gap.to <= silence.from || gap.from >= silence.to) return false
    // When the clock leaps, the last message is moved along with it, and no time is lost.
    if (gap.cause === 'clock' && silence.from > gap.from + slack) return false
    const isAsked = gap.to === Infinity || overlaps(gap, { from: around ?? 0, to: around ?? 0 })
    const isLong = lengthOf(gap, now) >= Math.min(timeout, length / 10)
    const isCause = isLong && gap.from - explainedUntil < timeout
    if (isCause) explainedUntil = gap.to
    return isCause || isAsked
  })
}

/** The stretches of a silence that no finding covers, and that are too long to pass over. */
function unexplained(incident: Incident, findings: Finding[]): Span[] {
  const { silence, now, timeout } = incident
  if (findings.length === 0) return [silence]
  const covered = findings
    .map(({ kind, from, to }) => ({ kind, from: Number(from), to: to ? Number(to) : Infinity }))
    .sort((a, b) => a.from - b.from)
  const stretches: Span[] = []
  let from = silence.from
  let least = patienceOf(incident)
  for (const next of covered) {
    if (from > -Infinity && next.from - from > patienceOf(incident))
      stretches.push({ from, to: next.from })
    if (next.to <= from) continue
    from = next.to
    const isStillSilent = next.kind === 'serverDown' && silence.to === Infinity
    least = isStillSilent ? timeout : patienceOf(incident)
  }
  const rest = { from, to: silence.to }
  return lengthOf(rest, now) > least ? [...stretches, rest] : stretches
}

/** A cause that many devices share ends when the first of them is back. */
function whileShared(incident: Incident, finding: Finding, others: Comparison, span: Span) {
  const back = comeback(incident, others, span)
  if (!back) return [finding]
  const over = { ...finding, to: new Date(back.time), mends: [] }
  const rest = { ...span, from: back.time }
  if (lengthOf(rest, incident.now) <= incident.timeout) return [over]
  const peers = { silent: 0, heard: back.peers.length + (finding.peers?.heard ?? 0) }
  return [over, found('stopped', rest, { certainty: 'unknown', peers })]
}

/** Nothing came, so only what the other devices did can tell anything. */
function nothingCame(incident: Incident, span: Span, canCompare: boolean): Finding[] {
  const { silence, setup, peers, window } = incident
  const unknown = { certainty: 'unknown' } as const
  const known = { ...span, from: span.from > -Infinity ? span.from : window.from }
  if (setup.line) return [found('unrecorded', known, { ...unknown, mends: [{ action: 'test' }] })]
  if (silence.isUnrecorded) return [found('unrecorded', span, unknown)]
  if (span.from === -Infinity)
    return [found('neverHeard', span, { ...unknown, expected: String(setup.identificator) })]
  if (!canCompare) return [found('stopped', span, unknown)]

  const all = compare(incident, peers, span)
  const address = hostOf(silence.sender ?? '')
  const neighbours = peers.filter((peer) => !peer.isPolled && hostOf(peer.address) === address)
  const beside = compare(incident, neighbours, span)
  const shared = { certainty: 'likely', mends: [{ action: 'status' }] } satisfies Partial<Finding>
  if (haveAllFallen(all) && all.silent.length > beside.silent.length) {
    const finding = found('projectSilent', span, { ...shared, ...toldOf(all) })
    return whileShared(incident, finding, all, span)
  }
  if (haveAllFallen(beside)) {
    const told = { ...shared, ...toldOf({ ...all, silent: beside.silent }), address }
    return whileShared(incident, found('addressSilent', span, told), beside, span)
  }
  return [found('stopped', span, { ...unknown, ...toldOf(all) })]
}

const sharedCauses: Finding['kind'][] = ['serverDown', 'addressSilent', 'projectSilent']

/** A cause that is over must not pass for the reason why the device is still silent. */
function notBack({ silence, peers }: Incident, { kind, to }: Finding): Finding[] {
  if (silence.to < Infinity || !to || !sharedCauses.includes(kind)) return []
  const from = Number(to)
  const heard = peers.filter(({ arrivedAt }) => arrivedAt >= from).length
  const details = { certainty: 'unknown', peers: { silent: 0, heard } } as const
  return [found('notBack', { from, to: Infinity }, details)]
}

/** While a device was deleted, until that was undone, its datagrams were nobody's. */
function absences({ changes, silence }: Incident): Finding[] {
  return changes.flatMap((change, index) => {
    const span = { from: change.time, to: changes[index + 1]?.time ?? Infinity }
    const isAbsence = !change.after && span.to < Infinity && overlaps(span, silence)
    return isAbsence ? [found('deleted', span, { by: authorOf(change) })] : []
  })
}

/** What explains a silence: first what lasts, and then what ended last. */
export function silenceFindings(incident: Incident): Finding[] {
  const gaps = tellingGaps(incident).map(gapFinding)
  const refused = refusalFindings(incident)
  const renumbered = refused.some(({ to }) => !to) ? undefined : identificatorFinding(incident)
  const causes = [...gaps, ...absences(incident), ...refused, ...(renumbered ? [renumbered] : [])]
  const rest = unexplained(incident, causes).flatMap((span) => {
    const isFirst = span.from === incident.silence.from
    const followsGap = span.from === Number(gaps[0]?.to)
    return nothingCame(incident, span, isFirst || followsGap)
  })
  const endOf = ({ to }: Finding): number => (to ? Number(to) : Number.MAX_SAFE_INTEGER)
  const [first, ...earlier] = [...causes, ...rest].sort((a, b) => endOf(b) - endOf(a))
  return first ? [first, ...notBack(incident, first), ...earlier] : []
}
