import { type QueryKey, useInfiniteQuery } from '@tanstack/react-query'
import type { RequestOptions } from '@velin/sdk'
import { useMemo } from 'react'
import type { Loadable } from './Loaded.tsx'

/** The entries read so far. `older` is there while more can be read. */
export interface Pages<Entry> extends Loadable<Entry[]> {
  older?: { load(): void; loading: boolean }
}

type ReadPage<Entry> = (
  page: { limit: number; before?: number },
  request: RequestOptions,
) => Promise<Entry[]>

interface PageOptions {
  limit?: number
  refetchInterval?: number | false
}

/** Reads a record that the server gives newest first, a page at a time. */
export function usePages<Entry extends { id: number } | { revision: number }>(
  queryKey: QueryKey,
  read: ReadPage<Entry>,
  { limit = 500, refetchInterval }: PageOptions = {},
): Pages<Entry> {
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam, signal }) => read({ limit, before: pageParam || undefined }, { signal }),
    initialPageParam: 0,
    getNextPageParam: (last) => {
      const oldest = last[limit - 1]
      return oldest && ('id' in oldest ? oldest.id : oldest.revision)
    },
    // Any value here, even none, would replace the default that tries a failed read again.
    ...(refetchInterval && { refetchInterval }),
  })
  const data = useMemo(() => query.data?.pages.flat(), [query.data])
  const older = { load: () => void query.fetchNextPage(), loading: query.isFetchingNextPage }
  return { data, error: query.error, refetch: query.refetch, ...(query.hasNextPage && { older }) }
}
