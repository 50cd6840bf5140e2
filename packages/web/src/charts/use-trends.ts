import { keepPreviousData, type QueryKey, useQuery } from '@tanstack/react-query'
import { isVelinError, type RequestOptions, type TrendSeries } from '@velin/sdk'
import type { EarlierPeriod } from '@velin/sdk/internal'
import { useEffect, useState } from 'react'
import { formatDateTime } from '../i18n/dates.ts'
import { serverClock } from '../ui/server-clock.ts'
import type { ChartSeries, TimeRange } from './series.ts'
import { useTexts } from './texts.ts'
import { linesOf } from './trend-lines.ts'

interface Earlier {
  period: EarlierPeriod
  trends: TrendSeries[]
}

interface TrendReading {
  /** Tells these trends and this range from others in the cache. */
  key: QueryKey
  read(options: RequestOptions): Promise<TrendSeries[]>
  /** The same trends in a period that they are compared with, if there is one. */
  readEarlier?(options: RequestOptions): Promise<Earlier | undefined>
  /** The range at this moment. */
  range(): TimeRange
  /** Milliseconds between reads, for a range that ends now. */
  interval: number | false
}

/** What was last read of some trends. */
export interface Trends {
  data:
    | { lines: ChartSeries[]; range: TimeRange; thinned: boolean; readAt: Date; earlier?: Earlier }
    | undefined
  /** Why the last read failed. */
  error: unknown
  /** The data is that of the previous key, while the first read for this one is under way. */
  isPrevious: boolean
  /** The sentence to show when the data should have been replaced by now. */
  outdated: string | undefined
}

const outagePause = 2000
const refusalPause = 30_000

/** Whether two intervals have passed since an answer, as with a server that hangs. */
function useOverdue(answer: object | undefined, interval: number | false): boolean {
  const [overdue, setOverdue] = useState<object>()
  useEffect(() => {
    if (!interval) return
    const timer = setTimeout(() => setOverdue(answer), interval * 2)
    return () => clearTimeout(timer)
  }, [answer, interval])
  return answer !== undefined && overdue === answer
}

/** Reads trends for a chart, and keeps trying after any failure. */
export function useTrends(reading: TrendReading): Trends {
  const { key, read, readEarlier, range, interval } = reading
  const t = useTexts()
  const query = useQuery({
    queryKey: key,
    async queryFn({ signal }) {
      const [trends, earlier] = await Promise.all([read({ signal }), readEarlier?.({ signal })])
      // Taken after the answer, which may have set the clock.
      const drawn = range()
      const readAt = new Date(serverClock.now())
      const thinned = [...trends, ...(earlier?.trends ?? [])].some((trend) => trend.thinned)
      return { lines: linesOf(trends, drawn.to), range: drawn, thinned, readAt, earlier }
    },
    placeholderData: keepPreviousData,
    retry: false,
    refetchOnWindowFocus: interval !== false,
    refetchInterval({ state: { error } }) {
      if (!error) return interval
      return isVelinError(error, 'network', 'timeout', 'unavailable') ? outagePause : refusalPause
    },
  })
  // A query with no data forgets its error for the length of each new try.
  const [lastError, setLastError] = useState(query.error)
  if (query.error && query.error !== lastError) setLastError(query.error)
  const isFailing = query.errorUpdateCount > 0 && (query.isError || query.dataUpdatedAt === 0)
  const isPrevious = query.isPlaceholderData
  const isOverdue = useOverdue(query.data, interval)
  const data = isPrevious && isFailing ? undefined : query.data
  const isOutdated = data && (isFailing || isOverdue)
  return {
    data,
    error: isFailing ? lastError : undefined,
    isPrevious,
    outdated: isOutdated ? t.outOfDate(formatDateTime(data.readAt, { seconds: true })) : undefined,
  }
}
