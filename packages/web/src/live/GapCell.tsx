import { Text } from '@mantine/core'
import type { AlarmLogEntry } from '@velin/sdk'
import type { ReactNode } from 'react'
import { formatDateTime } from '../i18n/dates.ts'
import { useGapTexts } from './history-texts.ts'

/** The end and the cause of a gap. A cause that only the server knows is told in its words. */
export function GapCell({ gap, note }: AlarmLogEntry): ReactNode {
  const t = useGapTexts()
  if (!gap) return null
  const cause = t.causes[gap.cause]
  return (
    <div style={{ minWidth: 190, paddingBlock: 3 }}>
      <Text fw={550} lh={1.3}>
        {t.until(formatDateTime(gap.to, { seconds: true }))}
      </Text>
      <Text fz="xs" c="dimmed">
        {cause ?? note} {cause && gap.lost > 0 && t.lost(gap.lost)}
      </Text>
    </div>
  )
}
