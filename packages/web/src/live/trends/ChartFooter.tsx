import { Group, Text } from '@mantine/core'
import { IconChevronLeft, IconChevronRight, IconZoomIn, IconZoomOut } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { shiftRange, zoomRange } from '../../charts/series.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { useTexts } from '../texts.ts'
import { rangeOf, type TimeChoice } from '../time-choice.ts'

const widest = 20 * 365 * 86_400_000

interface ChartFooterProps {
  choice: TimeChoice
  onChoose(choice: TimeChoice): void
  /** What there is to know about the chart. */
  notes: (string | false | undefined)[]
}

export function ChartFooter({ choice, onChoose, notes }: ChartFooterProps): ReactNode {
  const t = useTexts()
  const { from, to } = rangeOf(choice)
  const shift = (share: number) => () => onChoose(shiftRange(rangeOf(choice), share))
  const zoom = (factor: number) => () => onChoose(zoomRange(rangeOf(choice), factor))
  return (
    <Group gap={2} align="flex-start" justify="flex-end">
      <Text size="xs" c="dimmed" flex="1 1 260px" pt={4}>
        {notes.filter(Boolean).join(' ')}
      </Text>
      <Group gap={2} wrap="nowrap">
        <IconButton icon={IconChevronLeft} label={t.earlier} onClick={shift(-0.5)} />
        <IconButton
          icon={IconZoomOut}
          label={t.zoomOut}
          disabled={to - from > widest}
          onClick={zoom(2)}
        />
        <IconButton icon={IconZoomIn} label={t.zoomIn} onClick={zoom(0.5)} />
        <IconButton
          icon={IconChevronRight}
          label={t.later}
          disabled={typeof choice === 'string'}
          onClick={shift(0.5)}
        />
      </Group>
    </Group>
  )
}
