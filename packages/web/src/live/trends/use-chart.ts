import { type Comparison, earlierPeriod } from '@velin/sdk/internal'
import { useMemo } from 'react'
import type { ChartSeries, TimeRange } from '../../charts/series.ts'
import { type Trends, useTrends } from '../../charts/use-trends.ts'
import { queryOf, rangeOf, type TimeChoice } from '../time-choice.ts'
import { type ChosenTrends, ownZone, type TrendSource } from './source.ts'
import { useTexts } from './texts.ts'

/** A long range moves by less than a pixel in an hour, and costs the server more. */
export function intervalOf(choice: TimeChoice): number | false {
  const { from, to } = rangeOf(choice)
  return typeof choice === 'string' && Math.min(Math.max(15_000, (to - from) / 40_000), 600_000)
}

/** Some trends' lines, followed by those of the period that they are compared with. */
export function useChart(
  source: TrendSource,
  { filter }: ChosenTrends,
  choice: TimeChoice,
  comparison: Comparison | undefined,
): { query: Trends; series: ChartSeries[]; earlier: TimeRange | undefined } {
  const t = useTexts()
  const zone = source.timeZone ?? ownZone()
  const query = useTrends({
    key: ['trend-chart', source.scope, filter, choice, comparison && [comparison, zone]],
    read: (request) => source.read({ ...filter, ...queryOf(choice) }, request),
    async readEarlier(request) {
      if (!comparison) return undefined
      const period = earlierPeriod(rangeOf(choice), comparison, zone)
      return { period, trends: await source.read({ ...filter, ...queryOf(period) }, request) }
    },
    range: () => rangeOf(choice),
    interval: intervalOf(choice),
  })
  const { data } = query
  const series = useMemo(() => {
    const { lines = [], earlier } = data ?? {}
    const before = lines.flatMap((line) => {
      const trend = earlier?.trends.find(({ variable }) => variable === line.variable)
      if (!earlier || !trend) return []
      const { times, values, stopped = false } = trend
      const label = t.earlierLine(line.label)
      return { ...line, label, times: earlier.period.place(times), takenAt: times, values, stopped }
    })
    // Each after its own trend, so that the legend has the two values side by side.
    return lines.flatMap((line) => [
      line,
      ...before.filter((one) => one.variable === line.variable),
    ])
  }, [data, t])
  return { query, series, earlier: data?.earlier?.period }
}
