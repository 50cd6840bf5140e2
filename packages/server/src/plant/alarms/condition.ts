import type { AlarmLevel, Priority, VariableSettings } from '@velin/sdk'
import { priorityAt, tidy, usualPriority } from '@velin/sdk/internal'

/** The settings that say how grave an alarm is at each level. */
export type Grading = Partial<
  Pick<VariableSettings, 'priority' | 'above' | 'below' | 'highHigh' | 'lowLow'>
>

type AlarmSettings = Grading & Partial<Pick<VariableSettings, 'inverse' | 'deadband'>>

export interface Grade {
  level: AlarmLevel
  priority: Priority
  limit: number | null
}

const limitKeys = { highHigh: 'highHigh', high: 'above', low: 'below', lowLow: 'lowLow' } as const

/** The sign is the side, and the size how far out it is. */
const reach: Record<AlarmLevel, number> = { highHigh: 2, high: 1, on: 0, low: -1, lowLow: -2 }

export function gradeAt(grading: Grading, level: AlarmLevel): Grade {
  const limit = level === 'on' ? null : (grading[limitKeys[level]] ?? null)
  return { level, priority: priorityAt(level, grading.priority ?? usualPriority), limit }
}

/** Every level that an alarm can be on for, from the highest limit to the lowest. */
export function gradesOf(grading: Grading): Grade[] {
  const levels = ['highHigh', 'high', 'low', 'lowLow'] as const
  const limited = levels.map((at) => gradeAt(grading, at)).filter(({ limit }) => limit !== null)
  return limited.length > 0 ? limited : [gradeAt(grading, 'on')]
}

export function isOuter(level: AlarmLevel): boolean {
  return Math.abs(reach[level]) === 2
}

export function areOpposite(a: AlarmLevel, b: AlarmLevel): boolean {
  return reach[a] * reach[b] < 0
}

/** Whether a change of level raises the alarm: it comes on, gets graver or changes sides. */
export function isRaising(from: AlarmLevel | null, to: AlarmLevel | null): boolean {
  if (from === null || to === null) return to !== null
  return areOpposite(from, to) || (isOuter(to) && !isOuter(from))
}

function isOver(shown: number, limit: number | null, margin: number): boolean {
  return limit !== null && shown > (margin ? tidy(limit - margin) : limit)
}

function isUnder(shown: number, limit: number | null, margin: number): boolean {
  return limit !== null && shown < (margin ? tidy(limit + margin) : limit)
}

/**
 * The level that a shown value puts an alarm at, or null while its condition does not hold. `was`
 * is the level that it has now. A deadband holds only the limits that it is past.
 */
export function levelOf(
  settings: AlarmSettings,
  shown: number | string,
  was: AlarmLevel | null,
): AlarmLevel | null {
  const { above = null, below = null, highHigh = null, lowLow = null, deadband = 0 } = settings
  if (above === null && below === null && highHigh === null && lowLow === null)
    return (shown !== 0 && shown !== '') !== (settings.inverse ?? false) ? 'on' : null
  if (typeof shown === 'string') return null
  const out = was === null ? 0 : reach[was]
  // A deadband may be wider than the gap between the sides, and must not hide the other one.
  const isPastLow = isUnder(shown, below, 0) || isUnder(shown, lowLow, 0)
  const isPastHigh = isOver(shown, above, 0) || isOver(shown, highHigh, 0)
  const highMargin = out > 0 && !isPastLow ? deadband : 0
  const lowMargin = out < 0 && !isPastHigh ? deadband : 0
  if (isOver(shown, highHigh, out === 2 ? highMargin : 0)) return 'highHigh'
  if (isUnder(shown, lowLow, out === -2 ? lowMargin : 0)) return 'lowLow'
  if (isOver(shown, above, highMargin)) return 'high'
  return isUnder(shown, below, lowMargin) ? 'low' : null
}

export function limitsOf(settings: Grading): number[] {
  return Object.values(limitKeys).flatMap((key) => settings[key] ?? [])
}

/** Every number that `levelOf` compares a value with. It cannot tell apart what lies between two. */
export function edgesOf(settings: AlarmSettings): number[] {
  const { above, below, highHigh, lowLow, deadband = 0 } = settings
  const limits = limitsOf(settings)
  if (limits.length === 0) return [0]
  const moved = (limit: number | null | undefined, by: number): number[] =>
    by && typeof limit === 'number' ? [tidy(limit + by)] : []
  return [
    ...limits,
    ...[above, highHigh].flatMap((limit) => moved(limit, -deadband)),
    ...[below, lowLow].flatMap((limit) => moved(limit, deadband)),
  ]
}

/** The level of a value that is past no outer limit, or is taken as if it were not. */
export function innerLevelOf(
  settings: AlarmSettings,
  shown: number | string,
  was: AlarmLevel | null,
): AlarmLevel | null {
  if ((settings.above ?? settings.below ?? null) === null) return null
  return levelOf({ ...settings, highHigh: null, lowLow: null }, shown, was)
}

/** The level of an alarm that an older store has on, from the value that raised it. */
export function storedLevelOf(settings: AlarmSettings, raisedBy: unknown): AlarmLevel {
  return innerLevelOf(settings, Number(raisedBy), null) ?? 'on'
}
