import { type SmsSet, VelinError, validateSmsSet } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { Dialog, DialogCloseButton } from '../../ui/Dialog.tsx'
import { EditForm, type Saved } from '../../ui/EditForm.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { ListField } from '../../ui/ListField.tsx'
import { useTexts } from './texts.ts'

type Numbers = Pick<SmsSet, 'phoneNumbers'>

const savedOf = ({ phoneNumbers, version }: SmsSet): Saved<Numbers> => ({
  values: { phoneNumbers },
  version,
})

export function AddSmsSet(): ReactNode {
  const t = useTexts()
  const api = useProjectClient()
  const form = useForm<Numbers>({ phoneNumbers: [] }, validateSmsSet)

  async function add(values: Numbers): Promise<string> {
    await api.smsSets.add(values)
    form.reset()
    return t.added
  }

  return (
    <Form guard form={form} inline submitLabel={t.add} onSubmit={add}>
      <ListField
        flex="0 1 520px"
        label={t.newNumbers}
        placeholder={t.example}
        {...form.getInputProps('phoneNumbers')}
      />
    </Form>
  )
}

export function SmsSetDialog({ set, onClose }: { set: SmsSet; onClose(): void }): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const api = useProjectClient()
  const form = useForm(savedOf(set).values, validateSmsSet)

  async function reload(): Promise<Saved<Numbers>> {
    const present = (await api.smsSets.list()).find(({ id }) => id === set.id)
    if (!present) throw new VelinError('not-found', t.gone)
    return savedOf(present)
  }

  async function save(values: Numbers, version?: string): Promise<string> {
    await api.smsSets.edit({ id: set.id, ...values, version })
    return messages.smsSetUpdated
  }

  return (
    <Dialog size="lg" title={t.edit(set.id)} onClose={onClose}>
      <EditForm
        form={form}
        saved={savedOf(set)}
        reload={reload}
        labels={{ phoneNumbers: t.phoneNumbers }}
        submitLabel={words.save}
        onSave={save}
        buttons={<DialogCloseButton />}
      >
        <ListField
          label={t.phoneNumbers}
          description={t.prefixHint}
          {...form.getInputProps('phoneNumbers')}
        />
      </EditForm>
    </Dialog>
  )
}
