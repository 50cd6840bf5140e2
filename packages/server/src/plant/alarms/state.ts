import type { ActiveAlarm, AlarmLevel, AlarmLogEntry } from '@velin/sdk'
import { isOuter, isRaising } from './condition.ts'

/** An alarm that is not normal. Times are milliseconds since 1970. */
export interface AlarmState {
  on: boolean
  /** The one that it has, or had last. Null for one that has not been on, or is of an older store. */
  level: AlarmLevel | null
  suppressed: boolean
  /** Its definition or its device is gone. It is kept unseen, so that an undo finds its shelving. */
  dormant: boolean
  raisedAt: number
  returnedAt: number | null
  acknowledgedAt: number | null
  acknowledgedBy: string | null
  comment: string | null
  shelvedUntil: number | null
  shelvedBy: string | null
  shelveReason: string | null
}

/** Says that an alarm's condition holds, and how. What that changes depends on its state. */
interface Raise {
  type: 'raise'
  /** `on` unless it is given. */
  level?: AlarmLevel
  isSuppressed?: boolean
  /** Raises anew an alarm that is on, since there is more to it than people were told. */
  isWorse?: boolean
}

/** What the plant, the clock, the configuration or a person does to an alarm. */
export type AlarmAction =
  | Raise
  | { type: 'return' | 'expire' }
  /** `on` is how the runtime has the alarm, if it has it on. */
  | { type: 'describe'; on?: Pick<Raise, 'level' | 'isSuppressed'> }
  /** `isGone` says that it has no definition any more, and not only that it is over. */
  | { type: 'remove'; note: string; isGone?: boolean }
  /** With `raisedAt`, it is of that raise and of no later one. */
  | { type: 'acknowledge'; by: string; note?: string; raisedAt?: number }
  | { type: 'unshelve'; by: string }
  | { type: 'shelve'; by: string; until: number; note: string }

export type AlarmChange =
  Exclude<AlarmLogEntry['change'], 'gap'> | NonNullable<AlarmLogEntry['exactChange']>

export interface AlarmStep {
  /** Undefined is the normal state. */
  state: AlarmState | undefined
  /** Undefined for one that is not worth a row of the history. */
  change: AlarmChange | undefined
  notifies: boolean
}

const unacknowledged = { acknowledgedAt: null, acknowledgedBy: null, comment: null }
const unshelved = { shelvedUntil: null, shelvedBy: null, shelveReason: null }

function normal(now: number): AlarmState {
  const off = { on: false, level: null, suppressed: false, dormant: false }
  return { ...off, raisedAt: now, returnedAt: null, ...unacknowledged, ...unshelved }
}

function quietly(change: AlarmChange | undefined, state: AlarmState | undefined): AlarmStep {
  return { state, change, notifies: false }
}

/** An alarm is normal again once it is off, acknowledged and not shelved. */
function settled(change: AlarmChange, state: AlarmState): AlarmStep {
  const isNormal = !state.on && state.acknowledgedAt !== null && state.shelvedUntil === null
  return quietly(change, isNormal ? undefined : state)
}

function offTheShelf(state: AlarmState, notifies: boolean): AlarmStep {
  const after = state.on ? { ...state, ...unacknowledged, ...unshelved } : undefined
  return { state: after, change: 'unshelved', notifies: notifies && state.on && !state.suppressed }
}

function raised(
  state: AlarmState,
  action: Omit<Raise, 'type'>,
  now: number,
): AlarmStep | undefined {
  const { level = 'on', isSuppressed: suppressed = false, isWorse } = action
  const was = state.level ?? level
  const isNew = !state.on || isWorse || isRaising(was, level) || (state.suppressed && !suppressed)
  if (isNew) {
    const start = { on: true, level, suppressed, dormant: false, raisedAt: now, returnedAt: null }
    const after = { ...state, ...unacknowledged, ...start }
    if (suppressed) return quietly('suppressed', after)
    return { state: after, change: 'raised', notifies: after.shelvedUntil === null }
  }
  const after = { ...state, level, suppressed }
  if (suppressed !== state.suppressed) return quietly('suppressed', after)
  if (level === state.level) return undefined
  // Otherwise it was only given limits, or has lost them.
  return quietly(isOuter(was) ? 'eased' : undefined, after)
}

function returned(state: AlarmState, now: number): AlarmStep {
  const after = { ...state, on: false, suppressed: false, returnedAt: now }
  // Nobody is asked to acknowledge what was kept from them.
  if (state.suppressed && state.shelvedUntil === null) return quietly('returned', undefined)
  return settled('returned', after)
}

/** A shelving outlasts what ends its alarm. */
function removed(state: AlarmState, dormant: boolean, now: number): AlarmStep | undefined {
  const { shelvedUntil, shelvedBy, shelveReason } = state
  if (shelvedUntil === null) return quietly('removed', undefined)
  if (!dormant && !state.on) return undefined
  return quietly('removed', { ...normal(now), shelvedUntil, shelvedBy, shelveReason, dormant })
}

/** Whether it is listed for its shelving alone, and so has nothing to acknowledge. */
function isOnlyShelved(state: AlarmState): boolean {
  return !state.on && state.returnedAt === null
}

/**
 * ISA-18.2's state machine. An action that changes nothing gives no step, so a restarted server may
 * raise what is already on, and nobody is told twice.
 */
export function stepAlarm(
  state: AlarmState | undefined,
  action: AlarmAction,
  now: number,
): AlarmStep | undefined {
  const hasLapsed = state?.dormant && (state.shelvedUntil ?? 0) <= now
  const known = state && !hasLapsed ? state : normal(now)
  if (action.type === 'raise') return raised(known, action, now)
  // A deletion that is undone at once is stored after the runtime has read the alarm as on.
  if (action.type === 'describe' && action.on && !known.on) return raised(known, action.on, now)
  if (action.type === 'shelve') {
    const shelf = { shelvedUntil: action.until, shelvedBy: action.by, shelveReason: action.note }
    return quietly('shelved', { ...known, ...shelf, dormant: false })
  }
  if (!state || hasLapsed) return undefined
  if (state.dormant) {
    return action.type === 'describe' ? quietly('shelved', { ...state, dormant: false }) : undefined
  }
  switch (action.type) {
    case 'return':
      return state.on ? returned(state, now) : undefined
    case 'acknowledge': {
      if (state.acknowledgedAt !== null || state.suppressed || isOnlyShelved(state))
        return undefined
      if (action.raisedAt !== undefined && action.raisedAt !== state.raisedAt) return undefined
      const seen = { acknowledgedAt: now, acknowledgedBy: action.by, comment: action.note || null }
      return settled('acknowledged', { ...state, ...seen })
    }
    case 'unshelve':
      return state.shelvedUntil === null ? undefined : offTheShelf(state, false)
    case 'expire':
      return (state.shelvedUntil ?? Infinity) > now ? undefined : offTheShelf(state, true)
    case 'remove':
      return removed(state, action.isGone ?? false, now)
    case 'describe':
      return quietly(undefined, { ...state, level: state.level ?? action.on?.level ?? null })
  }
}

/** Why an alarm is before no operator's eyes, if it is not. */
export function quietOf(state: AlarmState | undefined): NonNullable<AlarmLogEntry['quiet']> | null {
  if (state?.suppressed) return 'suppressed'
  return typeof state?.shelvedUntil === 'number' ? 'shelved' : null
}

/** The released states have no `suppressed`. Like a shelved alarm, it asks for nobody's attention. */
export function alarmStateName(state: AlarmState): ActiveAlarm['state'] {
  if (quietOf(state)) return 'shelved'
  if (!state.on) return 'returned'
  return state.acknowledgedAt === null ? 'unacknowledged' : 'acknowledged'
}
