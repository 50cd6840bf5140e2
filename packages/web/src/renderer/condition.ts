import { type ActiveAlarm, nameKey, type WatchedValue } from '@velin/sdk'
import type { Item } from '@velin/sdk/internal'
import { elementRules, variablesOf } from '@velin/sdk/internal'
import type { LiveValues } from '../live/use-live-values.ts'

/** What is known of the plant that a display shows. */
export interface Plant {
  /** Undefined until the first values come, and on a server that has none. */
  values?: LiveValues
  /** The alarms that are on, by the `nameKey` of their variable. */
  alarms?: ReadonlyMap<string, ActiveAlarm>
  /** The `nameKey` of each bound variable that does not exist. */
  missing?: ReadonlySet<string>
}

/** Why an element's value cannot be trusted. */
export type Doubt = 'stale' | 'unknown' | 'bad' | 'missing'

/** How an element is doing. */
export interface Condition {
  live?: WatchedValue
  doubt?: Doubt
  alarm?: ActiveAlarm
}

export function conditionOf(item: Item, plant: Plant): Condition {
  const keys = variablesOf(item).map(nameKey)
  const { values, alarms, missing } = plant
  if (keys.some((key) => missing?.has(key) || values?.has(key) === false)) {
    return { doubt: 'missing' }
  }
  const [key] = keys
  const { showsValue, showsAlarm } = elementRules[item.kind]
  if (key === undefined || !showsValue) return {}
  const live = values?.get(key)
  return {
    live,
    doubt: live?.quality === 'good' ? undefined : live?.quality,
    alarm: showsAlarm ? alarms?.get(key) : undefined,
  }
}

/** Indexes the alarms that a display marks: those that are on and not shelved. */
export function alarmsByVariable(alarms: readonly ActiveAlarm[]): Map<string, ActiveAlarm> {
  const marked = alarms.filter(({ on, state }) => on && state !== 'shelved')
  return new Map(
    marked.flatMap((alarm) => (alarm.variable ? [[nameKey(alarm.variable), alarm]] : [])),
  )
}
