import { Button, Code, Select, Text, TextInput } from '@mantine/core'
import { type Display, nameKey, validateDisplay } from '@velin/sdk'
import { type ReactNode, useMemo, useState } from 'react'
import { useProjectClient, useProjectQuery } from '../../app/api.ts'
import { useWords } from '../../i18n/words.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { useListTexts } from './list-texts.ts'
import { devicesOf, type Rebinding, rebind, variablesOfItems } from './model/bindings.ts'
import { contentOf, draftOf } from './model/draft.ts'
import { useDevices, useMissingVariables } from './queries.ts'
import { useTexts } from './texts.ts'

interface CopyDialogProps {
  displayId: number
  onClose(): void
  onCopied(name: string): void
}

const missingShown = 8

function CopyForm({
  display,
  onClose,
  onCopied,
}: CopyDialogProps & { display: Display }): ReactNode {
  const t = useTexts()
  const listed = useListTexts()
  const words = useWords()
  const api = useProjectClient()
  const form = useForm({ name: t.copyName(display.name), title: display.title }, validateDisplay)
  const [rebinding, setRebinding] = useState<Rebinding>(new Map())
  const original = useMemo(() => draftOf(display), [display])
  const copy = useMemo(() => rebind(original, rebinding), [original, rebinding])
  const variables = useMemo(() => variablesOfItems(copy.items), [copy])
  const missingKeys = useMissingVariables(variables)
  const missing = variables.filter((name) => missingKeys.has(nameKey(name)))
  const bound = devicesOf(variablesOfItems(original.items))
  const shortnames = useDevices().data?.map(({ shortname }) => shortname) ?? []

  async function create(fields: typeof form.values): Promise<void> {
    await api.displays.add({ ...contentOf(copy), ...fields })
    onCopied(fields.name)
    onClose()
  }

  const cancel = (
    <Button variant="default" onClick={onClose}>
      {words.cancel}
    </Button>
  )
  return (
    <Form guard form={form} submitLabel={t.createCopy} onSubmit={create} buttons={cancel}>
      <TextInput label={words.name} required autoFocus {...form.getInputProps('name')} />
      <TextInput label={listed.title} {...form.getInputProps('title')} />
      {bound.length > 0 && <Text c="dimmed">{t.rebindHint}</Text>}
      {bound.map((device) => (
        <Select
          key={device}
          label={t.inPlaceOf(device)}
          placeholder={device}
          data={shortnames}
          searchable
          limit={50}
          value={rebinding.get(nameKey(device)) ?? null}
          onChange={(target) =>
            setRebinding(new Map(rebinding).set(nameKey(device), target ?? device))
          }
        />
      ))}
      {missing.length > 0 && (
        <Notice tone="warning">
          {t.notOnDevices}
          <Code block mt={4}>
            {missing.slice(0, missingShown).join('\n')}
          </Code>
          {missing.length > missingShown && t.andMore(missing.length - missingShown)}
        </Notice>
      )}
      {rebinding.size > 0 && original.items.some(({ element }) => element.preset) && (
        <Notice tone="info">{t.presetsStay}</Notice>
      )}
    </Form>
  )
}

/** Copies a display and binds the copy to other devices, in one step. */
export default function CopyDialog(props: CopyDialogProps): ReactNode {
  const t = useTexts()
  const { displayId: id, onClose } = props
  const query = useProjectQuery(
    ['display', id, 'to-copy'],
    (api, request) => api.displays.get({ id }, request),
    { gcTime: 0 },
  )
  return (
    <Dialog onClose={onClose} title={t.copyTitle(query.data?.name ?? '')}>
      <Loaded query={query}>{(display) => <CopyForm {...props} display={display} />}</Loaded>
    </Dialog>
  )
}
