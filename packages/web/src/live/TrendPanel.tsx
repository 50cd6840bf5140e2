import { Box, Center, Group, Stack, Text, useComputedColorScheme } from '@mantine/core'
import { IconChevronLeft, IconChevronRight, IconZoomIn, IconZoomOut } from '@tabler/icons-react'
import type { RequestOptions, TrendFilter, TrendQuery, TrendSeries } from '@velin/sdk'
import type { ReactNode } from 'react'
import { shiftRange, zoomRange } from '../charts/series.ts'
import { TrendChart } from '../charts/TrendChart.tsx'
import { useTrends } from '../charts/use-trends.ts'
import { useAction } from '../ui/action.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { ActionAlert, Notice } from '../ui/Notice.tsx'
import { CsvButton } from './CsvButton.tsx'
import { RangePicker } from './RangePicker.tsx'
import { useTexts } from './texts.ts'
import { queryOf, rangeOf, useTimeChoice } from './time-choice.ts'

interface TrendPanelProps {
  /** Names whose trends these are, such as a project's id. */
  scope: string | number
  /** What is drawn, such as a preset's name. It also names the CSV file. */
  label: string
  trends: Pick<TrendFilter, 'preset' | 'variables'>
  read(query: TrendQuery, request: RequestOptions): Promise<TrendSeries[]>
  exportCsv?(filter: TrendFilter): Promise<Response>
  /** At the start of the toolbar, such as a choice of preset. */
  children?: ReactNode
}

/** A chart of some trends, with its time range, zoom and CSV. A range that ends now keeps moving. */
export function TrendPanel(props: TrendPanelProps): ReactNode {
  const { scope, label, trends, read, exportCsv, children } = props
  const t = useTexts()
  const action = useAction()
  const scheme = useComputedColorScheme(undefined, { getInitialValueInEffect: false })
  const [choice, choose] = useTimeChoice('1h')
  const isMoving = typeof choice === 'string'
  const query = useTrends({
    key: ['trend-chart', scope, trends, choice],
    read: (request) => read({ ...trends, ...queryOf(choice) }, request),
    range: () => rangeOf(choice),
    interval: isMoving && 15_000,
  })

  return (
    <Stack gap="sm">
      <Group gap="xs">
        {children}
        <Group gap="xs" ml="auto">
          <RangePicker choice={choice} onChoose={choose} />
          {exportCsv && (
            <CsvButton
              name={label}
              action={action}
              download={(form) => exportCsv({ ...trends, ...queryOf(choice), ...form })}
            />
          )}
        </Group>
      </Group>
      <ActionAlert action={action} />
      {query.outdated && <Notice tone="warning">{query.outdated}</Notice>}
      <Loaded query={query}>
        {({ lines, range, thinned }) => (
          <>
            <Box pos="relative">
              <TrendChart
                series={lines}
                range={isMoving ? range : choice}
                label={label}
                scheme={scheme}
                height="clamp(320px, 100vh - 400px, 640px)"
                onZoom={(dragged) => choose(zoomRange(dragged, 1))}
              />
              {lines.every(({ times }) => times.length === 0) && !query.isPrevious && (
                <Center pos="absolute" inset={0} c="dimmed" style={{ pointerEvents: 'none' }}>
                  {lines.length === 0 ? t.noTrends : t.nothingInRange}
                </Center>
              )}
            </Box>
            <Group gap={2} wrap="nowrap">
              <Text size="xs" c="dimmed" mr="auto">
                {t.dragToZoom} {thinned && t.thinned}
              </Text>
              <IconButton
                icon={IconChevronLeft}
                label={t.earlier}
                onClick={() => choose(shiftRange(rangeOf(choice), -0.5))}
              />
              <IconButton
                icon={IconZoomOut}
                label={t.zoomOut}
                onClick={() => choose(zoomRange(rangeOf(choice), 2))}
              />
              <IconButton
                icon={IconZoomIn}
                label={t.zoomIn}
                onClick={() => choose(zoomRange(rangeOf(choice), 0.5))}
              />
              <IconButton
                icon={IconChevronRight}
                label={t.later}
                disabled={isMoving}
                onClick={() => choose(shiftRange(rangeOf(choice), 0.5))}
              />
            </Group>
          </>
        )}
      </Loaded>
    </Stack>
  )
}
