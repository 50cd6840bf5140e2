import { aboutTimeline as about } from '../../sentences/catalogues/timeline.ts'
import { type Sentence, verbatim } from '../../sentences/keys.ts'
import type { TimelineEntry } from '../../wire/plant/why.ts'
import { gapCauseText, type TimeWording } from './finding-text.ts'

const alarmChanges = [
  'raised',
  'eased',
  'returned',
  'acknowledged',
  'shelved',
  'unshelved',
  'suppressed',
  'removed',
] as const
const outcomes = ['confirmed', 'refused', 'noAnswer', 'unsent'] as const
const messageStates = ['sent', 'pending', 'failed', 'notSent', 'digested'] as const

/** What happened, and then its details. */
type Told = [what: Sentence, ...details: (string | undefined)[]]

function tell(entry: TimelineEntry, at: TimeWording): Told {
  const { kind, text, state, note, variable, count = 1, address = '', value = '' } = entry
  const parts = { address, value, count, until: entry.until ? at(entry.until) : '?' }
  switch (kind) {
    case undefined:
      return [about.later(), text]
    case 'refusals':
    case 'strays':
      return [
        count > 1 ? about.refusals(parts) : about.refusal(parts),
        kind === 'strays' ? about.unknownIdentificator(parts) : text,
      ]
    case 'failedPolls':
      return [count > 1 ? about.failedPolls(parts) : about.failedPoll(), text]
    case 'alarm': {
      const change = alarmChanges.find((one) => one === state) ?? 'later'
      return [about[change](), variable && value ? `${variable} = ${value}` : variable, text, note]
    }
    case 'command': {
      const outcome = outcomes.find((one) => one === state)
      const what = variable ? about.write({ variable, value }) : about.saveToFlash()
      return [what, outcome ? about[outcome]() : state]
    }
    case 'message': {
      const known = messageStates.find((one) => one === state) ?? 'later'
      return [address ? about[known](parts) : about.nobodyTold(), note || text]
    }
    case 'change': {
      const what = about.change({ revision: entry.revision ?? '', author: entry.author ?? '' })
      return [what, text, entry.fields?.join(', '), note]
    }
    case 'gap':
      return [about.gap(parts), gapCauseText(state) ?? state]
    case 'reset':
      return [about.sequenceReset()]
    default:
      return [about[kind](parts), text]
  }
}

/** An entry of a timeline as one line, without its own time. */
export function entryText(entry: TimelineEntry, at: TimeWording): Sentence {
  const { kind, author } = entry
  const [bare, ...all] = tell(entry, at)
  const what = author && kind !== 'change' ? about.by({ what: bare, author }) : bare
  const details = all.flatMap((one) => (one ? [verbatim(one)] : []))
  return details.length > 0 ? about.detailed({ what, details }) : what
}

/** Whether an entry tells of something abnormal, which a screen may mark. */
export function isAbnormal({ kind, state }: TimelineEntry): boolean {
  if (kind === 'alarm') return state === 'raised'
  if (kind === 'message') return state === 'failed'
  if (kind === 'command') return state !== 'confirmed'
  return kind === 'refusals' || kind === 'failedPolls' || kind === 'strays' || kind === 'gap'
}
