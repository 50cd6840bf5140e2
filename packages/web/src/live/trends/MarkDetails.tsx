import { Button, CloseButton, Group, Paper, Stack, Text } from '@mantine/core'
import { messageOf } from '@velin/sdk'
import type { ReactNode } from 'react'
import { type TimeRange, zoomRange } from '../../charts/series.ts'
import { formatDateTime } from '../../i18n/dates.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { useWords } from '../../i18n/words.ts'
import { Notice } from '../../ui/Notice.tsx'
import { LimitText, TimeCell, ValueCell } from '../cells.tsx'
import { descriptionOf } from '../description.ts'
import { PriorityMark } from '../PriorityMark.tsx'
import { useTexts as useLiveTexts } from '../texts.ts'
import type { TrendSource } from './source.ts'
import { useTexts } from './texts.ts'
import { type AlarmMark, between, type Marks, spanText, total } from './use-marks.tsx'

const mostListed = 20
const leastZoom = 30 * 60_000

function AlarmLine({ alarm }: { alarm: AlarmMark }): ReactNode {
  const t = useTexts()
  const live = useLiveTexts()
  const { time, until, raised, returned, quiet } = alarm
  const isOne = raised + returned === 1
  const counts = [raised && t.raised(raised), returned && t.returned(returned)].filter(Boolean)
  return (
    <Group gap="0 12px">
      {isOne ? <TimeCell time={time} /> : spanText(time, until)}
      <b>{isOne ? live.changes[raised ? 'raised' : 'returned'] : counts.join(', ')}</b>
      {raised > 0 && <PriorityMark priority={alarm.priority} />}
      <span>{descriptionOf(alarm, live)}</span>
      <Text span ff="monospace" fz="xs" c="dimmed">
        {alarm.variable ?? alarm.device}
      </Text>
      {isOne && alarm.value !== null && (
        <span>
          <ValueCell {...alarm} />
          {raised > 0 && <LimitText alarm={alarm} prefix=" · " />}
        </span>
      )}
      {isOne && quiet && <i>{live.quiet[quiet]}</i>}
    </Group>
  )
}

interface MarkDetailsProps {
  marks: Marks
  renderChange: TrendSource['renderChange']
  onZoom(range: TimeRange): void
}

/** What the mark that was pressed stands for. */
export function MarkDetails({ marks, renderChange, onZoom }: MarkDetailsProps): ReactNode {
  const t = useTexts()
  const words = useWords()
  const { data, picked, unpick } = marks
  if (!data || !picked) return null
  const alarms = picked.row === 'alarms' ? between(data.alarms, picked) : []
  const changes = picked.row === 'changes' ? between(data.changes, picked) : []
  const unlisted = alarms.slice(mostListed)
  const rest =
    total(unlisted, 'raised') + total(unlisted, 'returned') + changes.slice(mostListed).length
  const { from } = picked
  const to = Math.max(picked.to, ...alarms.map(({ until }) => until.getTime()))
  const zoomed = zoomRange({ from: from - leastZoom / 2, to: to + leastZoom / 2 }, 1.1)
  if (alarms.length + changes.length === 0) return null
  return (
    <Paper component="section" withBorder p="sm" fz="sm" aria-label={t.picked} aria-live="polite">
      <Group gap="xs" mb={6}>
        <Text fw={600} mr="auto">
          {t[picked.row]}
        </Text>
        <Button size="compact-xs" variant="default" onClick={() => onZoom(zoomed)}>
          {t.zoomHere}
        </Button>
        <CloseButton size="sm" aria-label={words.close} onClick={unpick} />
      </Group>
      <Stack gap={6} style={{ overflowWrap: 'anywhere' }}>
        {alarms.slice(0, mostListed).map((alarm) => (
          <AlarmLine key={JSON.stringify(alarm)} alarm={alarm} />
        ))}
        {changes.slice(0, mostListed).map((change) => (
          <div key={change.revision}>{renderChange?.(change)}</div>
        ))}
        {rest > 0 && <Text c="dimmed">{t.unlisted(rest)}</Text>}
      </Stack>
    </Paper>
  )
}

/** Why marks are missing, since an empty row would promise that nothing happened. */
export function MissingMarks({ marks: { data, error } }: { marks: Marks }): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const sentences = [
    error ? `${t.noMarks} ${translate(messageOf(error))}` : '',
    data?.alarmsFrom && t.alarmsFrom(formatDateTime(data.alarmsFrom)),
    data?.changesFrom && t.changesFrom(formatDateTime(data.changesFrom)),
  ].filter(Boolean)
  return sentences.length > 0 && <Notice tone="warning">{sentences.join(' ')}</Notice>
}
