import { Text, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { localTimeText } from '../../live/time-choice.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { serverClock } from '../../ui/server-clock.ts'
import { useTexts } from './texts.ts'

const day = 86_400_000

/** Asks why a device is taken out of service, and until when. */
export function OutOfServiceDialog({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const t = useTexts()
  const api = useProjectClient()
  const tomorrow = localTimeText(serverClock.now() + day)
  const form = useForm({ reason: '', until: tomorrow }, (values) => ({
    ...(!values.reason.trim() && { reason: t.reasonRequired }),
    ...(!(Date.parse(values.until) > serverClock.now()) && { until: t.untilInFuture }),
  }))
  return (
    <Dialog title={t.takeOut} onClose={onClose}>
      <Form
        form={form}
        guard
        submitLabel={t.takeOut}
        onSubmit={({ reason, until }) =>
          api.deviceStatus.takeOutOfService({ id, reason, until: new Date(until) }).then(onClose)
        }
      >
        <Text c="dimmed">{t.takeOutAbout}</Text>
        <TextInput label={t.reason} data-autofocus {...form.getInputProps('reason')} />
        <TextInput label={t.until} type="datetime-local" {...form.getInputProps('until')} />
      </Form>
    </Dialog>
  )
}
