import { type UseQueryResult, useQueries } from '@tanstack/react-query'
import {
  type Background,
  type Device,
  type DeviceVariable,
  type DisplaySummary,
  fullVariableName,
  nameKey,
  splitVariableName,
} from '@velin/sdk'
import { byNameKey } from '@velin/sdk/internal'
import { useContext, useMemo } from 'react'
import { useProjectClient, useProjectId, useProjectQuery, useSupports } from '../../app/api.ts'
import { projectQuery } from '../../app/client.ts'
import { devicesRead, displaysRead, variablesRead } from '../../app/reads.ts'
import { useImage } from '../../renderer/use-image.ts'
import { EditedPattern, thisDevice } from '../patterns/edited-pattern.ts'
import { devicesOf } from './model/bindings.ts'

export function useDisplays(): UseQueryResult<DisplaySummary[]> {
  return useProjectQuery(...displaysRead)
}

export function useBackgrounds(): UseQueryResult<Background[]> {
  return useProjectQuery(['backgrounds'], (api, request) => api.backgrounds.list({}, request), {
    refetchInterval: 10_000,
  })
}

/** The URL of one of the project's backgrounds, on a server that hands images out. */
export function useBackground(name: string): string | undefined {
  const api = useProjectClient()
  const isServed = useSupports('backgrounds.download')
  const image = useBackgrounds().data?.find((one) => nameKey(one.name) === nameKey(name))
  return useImage(
    ['project', useProjectId(), 'background', image?.hash],
    name,
    isServed && image ? (request) => api.backgrounds.download({ name }, request) : undefined,
  )
}

export function useDevices(enabled = true): UseQueryResult<Device[]> {
  return useProjectQuery(...devicesRead, { enabled })
}

const dataOf = (results: UseQueryResult<DeviceVariable[]>[]) => results.map(({ data }) => data)

/**
 * The variables of some devices, by the `nameKey` of the shortname. A device is left out until it
 * has been read, and one that the project lacks has none. A project may have a million variables,
 * so they are never read all at once.
 */
function useVariablesOfDevices(shortnames: string[]): ReadonlyMap<string, DeviceVariable[]> {
  const projectId = useProjectId()
  const devices = useDevices(shortnames.length > 0).data
  const wanted = JSON.stringify([...new Set(shortnames.map(nameKey))])
  const { found, absent } = useMemo(() => {
    const keys: string[] = devices ? JSON.parse(wanted) : []
    const known = byNameKey(devices ?? [], ({ shortname }) => shortname)
    return {
      found: keys.flatMap((key) => known.get(key) ?? []),
      absent: keys.filter((key) => !known.has(key)),
    }
  }, [devices, wanted])
  const lists = useQueries({
    queries: found.map(({ id }) => ({
      ...projectQuery(projectId, variablesRead(id)),
      staleTime: 10_000,
    })),
    combine: dataOf,
  })
  return useMemo(() => {
    const variables = new Map<string, DeviceVariable[]>(absent.map((key) => [key, []]))
    for (const [index, { shortname }] of found.entries()) {
      const list = lists[index]
      if (list) variables.set(nameKey(shortname), list)
    }
    return variables
  }, [found, absent, lists])
}

/** The same, where in a pattern `{device}` has the variables of one of its devices. */
export function useVariablesOf(shortnames: string[]): ReadonlyMap<string, DeviceVariable[]> {
  const pattern = useContext(EditedPattern)
  const sample = shortnames.includes(thisDevice) ? pattern?.sample : undefined
  // Nothing is known of a name that has another placeholder.
  const real = pattern ? shortnames.filter((name) => !name.includes('{')) : shortnames
  const variables = useVariablesOfDevices(sample ? [...real, sample] : real)
  const isSampleWanted = real.some((name) => nameKey(name) === nameKey(sample ?? ''))
  return useMemo(() => {
    const rows = sample && variables.get(nameKey(sample))
    if (!rows) return variables
    const general = rows.map((row) => ({
      ...row,
      variable: fullVariableName(thisDevice, splitVariableName(row.variable).name),
    }))
    const others = [...variables].filter(([key]) => isSampleWanted || key !== nameKey(sample))
    return new Map([[thisDevice, general], ...others])
  }, [variables, sample, isSampleWanted])
}

/** The `nameKey` of each of these variables that the project is known to lack. */
export function useMissingVariables(names: string[]): ReadonlySet<string> {
  const variables = useVariablesOf(useMemo(() => devicesOf(names), [names]))
  const existing = useMemo(
    () => new Set([...variables.values()].flat().map(({ variable }) => nameKey(variable))),
    [variables],
  )
  return useMemo(() => {
    const isMissing = (key: string): boolean =>
      variables.has(splitVariableName(key).module) && !existing.has(key)
    return new Set(names.map(nameKey).filter(isMissing))
  }, [names, variables, existing])
}
