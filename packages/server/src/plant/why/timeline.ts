import { formatEtalon, type TimelineEntry } from '@velin/sdk'
import { toRefusal } from '../devices/refusals.ts'
import { formatSender } from '../devices/sender.ts'
import { type Note, notesOf } from '../notes/note.ts'
import { type Change, type Evidence, type Gap, hostOf, overlaps, spanOf } from './evidence.ts'
import { namesAddress } from './poll-findings.ts'
import { ownStrays } from './strays.ts'

/** A timeline has at most so many entries. */
export const mostEntries = 200

type Fields = Omit<TimelineEntry, 'key' | 'time'>

function entryAt(time: number, fields: Fields, topic: string = fields.kind ?? ''): TimelineEntry {
  return { key: `${topic} ${time}`, time: new Date(time), ...fields }
}

function entriesOfNote({ topic, time, until: end, count, facts }: Note): TimelineEntry[] {
  const one = (fields: Fields): TimelineEntry[] => [entryAt(time, fields, topic)]
  const until = new Date(end)
  switch (facts.kind) {
    case 'quiet':
      return [
        entryAt(time, { kind: 'lastMessage', address: formatSender(facts.before) }),
        entryAt(end, { kind: 'heardAgain', address: formatSender(facts.after) }),
      ]
    case 'firstHeard':
      return one({ kind: 'firstHeard', address: formatSender(facts.sender) })
    case 'refusals': {
      const { reason, sender, code } = toRefusal(facts.last)
      const kind = facts.last.isPoll ? 'failedPolls' : 'refusals'
      return one({ kind, until, count, code, text: reason, address: sender })
    }
    case 'strays':
      return one({
        kind: 'strays',
        until,
        count,
        address: facts.sender,
        value: `${facts.identificator}`,
      })
    case 'upgraded':
      return []
    case 'layout':
      return one({ kind: 'layoutHeard', value: formatEtalon(facts.etalon) })
    case 'command': {
      const { outcome, ...rest } = facts
      return one({ ...rest, state: outcome })
    }
    case 'outOfService':
      return one({ kind: 'outOfService', until, author: facts.author, text: facts.reason })
    default:
      return one(facts)
  }
}

function entryOfChange({
  revision,
  time,
  author,
  summary,
  message,
  fields,
}: Change): TimelineEntry {
  const told = { revision, author, text: summary, note: message ?? undefined, fields }
  return entryAt(time, { kind: 'change', ...told }, `change ${revision}`)
}

function entryOfGap({ from, to, cause }: Gap, now: number): TimelineEntry {
  return entryAt(from, { kind: 'gap', until: new Date(Math.min(to, now)), state: cause })
}

/** A project's addresses concern a device only if it is polled or sent commands there. */
function ownAddressNotes({ addressNotes, setup, sender = '', notes }: Evidence): Note[] {
  const own = [setup.line?.host, setup.ipAddress, hostOf(sender)]
  const refused = notesOf(notes, 'refusals').filter(({ topic }) => topic === 'notAllowed')
  return addressNotes.filter(
    ({ facts: { address } }) =>
      own.includes(address) ||
      refused.some(({ facts }) => namesAddress(facts.last.reason, address)),
  )
}

/** Of one moment's entries, a message is heard before its alarms, and those before their messages. */
const rankOf = ({ kind }: TimelineEntry): number =>
  kind === 'message' ? 2 : Number(kind === 'alarm')

/** One timeline of all the evidence and the given entries. When cut, it keeps what is near `pivot`. */
export function timelineOf(
  evidence: Evidence,
  given: TimelineEntry[],
  pivot: number,
): { entries: TimelineEntry[]; isCut: boolean } {
  const { notes, changes, gaps, window, silence, lastMessage, sender, now } = evidence
  const strays = silence ? ownStrays({ ...evidence, silence }) : []
  const noted = [...notes, ...ownAddressNotes(evidence), ...strays]
  const hasLast = lastMessage !== null && lastMessage >= window.from && lastMessage <= window.to
  const all = [
    ...noted.filter((note) => overlaps(spanOf(note), window)).flatMap(entriesOfNote),
    ...changes.filter(({ time }) => time >= window.from && time <= window.to).map(entryOfChange),
    ...gaps.filter((gap) => overlaps(gap, window)).map((gap) => entryOfGap(gap, now)),
    ...(hasLast
      ? [{ ...entryAt(lastMessage, { kind: 'lastMessage', address: sender }), key: 'lastMessage' }]
      : []),
    ...given,
  ]
  const away = ({ time }: TimelineEntry): number => Math.abs(Number(time) - pivot)
  const isCut = all.length > mostEntries
  const kept = isCut ? all.toSorted((a, b) => away(a) - away(b)).slice(0, mostEntries) : all
  const entries = kept.toSorted((a, b) => Number(a.time) - Number(b.time) || rankOf(a) - rankOf(b))
  return { entries, isCut }
}
