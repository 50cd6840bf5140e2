import { Text, TextInput } from '@mantine/core'
import type { FieldErrors, RenameRequest } from '@velin/sdk'
import { baseNameRule, newVariableNameRule } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { Dialog, DialogCloseButton } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { usePlannedChange } from '../history/use-planned-change.tsx'
import { useTexts } from './texts.ts'

interface RenameDialogProps {
  device: string
  /** `OBJECT.VARIABLE`. Without it, the device itself is renamed. */
  variable?: string
  /** Gets the message of a success. */
  onClose(message?: string): void
}

/** Asks for a new name, shows the plan, and renames. */
export function RenameDialog({ device, variable, onClose }: RenameDialogProps): ReactNode {
  const t = useTexts()
  const api = useProjectClient()
  const change = usePlannedChange()
  const from = variable ?? device
  const form = useForm({ name: from }, ({ name }): FieldErrors => {
    const rule = variable ? newVariableNameRule : baseNameRule
    const fault = name.trim() === from ? t.isSame : rule(name.trim())
    return fault ? { name: fault } : {}
  })

  async function rename({ name }: { name: string }): Promise<void> {
    const to = name.trim()
    const request: RenameRequest = variable
      ? { variables: [{ device, from, to }] }
      : { devices: [{ from, to }] }
    const question = { title: t.planTitle(from, to), confirmLabel: t.rename }
    const outcome = await change(question, (consent) =>
      api.renames.apply({ ...request, ...consent }),
    )
    if (outcome) onClose(t.renamed(from, to))
  }

  return (
    <Dialog title={t.renameOne(from)} onClose={() => onClose()}>
      <Form
        form={form}
        refresh={false}
        submitLabel={t.showPlan}
        onSubmit={rename}
        buttons={<DialogCloseButton />}
      >
        <TextInput
          data-autofocus
          label={t.newName}
          onFocusCapture={({ currentTarget }) => currentTarget.select()}
          {...form.getInputProps('name')}
        />
        <Text size="sm" c="dimmed">
          {variable ? t.aboutVariable : t.aboutDevice}
        </Text>
      </Form>
    </Dialog>
  )
}
