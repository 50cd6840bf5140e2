import { Button } from '@mantine/core'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { countLog } from '@velin/sdk'
import { type ReactNode, useRef, useState } from 'react'
import { useSupports } from '../../app/api.ts'
import { client } from '../../app/client.ts'
import type { TimeRange } from '../../charts/series.ts'
import { LoadError } from '../../ui/Loaded.tsx'
import { Histogram } from './Histogram.tsx'
import { filterOf, type LogChoice } from './log-choice.ts'
import { useTexts } from './texts.ts'

const bars = 90
const shortestPause = 3000
/** While following, counting takes at most this share of the server's time. */
const shareOfTime = 1 / 20

interface LogHistogramProps {
  choice: LogChoice
  follow: boolean
  onNarrow(range: TimeRange): void
}

/** The histogram of the chosen lines, which the server counts. */
export function LogHistogram({ choice, follow, onNarrow }: LogHistogramProps): ReactNode {
  const t = useTexts()
  const serverCounts = useSupports('logStats.count')
  const [isAskedFor, setAskedFor] = useState(false)
  const took = useRef(0)
  const query = useQuery({
    queryKey: ['log-histogram', choice],
    async queryFn({ signal }) {
      const began = performance.now()
      const lines = { ...filterOf(choice), file: choice.file }
      const stats = await countLog(client, { ...lines, by: 'time', limit: bars }, { signal })
      took.current = performance.now() - began
      return stats
    },
    enabled: serverCounts === true || isAskedFor,
    placeholderData: keepPreviousData,
    gcTime: 0,
    ...(follow && { refetchInterval: () => Math.max(shortestPause, took.current / shareOfTime) }),
  })

  if (serverCounts === false && !isAskedFor) {
    return (
      <Button variant="subtle" size="compact-xs" mr="auto" onClick={() => setAskedFor(true)}>
        {t.drawHistogram}
      </Button>
    )
  }
  if (query.error) return <LoadError query={query} title={t.noHistogram} />
  const groups = query.data?.groups ?? []
  const isBusy = query.isPending || query.isPlaceholderData
  if (groups.length === 0 && !isBusy) return null
  return <Histogram groups={groups} isBusy={isBusy} onNarrow={onNarrow} />
}
