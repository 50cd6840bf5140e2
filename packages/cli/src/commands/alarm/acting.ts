import type { ActiveAlarm } from '@velin/sdk'
import { formatDuration, plural } from '../../output/text.ts'

/** How long an alarm is shelved for, unless another time is given. */
export const usualShelving = '1h'

export const acknowledgedText = (count: number): string => `Acknowledged ${plural(count, 'alarm')}.`

export const shelvedText = (count: number, milliseconds: number): string =>
  `Shelved ${plural(count, 'alarm')} for ${formatDuration(milliseconds)}.`

export const unshelvedText = (count: number): string => `Unshelved ${plural(count, 'alarm')}.`

type Shelved = Partial<Pick<ActiveAlarm, 'on' | 'shelvedUntil' | 'suppressed'>>

/** What to know of alarms that have been unshelved, if any is on. */
export function stillOnWarning(alarms: Shelved[]): string | undefined {
  const on = alarms.filter((one) => one.on && one.shelvedUntil && !one.suppressed).length
  if (on === 0) return undefined
  return `Still on: ${plural(on, 'alarm')}. Unshelving by hand notifies nobody and starts no policy.`
}
