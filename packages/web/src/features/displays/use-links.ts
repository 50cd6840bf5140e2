import { type ActiveAlarm, type Display, nameKey } from '@velin/sdk'
import { linksOfDisplay } from '@velin/sdk/internal'
import { useCallback, useMemo } from 'react'
import { useProjectId, useProjectQuery, useRouteId, useSupports } from '../../app/api.ts'
import type { Followed } from '../../live/use-stream.ts'
import type { Destinations } from '../../renderer/links/presses.ts'
import { useDestinations } from '../../renderer/links/use-destinations.ts'

const refetchInterval = 30_000

/** Where the links of the route's display lead in the console, and those that lead nowhere. */
export function useLinks(
  { elements }: Display,
  alarms: Followed<ActiveAlarm[]> | undefined,
): { destinations: Destinations; broken: string[] } {
  const projectId = useProjectId()
  const names = useMemo(() => linksOfDisplay(elements), [elements])
  const hasLinks = names.length > 0
  const hasMap = useSupports('displays.map') ?? false
  const displays = useProjectQuery(
    ['displays', 'linked'],
    (client, request) => client.displays.list({}, request),
    { enabled: hasLinks, refetchInterval },
  ).data
  const map = useProjectQuery(
    ['displays', 'linked', 'map'],
    (client, request) => client.displays.map({}, request),
    { enabled: hasLinks && hasMap, refetchInterval },
  ).data
  const destinations = useDestinations({
    from: useRouteId('displayId'),
    names,
    displays,
    map,
    alarms: hasMap ? alarms : undefined,
    routeOf: useCallback((id) => `/project/${projectId}/display/show/${id}`, [projectId]),
  })
  const broken = displays ? names.filter((name) => !destinations.has(nameKey(name))) : []
  return { destinations, broken }
}
