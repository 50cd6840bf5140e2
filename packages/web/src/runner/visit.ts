import { useQueryClient } from '@tanstack/react-query'
import type { ActiveAlarm, RunnerProject, VelinClient } from '@velin/sdk'
import { useEffect } from 'react'
import { useOutletContext } from 'react-router-dom'
import type { Connection, Followed } from '../live/use-stream.ts'
import type { Wall } from './wall/use-wall.ts'

/** A way into a project: a user's own, or an admin's look through a user's eyes. */
export interface Entrance {
  api: VelinClient['runner']
  /** The route of the project's first page. It also keys all that is cached of it. */
  home: string
  readOnly: boolean
}

/** What every page of a project is given. */
export interface Visit extends Entrance {
  project: RunnerProject
  alarms: Followed<ActiveAlarm[]>
  wall: Wall
  /** The route of one of the project's pages, such as `/alarms`, in the present mode. */
  routeTo(page: string): string
  /** On a wall, the place in the header that takes the display's bar. */
  headerSlot: HTMLElement | null
}

export const useVisit = (): Visit => useOutletContext<Visit>()

/** How often the project and its rights are read again, in milliseconds, for a screen that nobody touches. */
export const rereadInterval = 10_000

/**
 * The server ends a user's streams when their rights change, so a break has everything read again.
 * So has its end, as anything may have changed meanwhile.
 */
export function useRereadOnBreak(connection: Connection): void {
  const queries = useQueryClient()
  useEffect(() => {
    if (connection !== 'lost' && connection !== 'refused') return
    void queries.invalidateQueries()
    return () => void queries.invalidateQueries()
  }, [connection, queries])
}
