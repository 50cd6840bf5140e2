import { Button, TextInput } from '@mantine/core'
import { validateMember } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { useProjectClient, useSupports } from '../../app/api.ts'
import { useMessages } from '../../i18n/messages.ts'
import type { Action, Outcome } from '../../ui/action.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { ExtraConfField } from './ExtraConfField.tsx'
import { useTexts } from './texts.ts'

const blank = { username: '', extraConf: '', selector: '' }

export function AddUserForm({ action }: { action: Action }): ReactNode {
  const t = useTexts()
  const messages = useMessages()
  const api = useProjectClient()
  const hasSelectors = useSupports('members.edit')
  const form = useForm(blank, validateMember)
  const [isPicking, setPicking] = useState(false)

  async function add(values: typeof blank): Promise<Outcome> {
    const { warnings } = await api.members.addUser({
      ...values,
      selector: values.selector || undefined,
    })
    form.reset()
    return { tone: 'success', message: messages.userAdded, details: warnings }
  }

  return (
    <>
      <Form inline form={form} action={action} submitLabel={t.addUser} onSubmit={add}>
        <TextInput label={t.username} w={240} {...form.getInputProps('username')} />
        <TextInput
          label={t.extraConf}
          placeholder={t.everything}
          flex="0 1 380px"
          rightSectionWidth={76}
          rightSection={
            <Button variant="subtle" size="compact-sm" onClick={() => setPicking(true)}>
              {t.pick}
            </Button>
          }
          {...form.getInputProps('extraConf')}
        />
        {hasSelectors && (
          <TextInput
            label={t.selector}
            placeholder={t.anyLabels}
            w={200}
            {...form.getInputProps('selector')}
          />
        )}
      </Form>
      {isPicking && (
        <Dialog onClose={() => setPicking(false)} title={t.extraConf} size={860}>
          <ExtraConfField
            value={form.values.extraConf}
            onChange={(text) => form.setFieldValue('extraConf', text)}
            selector={form.values.selector}
            onSelectorChange={(text) => form.setFieldValue('selector', text)}
          />
          <Button mt="md" onClick={() => setPicking(false)}>
            {t.done}
          </Button>
        </Dialog>
      )}
    </>
  )
}
