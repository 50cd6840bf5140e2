import { type ActiveAlarm, type DisplaySummary, type MappedDisplay, nameKey } from '@velin/sdk'
import { byNameKey, displaysBehind } from '@velin/sdk/internal'
import { useMemo } from 'react'
import type { Followed } from '../../live/use-stream.ts'
import type { Destinations } from './presses.ts'
import { judgeBy } from './standing.ts'

interface Surroundings {
  /** The id of the display that the links are on. */
  from: number
  /** The names that they open. */
  names: readonly string[]
  /** The displays that may be opened. */
  displays: readonly DisplaySummary[] | undefined
  map: readonly MappedDisplay[] | undefined
  /** None for a viewer who gets no alarms, and so no marks. */
  alarms: Followed<ActiveAlarm[]> | undefined
  /** Keep it the same function between renders. */
  routeOf(id: number): string
}

/** The alarms of a stream, unless they may be out of date. */
export const knownAlarms = (alarms?: Followed<ActiveAlarm[]>): ActiveAlarm[] | undefined =>
  alarms?.connection === 'live' ? alarms.data : undefined

/** Where a display's links lead, each with the gravest alarm behind it. */
export function useDestinations(surroundings: Surroundings): Destinations {
  const { from, names, displays, map, alarms, routeOf } = surroundings
  const targets = useMemo(() => {
    const named = byNameKey(names.length > 0 ? (displays ?? []) : [], ({ name }) => name)
    const mapped = new Map(map?.map((display) => [display.id, display]))
    return names.map(nameKey).flatMap((key) => {
      const target = named.get(key)
      if (!target) return []
      const { id, title, name } = target
      const behind = mapped.has(id) ? displaysBehind(mapped, { from, to: id }) : undefined
      return { key, title: title || name, to: routeOf(id), behind }
    })
  }, [from, names, displays, map, routeOf])

  const isMarked = alarms !== undefined
  const known = knownAlarms(alarms)
  return useMemo(() => {
    const judge = judgeBy(targets.length > 0 ? known : [])
    return new Map(
      targets.map(({ key, behind, ...target }) => {
        const standing = isMarked ? (behind ? judge(behind) : 'unknown') : undefined
        return [key, { ...target, standing }]
      }),
    )
  }, [targets, known, isMarked])
}
