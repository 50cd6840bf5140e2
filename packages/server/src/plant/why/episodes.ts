import { groupBy } from '../../platform/group.ts'
import type { StoredRefusal } from '../devices/refusals.ts'
import { type Note, type NoteOf, noteAt, notesOf } from '../notes/note.ts'
import { type RefusalTopic, topicOf } from '../notes/refusal-topic.ts'
import type { OwnEvidence, Silence, Span } from './evidence.ts'

export type Episode = NoteOf<'refusals'>

/** The refusals of one topic within a silence, from the first to the last. */
export interface Run extends Span {
  topic: RefusalTopic
  count: number
  last: StoredRefusal
  /** Where polls failed in several ways, one of the earliest way. */
  first?: StoredRefusal
}

/**
 * A device's notes with its last refusal worked in. An episode that goes on is stored only now and
 * then, and a store of an earlier release has that refusal and no episode.
 */
export function withLastRefusal(
  notes: readonly Note[],
  last: StoredRefusal | null,
  lastMessage: number | null,
): Note[] {
  if (!last) return [...notes]
  const topic = topicOf(last)
  const known = notesOf(notes, 'refusals').findLast((one) => one.topic === topic)
  if (known && known.until >= last.time) return [...notes]
  const heardAt = (lastMessage ?? 0) <= last.time ? lastMessage : (known?.facts.heardAt ?? null)
  const fresh = { kind: 'refusals', last, heardAt, runFrom: last.time, run: 1 } as const
  // Its later refusals are at most some seconds behind, so an older episode is another.
  if (!known || last.time - known.until > 60_000) {
    return [...notes, { ...noteAt(last.time, fresh), topic }].sort((a, b) => a.time - b.time)
  }
  const goesOn = known.facts.heardAt === heardAt
  const facts = goesOn ? { ...known.facts, last, run: known.facts.run + 1 } : fresh
  const amended = { ...known, until: last.time, count: known.count + 1, facts }
  return notes.map((note) => (note === known ? amended : note))
}

/** Whether messages were accepted between its refusals. */
export const isMixed = ({ count, facts }: Episode): boolean => facts.run < count

/** Fewer refusals than this among accepted messages are no sign that the device is not heard. */
const shortestRun = 3

/** Whether an episode ends in so many refusals in a row that the device was not being heard. */
export function keptItOut(episode: Episode, isLatest: boolean): boolean {
  const { topic, facts } = episode
  if (topic === 'readRefused' || topic === 'notStored') return false
  const isLasting = topic === 'stuck' || topic === 'notAllowed'
  return facts.run >= shortestRun || (!isMixed(episode) && (isLatest || isLasting))
}

/** The refusals after a silence's last message, by topic, in the order of their last ones. */
export function runsWithin({ notes }: OwnEvidence, { from, to }: Silence): Run[] {
  const within = notesOf(notes, 'refusals').filter(
    ({ until, facts }) => until >= from && facts.runFrom <= to && (facts.heardAt ?? 0) < to,
  )
  const runs = [...groupBy(within, ({ topic }) => topic).values()].flatMap((episodes): Run[] => {
    const last = episodes.at(-1)?.facts.last
    if (!last) return []
    const begun = Math.max(from, Math.min(...episodes.map(({ facts }) => facts.runFrom)))
    const count = episodes.reduce((sum, { facts }) => sum + facts.run, 0)
    return [{ topic: topicOf(last), from: begun, to: last.time, count, last }]
  })
  return runs.sort((a, b) => a.to - b.to)
}
