import { keepPreviousData, useQuery } from '@tanstack/react-query'
import type { RequestOptions } from '@velin/sdk'
import { useEffect } from 'react'
import type { Loadable } from '../ui/Loaded.tsx'
import { rereadInterval, useVisit } from './visit.ts'

/**
 * Reads something that changes only with the project's configuration, and reads it again when that
 * has changed: the list of 2,000 displays is too much to fetch every few seconds.
 */
export function useConfigured<Data>(
  key: readonly unknown[],
  read: (request: RequestOptions) => Promise<Data>,
  { enabled = true, keepsPrevious = false } = {},
): Loadable<Data> {
  const { home, project } = useVisit()
  const { configuration } = project
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: [home, ...key],
    queryFn: async ({ signal }) => ({ configuration, answer: await read({ signal }) }),
    enabled,
    placeholderData: keepsPrevious ? keepPreviousData : undefined,
    staleTime: configuration === undefined ? 0 : Number.POSITIVE_INFINITY,
    // An older server does not tell of changes.
    refetchInterval: ({ state }) =>
      (configuration === undefined || state.status === 'error') && rereadInterval,
  })
  const isBehind = enabled && data && data.configuration !== configuration && !error && !isFetching
  useEffect(() => {
    if (isBehind) void refetch()
  }, [isBehind, configuration, refetch])
  return { data: data?.answer, error, refetch }
}
