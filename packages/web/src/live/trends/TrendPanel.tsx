import { Box, Center, Loader, Stack, useComputedColorScheme } from '@mantine/core'
import { nameKey } from '@velin/sdk'
import type { ReactNode } from 'react'
import { zoomRange } from '../../charts/series.ts'
import { TrendChart } from '../../charts/TrendChart.tsx'
import { formatDate } from '../../i18n/dates.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { useTexts as useLiveTexts } from '../texts.ts'
import type { TimeChoice } from '../time-choice.ts'
import { ChartFooter } from './ChartFooter.tsx'
import { useAdditions } from './ChartTools.tsx'
import { MarkDetails, MissingMarks } from './MarkDetails.tsx'
import { type ChosenTrends, ownZone, type TrendSource } from './source.ts'
import { useTexts } from './texts.ts'
import { useChart } from './use-chart.ts'
import { spanText, total, useMarks } from './use-marks.tsx'

interface TrendPanelProps {
  source: TrendSource
  chosen: ChosenTrends
  choice: TimeChoice
  onChoose(choice: TimeChoice): void
}

/** Two units have an axis on each side. With more, nobody could tell which axis is whose. */
const mostUnitsInOne = 2

/** A chart of some trends, with an earlier period and marks. A range that ends now moves. */
export function TrendPanel(props: TrendPanelProps): ReactNode {
  const { source, chosen, choice, onChoose: choose } = props
  const t = useTexts()
  const live = useLiveTexts()
  const scheme = useComputedColorScheme(undefined, { getInitialValueInEffect: false })
  const { comparison, hasMarks } = useAdditions()
  const { query, series, earlier } = useChart(source, chosen, choice, comparison)
  const marks = useMarks(source, chosen, choice, hasMarks)

  const drawn = new Set(series.map(({ variable }) => nameKey(variable)))
  const missing = chosen.filter.variables?.filter((name) => !drawn.has(nameKey(name))) ?? []
  const units = new Set(series.map(({ unit }) => unit)).size
  const inLanes = units > mostUnitsInOne
  const isEmpty = (isEarlier: boolean): boolean =>
    series.every(({ times, takenAt }) => times.length === 0 || Boolean(takenAt) !== isEarlier)
  const [zone, calendar] = [ownZone(), source.timeZone ?? ownZone()]
  const counts = marks.data && [
    t.alarmsRaised(total(marks.data.alarms, 'raised')),
    ...(source.renderChange ? [t.changed(marks.data.changes.length)] : []),
  ]
  // An empty row must not pass for a quiet time.
  const awaitsMarks = marks.rows.length > 0 && !marks.error

  return (
    <Stack gap="sm">
      {query.outdated && <Notice tone="warning">{query.outdated}</Notice>}
      <Loaded query={query}>
        {({ range, thinned }) => (
          <>
            {missing.length > 0 && !query.isPrevious && (
              <Notice tone="warning">{t.noTrend(missing.join(', '))}</Notice>
            )}
            <Box pos="relative" aria-busy={query.isPrevious}>
              <TrendChart
                series={series}
                range={typeof choice === 'string' ? range : choice}
                label={chosen.label}
                scheme={scheme}
                height={`max(${inLanes ? 180 + units * 90 : 380}px, min(100vh - 420px, 680px))`}
                inLanes={inLanes}
                marks={marks.rows}
                onZoom={(dragged) => choose(zoomRange(dragged, 1))}
              />
              <Center pos="absolute" inset={0} c="dimmed" style={{ pointerEvents: 'none' }}>
                {query.isPrevious ? (
                  <Loader size="sm" />
                ) : (
                  isEmpty(false) && (series.length === 0 ? t.noTrends : live.nothingInRange)
                )}
              </Center>
            </Box>
            <ChartFooter
              choice={choice}
              onChoose={choose}
              notes={[
                calendar === zone ? t.zone(zone) : t.otherZone(zone, calendar),
                earlier && t.compared(spanText(earlier.from, earlier.to), calendar),
                earlier && isEmpty(true) && t.nothingEarlier,
                counts ? t.marked(counts.join(', ')) : awaitsMarks && t.readingMarks,
                marks.data?.keptFrom && t.keptFrom(formatDate(marks.data.keptFrom)),
                thinned && t.thinned,
                t.dragToZoom,
              ]}
            />
            {!query.outdated && <MissingMarks marks={marks} />}
            <MarkDetails marks={marks} renderChange={source.renderChange} onZoom={choose} />
          </>
        )}
      </Loaded>
    </Stack>
  )
}
