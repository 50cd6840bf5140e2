import { TextInput } from '@mantine/core'
import {
  type Reservation,
  type Saved,
  VelinError,
  validateNewReservation,
  validateReservation,
} from '@velin/sdk'
import { parseRouteId } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { client } from '../../app/client.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { DescriptionField } from '../../ui/DescriptionField.tsx'
import { EditForm } from '../../ui/EditForm.tsx'
import { Form } from '../../ui/Form.tsx'
import { type FormState, useForm } from '../../ui/form-state.ts'
import { useTexts } from './texts.ts'

type Details = Pick<Reservation, 'owner' | 'project' | 'description'>

const blank = { identificator: '', owner: '', project: '', description: '' }

function savedOf({ owner, project, description, version }: Reservation): Saved<Details> {
  return { values: { owner, project, description }, version }
}

function DetailFields<Values extends Details>({ form }: { form: FormState<Values> }): ReactNode {
  const t = useTexts()
  return (
    <>
      <TextInput label={t.owner} required {...form.getInputProps('owner')} />
      <TextInput label={t.project} required {...form.getInputProps('project')} />
      <DescriptionField label={useWords().description} {...form.getInputProps('description')} />
    </>
  )
}

export function AddReservation({ onSaved }: { onSaved(message: string): void }): ReactNode {
  const t = useTexts()
  const messages = useMessages()
  const form = useForm(blank, (values) => {
    const typed = values.identificator.trim()
    const identificator = typed ? (parseRouteId(typed) ?? Number.NaN) : null
    return validateNewReservation({ ...values, identificator })
  })

  async function add(values: typeof blank): Promise<void> {
    await client.reservations.add({ ...values, identificator: Number(values.identificator) })
    onSaved(messages.reservationAdded)
  }

  return (
    <Form guard form={form} submitLabel={useWords().add} onSubmit={add} refresh={false}>
      <TextInput
        label={t.id}
        required
        inputMode="numeric"
        data-autofocus
        {...form.getInputProps('identificator')}
      />
      <DetailFields form={form} />
    </Form>
  )
}

interface EditReservationProps {
  reservation: Reservation
  onSaved(message: string): void
}

export function EditReservation({ reservation, onSaved }: EditReservationProps): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const { identificator } = reservation
  const saved = savedOf(reservation)
  const form = useForm(saved.values, validateReservation)

  async function reload(): Promise<Saved<Details>> {
    const all = await client.reservations.list({ withVersion: true })
    const present = all.find((other) => other.identificator === identificator)
    if (!present) throw new VelinError('not-found', t.gone)
    return savedOf(present)
  }

  async function save(values: Details, version?: string): Promise<void> {
    await client.reservations.edit({ identificator, ...values, version })
    onSaved(messages.reservationEdited)
  }

  return (
    <EditForm
      form={form}
      saved={saved}
      reload={reload}
      onSave={save}
      labels={{ owner: t.owner, project: t.project, description: words.description }}
      submitLabel={words.save}
      refresh={false}
    >
      <TextInput label={t.id} required disabled value={identificator} />
      <DetailFields form={form} />
    </EditForm>
  )
}
