import { type ActiveAlarm, nameKey, type WatchedValue } from '@velin/sdk'
import { type Item, rankOfPriority } from '@velin/sdk/internal'
import type { LiveValues } from '../live/use-live-values.ts'
import { type Test, type Verdict, verdictOf } from './verdict.ts'
import { type Wiring, wiringOf } from './wiring.ts'

type Alarms = ReadonlyMap<string, ActiveAlarm>

/** What is known of the plant that a display shows. */
export interface Plant {
  /** Undefined until the first values come, and on a server that has none. */
  values?: LiveValues
  /** The alarms that are on, by the `nameKey` of their variable, and those that are kept quiet. */
  alarms?: Alarms & { quiet?: Alarms }
  /** The `nameKey` of each bound variable that does not exist. */
  missing?: ReadonlySet<string>
}

/** Why an element cannot be trusted, the slightest first. */
const doubts = ['stale', 'unknown', 'bad', 'missing'] as const

/** Why an element's value, or one of its expressions, cannot be trusted. */
export type Doubt = (typeof doubts)[number]

/** How an element is doing. Each part is plain or stays the same object, so it can be compared. */
export interface Condition {
  live?: WatchedValue
  /** The worst of its own value and of every input of its expressions. */
  doubt?: Doubt
  /** Set when the doubt lies in an expression itself, and not in a variable. */
  flaw?: 'unreadable' | 'noResult' | 'withheld'
  /** The gravest among its variables. */
  alarm?: ActiveAlarm
  /** An alarm of its variables that is shelved or suppressed. */
  quiet?: ActiveAlarm
  /** True only while `visibleWhen` is known not to hold. */
  hidden?: boolean
  /** That of the first rule that holds. A rule above it that is not known leaves none. */
  colour?: string
  /** What `verdictIn` reads. */
  verdicts?: string
}

/** Whether the expression under one of an element's keys holds. Undefined also without one. */
export function verdictIn({ verdicts }: Condition, key: string): Verdict {
  if (verdicts?.includes(` ${key}=true`)) return true
  return verdicts?.includes(` ${key}=false`) ? false : undefined
}

const isMissing = (key: string, { values, missing }: Plant): boolean =>
  missing?.has(key) || values?.has(key) === false

/** Whether a variable that an element names itself does not exist, so that it can send nothing. */
export function isUnbound(item: Item, plant: Plant): boolean {
  return wiringOf(item).own.some((key) => isMissing(key, plant))
}

function worse(doubt: Doubt | undefined, live: WatchedValue | undefined): Doubt | undefined {
  if (!live || live.quality === 'good') return doubt
  return doubt && doubts.indexOf(doubt) > doubts.indexOf(live.quality) ? doubt : live.quality
}

/** Of two of one priority, the one that nobody has seen yet comes first. */
const rankOf = ({ priority, state }: ActiveAlarm): number =>
  rankOfPriority(priority) * 2 + (state === 'unacknowledged' ? 0 : 1)

function gravest(keys: readonly string[], alarms: Alarms | undefined): ActiveAlarm | undefined {
  let found: ActiveAlarm | undefined
  for (const key of keys) {
    const alarm = alarms?.get(key)
    if (alarm && (!found || rankOf(alarm) < rankOf(found))) found = alarm
  }
  return found
}

function judged({ tests, rules }: Wiring, plant: Plant, designing: boolean): Condition {
  const found: Condition = {}
  function judge(test: Test): Verdict {
    if (!test.evaluate) found.flaw = 'unreadable'
    if (designing) return undefined
    const verdict = verdictOf(test, plant.values)
    const hasInputs = (): boolean =>
      test.keys.every((key) => plant.values?.get(key)?.quality === 'good')
    if (verdict === undefined && hasInputs())
      found.flaw ??= test.isWithheld ? 'withheld' : 'noResult'
    return verdict
  }
  found.verdicts = tests.map(([key, test]) => ` ${key}=${judge(test)}`).join('')
  found.hidden = verdictIn(found, 'visibleWhen') === false
  const ruled = rules.map(({ test }) => judge(test))
  const first = ruled.findIndex((verdict) => verdict !== false)
  if (ruled[first]) found.colour = rules[first]?.colour
  return found
}

/** While `designing`, no expression is worked out, and one may hold a pattern's placeholders. */
export function conditionOf(item: Item, plant: Plant, designing = false): Condition {
  const wiring = wiringOf(item, designing)
  const { own, shown, inputs, alarmed, named, tests, rules } = wiring
  const { values, alarms } = plant
  const found = tests.length + rules.length > 0 ? judged(wiring, plant, designing) : {}
  if (own.some((key) => isMissing(key, plant))) {
    return { ...found, doubt: 'missing', flaw: undefined }
  }
  found.live = shown === undefined ? undefined : values?.get(shown)
  found.doubt = worse(undefined, found.live)
  for (const key of inputs) found.doubt = worse(found.doubt, values?.get(key))
  if (named.some((key) => isMissing(key, plant))) found.doubt = 'missing'
  if (found.flaw) found.doubt ??= 'bad'
  found.alarm = gravest(alarmed, alarms)
  found.quiet = gravest(alarmed, alarms?.quiet)
  return found
}

/** Whether an element is in the same condition in both, told without working anything out. */
export function isUntouched(item: Item, a: Plant, b: Plant, designing = false): boolean {
  return wiringOf(item, designing).named.every(
    (key) =>
      a.values?.get(key) === b.values?.get(key) &&
      a.alarms?.get(key) === b.alarms?.get(key) &&
      a.alarms?.quiet?.get(key) === b.alarms?.quiet?.get(key) &&
      isMissing(key, a) === isMissing(key, b),
  )
}

function byVariable(alarms: readonly ActiveAlarm[]): Map<string, ActiveAlarm> {
  return new Map(
    alarms.flatMap((alarm) => (alarm.variable ? [[nameKey(alarm.variable), alarm]] : [])),
  )
}

/** Indexes the alarms that a display marks: those that are on and not shelved. */
export function alarmsByVariable(
  alarms: readonly ActiveAlarm[],
): Map<string, ActiveAlarm> & { quiet?: Alarms } {
  const marked = byVariable(alarms.filter(({ on, state }) => on && state !== 'shelved'))
  const quiet = byVariable(alarms.filter(({ state }) => state === 'shelved'))
  return Object.assign(marked, { quiet })
}
