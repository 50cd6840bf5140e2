import { aboutFindings as about } from '../../sentences/catalogues/findings.ts'
import { aboutGaps } from '../../sentences/catalogues/gaps.ts'
import { aboutTimeline } from '../../sentences/catalogues/timeline.ts'
import { type Sentence, verbatim } from '../../sentences/keys.ts'
import type { Diagnosis, Finding } from '../../wire/plant/why.ts'

/** Words a time as the reader's screen does, with its zone. */
export type TimeWording = (time: Date) => string

/** The sentence of a gap's cause, unless a later server has added that cause. */
export function gapCauseText(cause: string | undefined): Sentence | undefined {
  return Object.entries(aboutGaps).find(([name]) => name === cause)?.[1]()
}

function stateText(diagnosis: Diagnosis, at: TimeWording): Sentence {
  const { device, state, lastMessage, silence, timeout } = diagnosis
  if (state === 'deleted') return aboutTimeline.isDeleted({ device })
  if (state === 'computed') return aboutTimeline.isComputed({ device })
  if (state === 'outOfService') return aboutTimeline.isOutOfService({ device })
  if (!lastMessage) return aboutTimeline.isNeverHeard({ device })
  const heard = { device, time: at(lastMessage) }
  if (state === 'silent') return aboutTimeline.isSilent(heard)
  if (!state || (silence && !silence.to))
    return aboutTimeline.isFallingSilent({ ...heard, timeout })
  return state === 'partlyRead' ? aboutTimeline.isPartlyRead(heard) : aboutTimeline.isHeard(heard)
}

/** How the device is now, and which past silence the findings are about, if they are. */
export function diagnosisHeadline(diagnosis: Diagnosis, at: TimeWording): Sentence {
  const now = stateText(diagnosis, at)
  const { from, to } = diagnosis.silence ?? {}
  if (!to) return now
  const past = from
    ? aboutTimeline.wasSilent({ from: at(from), to: at(to) })
    : aboutTimeline.wasFirstHeard({ to: at(to) })
  return about.together({ sentences: [now, past] })
}

function partsOf(finding: Finding, at: TimeWording) {
  const { from, to, by, count = 0, address = '', expected = '', received = '' } = finding
  const [start, end] = [from ? at(from) : '?', to ? at(to) : '?']
  return {
    span: to ? about.between({ from: start, to: end }) : about.since({ from: start }),
    to: end,
    author: by?.author ?? '',
    time: by ? at(by.time) : '',
    revision: by?.revision ?? '',
    reason: verbatim(finding.reason ?? ''),
    count,
    address,
    expected,
    received,
  }
}

type Parts = ReturnType<typeof partsOf>

function mainText(finding: Finding, parts: Parts): Sentence {
  const { kind, peers, cause, address, advice } = finding
  const all = { ...parts, count: (peers?.silent ?? 0) + 1 }
  switch (kind) {
    case undefined:
      return about.later()
    case 'computed':
      return about.computed()
    case 'neverHeard':
      return finding.to ? about.notYetHeard(parts) : about.neverHeard(parts)
    case 'serverDown':
      return cause?.startsWith('over') ? about.serverLost(parts) : about.serverDown(parts)
    case 'wrongIdentificator':
      return address ? about.wrongIdentificator(parts) : about.identificatorChanged(parts)
    case 'someRefused':
      return advice ? about.somePollsFail(parts) : about.someRefused(parts)
    case 'connectionDown':
      if (cause === 'later') return about.othersFailedToo(parts)
      return cause === 'line' ? about.lineDown(all) : about.connectionDown(all)
    case 'addressSilent':
    case 'projectSilent':
      return about[kind](all)
    default:
      return about[kind](parts)
  }
}

/** These name who did it in their main sentence. */
const namingAuthor: Finding['kind'][] = [
  'deleted',
  'outOfService',
  'layoutChanged',
  'oldLayout',
  'connectionChanged',
]

function authorText({ kind, by }: Finding, parts: Parts): Sentence | undefined {
  if (!by || !kind || namingAuthor.includes(kind)) return undefined
  if (by.revision !== undefined) return about.setBy(parts)
  return kind === 'wrongKey' ? about.keyGiven(parts) : about.withdrawnBy(parts)
}

function namesText({ kind, names = [], peers, count }: Finding): Sentence | undefined {
  if (names.length === 0) return undefined
  const more = (peers?.silent ?? count ?? 0) - names.length
  const listed = names.join(', ')
  const all = more > 0 ? about.andOthers({ names: listed, count: more }) : verbatim(listed)
  return kind === 'partlyRead' ? about.without({ names: all }) : about.silentWithIt({ names: all })
}

/** These tell of a span in the present tense, so they need to say when it has ended. */
const inPresentTense: Finding['kind'][] = [
  'layoutChanged',
  'oldLayout',
  'unknownLayout',
  'wrongKey',
  'wrongAddress',
  'wrongIdentificator',
  'sequenceBack',
  'nowPolled',
  'refused',
  'notAllowed',
  'readRefused',
  'partlyRead',
]

/** A finding as one paragraph, without its mends. */
export function findingText(finding: Finding, at: TimeWording): Sentence {
  const { kind, certainty, peers, advice, cause, to } = finding
  const parts = partsOf(finding, at)
  const sentences = [
    mainText(finding, parts),
    authorText(finding, parts),
    kind === 'serverDown' && gapCauseText(cause),
    cause === 'wentBack' && about.wentBack(),
    namesText(finding),
    kind !== 'unitSilent' && peers && peers.heard > 0 && about.othersHeard({ count: peers.heard }),
    certainty === 'likely' && about.notProven(),
    to ? inPresentTense.includes(kind) && about.isOver() : advice && verbatim(advice),
  ]
  return about.together({ sentences: sentences.filter((one): one is Sentence => Boolean(one)) })
}

/** Whether a finding tells of something that is wrong now. */
export function isTrouble({ kind, to }: Finding): boolean {
  return !to && kind !== 'healthy' && kind !== 'computed' && kind !== 'outOfService'
}
