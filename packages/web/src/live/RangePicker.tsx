import { Button, Group, Popover, SegmentedControl, TextInput } from '@mantine/core'
import { IconCalendar } from '@tabler/icons-react'
import { type ReactNode, useState } from 'react'
import type { TimeRange } from '../charts/series.ts'
import { formatDateTime } from '../i18n/dates.ts'
import { Form } from '../ui/Form.tsx'
import { useForm } from '../ui/form-state.ts'
import { useTexts } from './texts.ts'
import { localTimeText, rangeOf, spans, type TimeChoice } from './time-choice.ts'

interface RangePickerProps {
  choice: TimeChoice
  onChoose(choice: TimeChoice): void
  reachesYears?: boolean
}

function RangeForm({ choice, onChoose }: RangePickerProps): ReactNode {
  const t = useTexts()
  const { from, to } = rangeOf(choice)
  const parse = (values: { from: string; to: string }): TimeRange => ({
    from: Date.parse(values.from),
    to: Date.parse(values.to),
  })
  const form = useForm({ from: localTimeText(from), to: localTimeText(to) }, (values) => {
    const range = parse(values)
    return { ...(!(range.from < range.to) && { to: t.endBeforeStart }) }
  })
  return (
    <Form
      form={form}
      refresh={false}
      submitLabel={t.show}
      onSubmit={async (values) => onChoose(parse(values))}
    >
      <TextInput type="datetime-local" label={t.from} {...form.getInputProps('from')} />
      <TextInput type="datetime-local" label={t.to} {...form.getInputProps('to')} />
    </Form>
  )
}

/** Chooses the last so many hours or days, or any two times. */
export function RangePicker({ choice, onChoose, reachesYears }: RangePickerProps): ReactNode {
  const t = useTexts()
  const [opened, setOpened] = useState(false)
  const isSpan = typeof choice === 'string'
  const offered = Object.keys(spans).filter(
    (span) => reachesYears || span === choice || !span.endsWith('y'),
  )
  const labelOf = (span: string): string => span.replace(/\d+/, '$& ').replace('y', t.yearSign)
  return (
    <Group gap={6}>
      <SegmentedControl
        aria-label={t.range}
        data={offered.map((value) => ({ value, label: labelOf(value) }))}
        value={isSpan ? choice : ''}
        onChange={onChoose}
      />
      <Popover opened={opened} onChange={setOpened} trapFocus returnFocus position="bottom-end">
        <Popover.Target>
          <Button
            variant={isSpan ? 'default' : 'light'}
            leftSection={<IconCalendar size={16} />}
            onClick={() => setOpened(!opened)}
          >
            {isSpan
              ? t.otherRange
              : [choice.from, choice.to].map((time) => formatDateTime(new Date(time))).join(' – ')}
          </Button>
        </Popover.Target>
        <Popover.Dropdown>
          <RangeForm
            choice={choice}
            onChoose={(range) => {
              onChoose(range)
              setOpened(false)
            }}
          />
        </Popover.Dropdown>
      </Popover>
    </Group>
  )
}
