import { Input, SegmentedControl, Text, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { Dialog } from '../ui/Dialog.tsx'
import { Form } from '../ui/Form.tsx'
import { useForm } from '../ui/form-state.ts'
import { singlePresses } from './Steady.tsx'
import { useTexts } from './texts.ts'

const durations = { 15: '15 min', 60: '1 h', 240: '4 h', 480: '8 h', 720: '12 h' }

interface ShelveDialogProps {
  count: number
  onShelve(shelving: { minutes: number; reason: string }): Promise<void>
  onClose(): void
}

export function ShelveDialog({ count, onShelve, onClose }: ShelveDialogProps): ReactNode {
  const t = useTexts()
  const form = useForm({ minutes: '60', reason: '' })
  return (
    <Dialog title={t.shelveTitle(count)} onClose={onClose} {...singlePresses}>
      <Form
        form={form}
        guard
        refresh={false}
        submitLabel={t.shelve}
        onSubmit={({ minutes, reason }) => onShelve({ minutes: Number(minutes), reason })}
      >
        <Text c="dimmed">{t.shelveAbout}</Text>
        <Input.Wrapper label={t.duration} labelElement="div">
          <SegmentedControl
            fullWidth
            aria-label={t.duration}
            data={Object.entries(durations).map(([value, label]) => ({ value, label }))}
            {...form.getInputProps('minutes')}
          />
        </Input.Wrapper>
        <TextInput label={t.reason} data-autofocus {...form.getInputProps('reason')} />
      </Form>
    </Dialog>
  )
}
