import { SegmentedControl, Text, useComputedColorScheme } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { TrendChart } from '../../charts/TrendChart.tsx'
import { useTrends } from '../../charts/use-trends.ts'
import { useTexts as useLiveTexts } from '../../live/texts.ts'
import { queryOf, rangeOf } from '../../live/time-choice.ts'
import { ChartLink } from '../../live/trends/ChartLink.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { useVisit } from '../visit.ts'
import { useTexts } from './texts.ts'

const spans = ['1h', '8h', '24h', '7d']

export function PanelTrend({ name, variables }: { name: string; variables: string[] }): ReactNode {
  const t = useTexts()
  const liveTexts = useLiveTexts()
  const { api, home, routeTo } = useVisit()
  const scheme = useComputedColorScheme(undefined, { getInitialValueInEffect: false })
  const [span, setSpan] = useState('1h')
  const query = useTrends({
    key: [home, 'panel-trend', variables, span],
    read: (request) => api.trends({ variables, ...queryOf(span), points: 300 }, request),
    range: () => rangeOf(span),
    interval: 15_000,
  })
  const isRecorded = query.data?.lines.length !== 0
  return (
    <section aria-label={t.trend}>
      <header>
        <h3>{t.trend}</h3>
        {isRecorded && (
          <SegmentedControl
            size="xs"
            aria-label={liveTexts.range}
            data={spans.map((value) => ({ value, label: value.replace(/\d+/, '$& ') }))}
            value={span}
            onChange={setSpan}
          />
        )}
        {isRecorded && (
          <ChartLink page={routeTo('/trends')} variable={variables} around={span} name={name} />
        )}
      </header>
      {query.outdated && <Notice tone="warning">{query.outdated}</Notice>}
      <Loaded query={query}>
        {({ lines, range }) =>
          lines.some(({ times }) => times.length > 0) ? (
            <TrendChart
              series={lines}
              range={range}
              label={t.trendOf(name)}
              scheme={scheme}
              height={150 + 24 * lines.length}
            />
          ) : (
            <Text c="dimmed">{isRecorded ? liveTexts.nothingInRange : t.noTrend}</Text>
          )
        }
      </Loaded>
    </section>
  )
}
