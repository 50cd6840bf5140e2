import { useDebouncedValue } from '@mantine/hooks'
import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query'
import { type DeviceVariable, searchVariables, splitVariableName } from '@velin/sdk'
import { mostVariablesFound, variableMatcher } from '@velin/sdk/internal'
import { useContext, useMemo } from 'react'
import { useProjectClient, useProjectId } from '../../../app/api.ts'
import { projectQuery } from '../../../app/client.ts'
import { devicesRead, type ProjectRead, variablesRead } from '../../../app/reads.ts'
import { EditedPattern, thisDevice } from '../../patterns/edited-pattern.ts'
import { useVariablesOf } from '../queries.ts'
import { useTexts } from './texts.ts'

export interface VariableSearch {
  /** All of them match what is typed now, though more may still come. */
  variables: DeviceVariable[]
  /** Whether the answer to what is typed now is here. */
  isSettled: boolean
  isFailed: boolean
  /** How the search stands, in words. */
  status: string
  retry(): void
}

interface SearchOptions {
  /** The devices that the display is bound to, whose variables come first. */
  devices: string[]
  trendsOnly?: boolean
  enabled?: boolean
}

const typingPause = 120
const staleTime = 10_000

/** Reads through the cache, which the marks of missing variables share. */
function useCachedRead(): <Data>(read: ProjectRead<Data>) => Promise<Data> {
  const cache = useQueryClient()
  const projectId = useProjectId()
  return (read) => cache.fetchQuery({ ...projectQuery(projectId, read), staleTime })
}

/** Gives the function that reads all variables of the device that a variable belongs to. */
export function useSiblings(): (row: DeviceVariable) => Promise<DeviceVariable[]> {
  const read = useCachedRead()
  const own = useVariablesOf(useContext(EditedPattern) ? [thisDevice] : []).get(thisDevice)
  return async ({ variable }) => {
    const { module } = splitVariableName(variable)
    if (module === thisDevice) return own ?? []
    const device = (await read(devicesRead)).find((one) => one.shortname === module)
    return device ? read(variablesRead(device.id)) : []
  }
}

/** Searches the whole project as one types. In a pattern, the variables of `{device}` come first. */
export function useVariableSearch(text: string, options: SearchOptions): VariableSearch {
  const { devices, trendsOnly: trends = false, enabled = true } = options
  const t = useTexts()
  const api = useProjectClient()
  const read = useCachedRead()
  const pattern = useContext(EditedPattern)
  const own = useVariablesOf(pattern && enabled ? [thisDevice] : []).get(thisDevice)
  // Beside `{device}`, the same variable of forty stations would be noise.
  const outside = pattern?.forEach
  const [paused] = useDebouncedValue(text, typingPause)
  const first = devices.filter((name) => !name.includes('{'))
  const query = useQuery({
    queryKey: ['project', useProjectId(), 'variable-search', paused, trends, first, outside],
    queryFn({ signal }) {
      const lists = {
        devices: () => read(devicesRead),
        variables: (id: number) => read(variablesRead(id)),
      }
      return searchVariables(api, { text: paused, first, trends, outside }, { signal, lists })
    },
    enabled,
    staleTime,
    gcTime: 6 * staleTime,
    placeholderData: keepPreviousData,
  })

  const { variables, isCut } = useMemo(() => {
    const matches = variableMatcher({ text, trends })
    const general = own?.filter(matches) ?? []
    const found = [...general, ...(query.data?.variables.filter(matches) ?? [])]
    const isCut = found.length > mostVariablesFound || !!query.data?.isCut
    return { variables: found.slice(0, mostVariablesFound), isCut }
  }, [text, trends, own, query.data])

  const isOwnRead = !pattern?.sample || own !== undefined
  const isSettled = paused === text && query.isSuccess && !query.isPlaceholderData && isOwnRead
  const unsearched = query.data?.unsearched ? ` ${t.unsearched(query.data.unsearched)}` : ''
  const count = (isCut ? t.cut : t.found)(variables.length) + unsearched
  return {
    variables,
    isSettled,
    isFailed: query.isError,
    status: query.isError ? t.failed : isSettled ? count : t.searching,
    retry: () => void query.refetch(),
  }
}
