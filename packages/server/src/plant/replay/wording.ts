import { settingsOf } from '@velin/sdk'
import {
  aboutReplay,
  conditionKeys,
  Scale,
  type Sentence,
  type StoredVariable,
  verbatim,
} from '@velin/sdk/internal'
import { day, hour, minute, second } from '../../platform/time.ts'
import { limitsOf } from '../alarms/condition.ts'
import type { Range } from '../trends/store/index.ts'
import type { Outcome } from './tally.ts'
import type { Trial, Tried } from './trial.ts'

type ConditionKey = (typeof conditionKeys)[number]
type Replayed = Tried & { result: { proposed: Outcome } }

/** Under this share of the range, a count "in 30 days" would mislead. */
const wellCovered = 0.95
/** Over this share of the time, an alarm that is seldom raised is not a quiet one. */
const longOn = 0.25

const withoutLimit = {
  above: aboutReplay.noAbove,
  below: aboutReplay.noBelow,
  highHigh: aboutReplay.noHighHigh,
  lowLow: aboutReplay.noLowLow,
}

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0)

function greatest<Item>(items: Item[], size: (item: Item) => number): Item {
  return items.reduce((best, item) => (size(item) > size(best) ? item : best))
}

/** Neither rounds a little to none, nor nearly all to all. */
function percent(share: number): number {
  if (share < 0.01) return Number((share * 100).toPrecision(1))
  return Math.floor(share * 100 + 1e-9)
}

function durationOf(length: number): Sentence {
  const inUnits = (unit: number) => ({ count: Math.round((length / unit) * 10) / 10 })
  if (length >= 2 * day) return aboutReplay.days(inUnits(day))
  return length >= 2 * hour
    ? aboutReplay.hours(inUnits(hour))
    : aboutReplay.minutes(inUnits(minute))
}

/** Names the first, and counts the others. */
export function subjectOf(some: readonly Pick<Trial, 'variable'>[]): Sentence {
  const variable = some[0]?.variable ?? ''
  const count = some.length - 1
  return count > 0 ? aboutReplay.several({ variable, count }) : verbatim(variable)
}

/** Of an alarm that is new, all that is set. */
function changedKeys({ before, after }: Trial): ConditionKey[] {
  const [old, fresh] = [settingsOf(before.alarm ? before : {}), settingsOf(after)]
  return conditionKeys.filter((key) => old[key] !== fresh[key])
}

function isScaledAlike({ before, after }: Trial): boolean {
  const isAlike = new Scale(before).equals(new Scale(after))
  return isAlike && String(before.notAvailable) === String(after.notAvailable)
}

function settingOf(key: ConditionKey, variable: StoredVariable): Sentence {
  if (key === 'inverse') {
    return variable.inverse ? aboutReplay.whileZero() : aboutReplay.whileNotZero()
  }
  if (key === 'deadband' || key === 'delay') return aboutReplay[key]({ value: variable[key] ?? 0 })
  const value = variable[key] ?? null
  return value === null ? withoutLimit[key]() : aboutReplay[key]({ value })
}

/** What a trial proposes, such as "above 4.6". Nothing, if it is all as it is today. */
export function proposalOf(trial: Trial): Sentence[] {
  const { before, after } = trial
  const hasLimits = limitsOf(after).length > 0
  const keys = changedKeys(trial).filter((key) => key !== 'inverse' || !hasLimits)
  // Whoever takes the last limit away may not know what that leaves.
  const isNewlyBare = !hasLimits && (!before.alarm || limitsOf(before).length > 0)
  const named = new Set<ConditionKey>(isNewlyBare ? [...keys, 'inverse'] : keys)
  const settings = [...named].map((key) => settingOf(key, after))
  if (isScaledAlike(trial)) return settings
  return [settings.length > 0 ? aboutReplay.withNewScale({ settings }) : aboutReplay.newScale()]
}

/** Today's value of the one limit that a trial moves. */
function movedLimitOf(trial: Trial): number | undefined {
  const [key, ...others] = changedKeys(trial)
  if (!key || others.length > 0 || !trial.before.alarm || !isScaledAlike(trial)) return undefined
  const limit = key in withoutLimit && trial.before[key]
  return typeof limit === 'number' ? limit : undefined
}

function comparisonOf(all: Replayed[], span: Sentence): Sentence {
  const proposals = all.map(proposalOf)
  const [first = []] = proposals
  const isAlike = proposals.every((one) => String(one) === String(first))
  const count = sum(all.map(({ result }) => result.proposed.raised))
  if (isAlike && first.length === 0) {
    const settings = [aboutReplay.todaysSettings()]
    return aboutReplay.alone({ raised: aboutReplay.raised({ settings, count, span }) })
  }
  const settings = isAlike ? first : [aboutReplay.newSettings()]
  const raised = aboutReplay.raised({ settings, count, span })
  if (all.every(({ result }) => !result.today)) return aboutReplay.besideNothing({ raised })
  const today = { raised, count: sum(all.map(({ result }) => result.today?.raised ?? 0)) }
  const [limit, ...others] = new Set(all.map(movedLimitOf))
  return limit !== undefined && others.length === 0 && isAlike
    ? aboutReplay.besideLimit({ ...today, limit })
    : aboutReplay.besideSettings(today)
}

/** What a total would hide. */
function standoutsOf(all: Replayed[]): Sentence[] {
  const said: Sentence[] = []
  const loudest = greatest(all, ({ result }) => result.proposed.raised)
  const count = loudest.result.proposed.raised
  if (all.length > 1 && count > 0)
    said.push(aboutReplay.most({ variable: loudest.variable, count }))
  const shareOn = ({ result }: Replayed): number => result.proposed.seconds / result.coveredSeconds
  const longest = greatest(all, shareOn)
  const unraised = all.find(({ result }) => result.proposed.wasOn && result.proposed.raised === 0)
  if (shareOn(longest) > longOn) {
    said.push(
      aboutReplay.standing({ variable: longest.variable, share: percent(shareOn(longest)) }),
    )
  } else if (unraised) {
    said.push(aboutReplay.onAtStart(unraised))
  }
  return said
}

function caveatsOf(all: Replayed[], { from, to }: Range): Sentence[] {
  const periods = new Set(all.map(({ result }) => result.period ?? 1))
  const longest = durationOf(Math.max(...periods) * minute)
  const period = periods.size > 1 ? aboutReplay.upTo({ period: longest }) : longest
  const covered = sum(all.map(({ result }) => result.coveredSeconds * second))
  const share = covered / all.length / (to - from)
  // Among forty stations, one that was silent for weeks hardly moves the mean.
  const { variable, result: least } = greatest(all, ({ result }) => -result.coveredSeconds)
  const leastShare = (least.coveredSeconds * second) / (to - from)
  const isUneven = leastShare < wellCovered * share
  const hasShortDelay = all.some(
    ({ after: { delay }, result }) => delay && delay * second < (result.period ?? 1) * minute,
  )
  const count = sum(all.map(({ cutShort }) => cutShort))
  return [
    share < wellCovered
      ? aboutReplay.onlySomeSamples({ period, share: percent(share) })
      : aboutReplay.onlySamples({ period }),
    ...(isUneven ? [aboutReplay.leastCovered({ variable, share: percent(leastShare) })] : []),
    ...(hasShortDelay ? [aboutReplay.shortDelay()] : []),
    ...(count > 0 ? [aboutReplay.cutShort({ count })] : []),
    ...(all.some(({ after }) => after.suppressWhen) ? [aboutReplay.withSuppressed()] : []),
  ]
}

function lacksOf(tried: Tried[], span: Sentence): Sentence[] {
  return (['noTrend', 'noSamples', 'otherValue'] as const).flatMap((lack) => {
    const some = tried.filter(({ result }) => result.lack === lack)
    const subject = subjectOf(some)
    if (some.length === 0) return []
    return lack === 'noSamples'
      ? aboutReplay.noSamples({ subject, span })
      : aboutReplay[lack]({ subject })
  })
}

/** Some trials in one line. A variable without samples is in no count, and is named as such. */
export function lineOf(tried: Tried[], range: Range): Sentence {
  const span = durationOf(range.to - range.from)
  const all = tried.filter((one): one is Replayed => one.result.proposed !== null)
  const lacks = lacksOf(tried, span)
  if (all.length === 0) return aboutReplay.lacks({ lacks })
  const parts = [comparisonOf(all, span), ...standoutsOf(all), ...caveatsOf(all, range), ...lacks]
  return aboutReplay.line({ subject: subjectOf(all), parts })
}
