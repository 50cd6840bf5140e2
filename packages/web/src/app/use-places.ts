import { useDebouncedValue } from '@mantine/hooks'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { type Project, readAcrossProjects, type VelinClient } from '@velin/sdk'
import { useSupports } from './api.ts'
import { client } from './client.ts'

type Found = Awaited<ReturnType<VelinClient['search']['places']>>

const typingPause = 100

/** A server that cannot search is asked for each project's lists, once. */
async function readEveryPlace(projects: Project[], signal: AbortSignal): Promise<Found> {
  const { rows, unread } = await readAcrossProjects(client, projects, async (api) => [
    ...(await api.devices.list({}, { signal })).map(({ id, shortname, longname }) => ({
      kind: 'device',
      id,
      name: shortname,
      title: longname,
    })),
    ...(await api.displays.list({}, { signal })).map(({ id, name, title }) => ({
      kind: 'display',
      id,
      name,
      title,
    })),
  ])
  return { places: rows, isCut: false, unread: unread.map(({ projectName }) => projectName) }
}

/** Devices and displays of all of one's projects, among which are the best for the typed words. */
export function usePlaces(
  typed: string,
  projects: Project[] | undefined,
  openId: number | null,
): Found & { isSettled: boolean; isFailed: boolean } {
  const canSearch = useSupports('search.places')
  const [paused] = useDebouncedValue(typed, typingPause)
  const text = canSearch ? paused : typed
  const first = openId ?? undefined
  const query = useQuery({
    queryKey: canSearch ? ['places', text, first] : ['places', projects?.length],
    queryFn: ({ signal }) =>
      canSearch
        ? client.search.places({ text, first }, { signal })
        : readEveryPlace(projects ?? [], signal),
    enabled: text !== '' && canSearch !== undefined && projects !== undefined,
    placeholderData: keepPreviousData,
    gcTime: 0,
  })
  const isAnswered = text === typed && !query.isPending && !query.isPlaceholderData
  const found = (typed && query.data) || { places: [], isCut: false, unread: [] }
  return { ...found, isSettled: !typed || isAnswered, isFailed: typed !== '' && query.isError }
}
