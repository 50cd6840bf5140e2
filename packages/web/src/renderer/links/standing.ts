import { type ActiveAlarm, type MappedDisplay, nameKey } from '@velin/sdk'
import { awaitsAcknowledgement, isPutAside, rankOf } from '../../live/attention.ts'

/** The gravest of some displays' alarms, and their number. Undefined where there is none to show. */
export type Standing = { alarm: ActiveAlarm; count: number } | 'unknown' | undefined

export type Watched = Pick<MappedDisplay, 'devices' | 'wholeDevice' | 'alarmed'>

/** One that is on comes before any that has returned, as only that is marked on its display. */
const compare = (a: ActiveAlarm, b: ActiveAlarm): number =>
  Number(b.on) - Number(a.on) ||
  rankOf(a) - rankOf(b) ||
  Number(awaitsAcknowledgement(b)) - Number(awaitsAcknowledgement(a))

/** A display's names as keys, worked out once, since they are looked up at each alarm. */
const knownKeys = new WeakMap<Watched, string[]>()

function keysOf(display: Watched): string[] {
  const { devices, wholeDevice, alarmed } = display
  const keys = knownKeys.get(display) ?? [
    ...(wholeDevice === undefined ? [] : [`all ${nameKey(wholeDevice)}`]),
    ...devices.map((device) => `own ${nameKey(device)}`),
    ...alarmed.map((variable) => `of ${nameKey(variable)}`),
  ]
  knownKeys.set(display, keys)
  return keys
}

/**
 * Gives the standing of any displays, by alarms that are undefined while they are not known. A
 * silent device counts for every display that shows anything of it.
 */
export function judgeBy(
  alarms: readonly ActiveAlarm[] | undefined,
): (displays: readonly Watched[]) => Standing {
  if (!alarms) return (displays) => (displays.length > 0 ? 'unknown' : undefined)
  const byKey = new Map<string, ActiveAlarm[]>()
  for (const alarm of alarms.filter((one) => !isPutAside(one))) {
    const device = nameKey(alarm.device)
    const subject = alarm.variable ? `of ${nameKey(alarm.variable)}` : `own ${device}`
    for (const key of [`all ${device}`, subject]) {
      const listed = byKey.get(key)
      if (listed) listed.push(alarm)
      else byKey.set(key, [alarm])
    }
  }
  return (displays) => {
    const found = new Set(displays.flatMap(keysOf).flatMap((key) => byKey.get(key) ?? []))
    let alarm: ActiveAlarm | undefined
    for (const one of found) if (!alarm || compare(one, alarm) < 0) alarm = one
    return alarm && { alarm, count: found.size }
  }
}
