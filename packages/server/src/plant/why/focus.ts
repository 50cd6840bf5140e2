import { day, hour } from '../../platform/time.ts'
import { formatSender } from '../devices/sender.ts'
import { notesOf } from '../notes/note.ts'
import { keptItOut } from './episodes.ts'
import {
  distance,
  type OwnEvidence,
  overlaps,
  type Silence,
  type Span,
  spanOf,
} from './evidence.ts'

/** A timeline shows so much before an incident and after it, and looks so far for one. */
const margin = hour

function presentSilence(own: OwnEvidence): Silence[] {
  const { state, lastMessage, sender, now, timeout, notes } = own
  if (state === 'computed' || state === 'deleted') return []
  const from = lastMessage ?? -Infinity
  // What keeps a device out shows long before its timeout has passed.
  const isKeptOut = notesOf(notes, 'refusals').some(
    (episode) => episode.facts.heardAt === lastMessage && keptItOut(episode, true),
  )
  return isKeptOut || Math.abs(now - from) >= timeout ? [{ from, to: Infinity, sender }] : []
}

/** Those that outlasted the timeout. An older release has left only their alarms. */
export function endedSilences({ notes, alarmed, timeout }: OwnEvidence): Silence[] {
  const noted = notesOf(notes, 'quiet').map((note) => ({
    ...spanOf(note),
    sender: formatSender(note.facts.before),
  }))
  const first = notesOf(notes, 'firstHeard').map(({ time }) => ({ from: -Infinity, to: time }))
  const unnoted = alarmed.silent
    .filter((span) => span.to < Infinity)
    .filter((span) => ![...noted, ...first].some((known) => overlaps(known, span)))
    .map(({ from, to }) => ({ from: from - timeout, to, isUnrecorded: true }))
  return [...noted, ...unnoted].sort((a, b) => a.from - b.from)
}

/** Spans of refusals that ended before the timeout had passed, or with the first message of all. */
function briefSilences({ notes }: OwnEvidence, known: Silence[]): Silence[] {
  const [first] = notesOf(notes, 'firstHeard')
  return notesOf(notes, 'refusals')
    .filter((episode) => keptItOut(episode, episode.facts.heardAt === null))
    .map(({ facts: { heardAt }, until }) =>
      heardAt === null
        ? { from: -Infinity, to: first?.time ?? until }
        : { from: heardAt, to: until },
    )
    .filter(({ to }) => !known.some((silence) => distance(to, silence) === 0))
}

function nearest<Some extends Span>(time: number, spans: Some[], reach: number): Some | undefined {
  const [first] = spans.toSorted((a, b) => distance(time, a) - distance(time, b) || b.to - a.to)
  return first && distance(time, first) <= reach ? first : undefined
}

function chooseSilence(own: OwnEvidence): Silence | undefined {
  const { around, now, notes, gaps } = own
  const long = [...endedSilences(own), ...presentSilence(own)]
  const brief = briefSilences(own, long)
  if (around === undefined) return nearest(now, long, day) ?? nearest(now, brief, day)
  const unheard = notesOf(notes, 'firstHeard')
    .filter(({ time }) => around < time)
    .map(({ time }) => ({ from: -Infinity, to: time }))
  const during = nearest(around, [...long, ...brief, ...unheard], 0)
  if (during || nearest(around, gaps, 0)) return during
  return nearest(around, long, margin) ?? nearest(around, brief, margin)
}

/** The silence that a question is about, if there is one, and the span that its timeline covers. */
export function focusOf(own: OwnEvidence): { silence?: Silence; window: Span } {
  const { around, now } = own
  const silence = chooseSilence(own)
  const asked =
    around === undefined
      ? { from: silence && silence.from > -Infinity ? now : now - day, to: now }
      : { from: around - margin, to: around + margin }
  const from = silence && silence.from > -Infinity ? silence.from - margin : asked.from
  const to = silence && silence.from > -Infinity ? silence.to + margin : (silence?.to ?? asked.to)
  const window = { from: Math.min(asked.from, from), to: Math.min(Math.max(asked.to, to), now) }
  return { silence, window }
}
