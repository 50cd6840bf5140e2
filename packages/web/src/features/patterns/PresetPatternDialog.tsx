import { TagsInput } from '@mantine/core'
import { fullVariableName, VelinError } from '@velin/sdk'
import { aboutRecords, errorOf, kindName, patternName } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useProjectClient, useProjectQuery } from '../../app/api.ts'
import { useWords } from '../../i18n/words.ts'
import { Dialog, DialogCloseButton } from '../../ui/Dialog.tsx'
import { EditForm, type Saved } from '../../ui/EditForm.tsx'
import { Form } from '../../ui/Form.tsx'
import { type FormState, useForm } from '../../ui/form-state.ts'
import { usePlannedChange } from '../history/use-planned-change.tsx'
import { useTemplates } from '../templates/reads.ts'
import { thisDevice } from './edited-pattern.ts'
import { PatternInputs, useFirstTemplate, validatePattern } from './PatternInputs.tsx'
import type { Listed } from './reads.ts'
import { useTexts } from './texts.ts'

interface Values {
  name: string
  forEach: string
  trends: string[]
}

function savedOf({ name, forEach, trends = [], version }: Listed): Saved<Values> {
  return { values: { name, forEach, trends }, version }
}

/** The template's trends are offered, and any other name can be typed. */
function TrendsInput({ form }: { form: FormState<Values> }): ReactNode {
  const t = useTexts()
  const id = useTemplates().data?.find(({ name }) => name === form.values.forEach)?.id ?? 0
  const template = useProjectQuery(
    ['template', id],
    (api, request) => api.templates.get({ id }, request),
    { enabled: id > 0 },
  )
  const offered = (template.data?.variables ?? [])
    .filter(({ trend }) => trend)
    .map(({ name }) => fullVariableName(thisDevice, name))
  return <TagsInput label={t.trends} data={offered} limit={50} {...form.getInputProps('trends')} />
}

interface PresetPatternDialogProps {
  /** Absent for a new one. */
  pattern: Listed | undefined
  onAdded(): void
  onClose(): void
}

/** Adds or edits a pattern of presets. Its plan is shown before it is saved. */
export function PresetPatternDialog({
  pattern,
  onAdded,
  onClose,
}: PresetPatternDialogProps): ReactNode {
  const t = useTexts()
  const words = useWords()
  const api = useProjectClient()
  const change = usePlannedChange()
  const blank: Values = { name: thisDevice, forEach: useFirstTemplate(), trends: [] }
  const form = useForm(pattern ? savedOf(pattern).values : blank, validatePattern)

  const send = (values: Values, version?: string) =>
    change({ title: t.saveTitle(values.name), confirmLabel: words.save }, (consent) =>
      api.patterns.savePreset({ id: pattern?.id, version, ...values, ...consent }),
    )

  async function save(values: Values, version?: string): Promise<string> {
    // The form keeps what was typed only for a save that fails.
    if (!(await send(values, version))) throw new VelinError('cancelled', t.calledOff)
    return t.saved
  }

  async function reload(id: number): Promise<Saved<Values>> {
    const now = (await api.patterns.list()).presets.find((one) => one.id === id)
    if (now) return savedOf(now)
    throw errorOf('not-found', aboutRecords.noId({ kind: kindName('presetPattern'), id }))
  }

  const shared = { form, submitLabel: words.save, buttons: <DialogCloseButton /> }
  const inputs = (
    <>
      <PatternInputs form={form} />
      <TrendsInput form={form} />
    </>
  )
  return (
    <Dialog size="lg" title={pattern ? t.editTitle(patternName(pattern)) : t.add} onClose={onClose}>
      {pattern ? (
        <EditForm
          {...shared}
          saved={savedOf(pattern)}
          reload={() => reload(pattern.id)}
          labels={{ name: words.name, forEach: t.template, trends: t.trends }}
          onSave={save}
        >
          {inputs}
        </EditForm>
      ) : (
        <Form {...shared} onSubmit={async (values) => void ((await send(values)) && onAdded())}>
          {inputs}
        </Form>
      )}
    </Dialog>
  )
}
