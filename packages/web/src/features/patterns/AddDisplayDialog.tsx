import { Select } from '@mantine/core'
import { nameKey, splitVariableName, variablesOfDisplay } from '@velin/sdk'
import { generalDisplay } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import { useProjectClient, useProjectId, useProjectQuery } from '../../app/api.ts'
import { displaysRead } from '../../app/reads.ts'
import { useWords } from '../../i18n/words.ts'
import { Dialog, DialogCloseButton } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { usePlannedChange } from '../history/use-planned-change.tsx'
import { thisDevice } from './edited-pattern.ts'
import { PatternInputs, useFirstTemplate, validatePattern } from './PatternInputs.tsx'
import { patternRoute } from './reads.ts'
import { useTexts } from './texts.ts'

interface Values {
  name: string
  forEach: string
  /** The id of the display to start from. */
  source: string | null
}

/** Adds a pattern of displays, empty or from one that was drawn for a device, and opens it. */
export function AddDisplayDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTexts()
  const words = useWords()
  const navigate = useNavigate()
  const projectId = useProjectId()
  const api = useProjectClient()
  const change = usePlannedChange()
  const displays = useProjectQuery(...displaysRead).data ?? []
  const first: Values = { name: thisDevice, forEach: useFirstTemplate(), source: null }
  const form = useForm(first, validatePattern)

  async function drawnIn(id: number, forEach: string): Promise<object> {
    const { title, active, background, width, height, elements } = await api.displays.get({ id })
    const bound = new Set(
      variablesOfDisplay(elements).map((one) => nameKey(splitVariableName(one).module)),
    )
    const device = (await api.devices.list()).find(
      ({ shortname, template }) => template === forEach && bound.has(nameKey(shortname)),
    )
    // An image is mostly one for all devices, whatever it is called.
    const drawn = generalDisplay({ title, elements }, device?.shortname)
    return { active, background, width, height, ...drawn }
  }

  async function add({ name, forEach, source }: Values): Promise<void> {
    const drawn = source ? await drawnIn(Number(source), forEach) : { elements: { scheme: 'auto' } }
    const outcome = await change(
      { title: t.saveTitle(name), confirmLabel: words.save },
      (consent) => api.patterns.saveDisplay({ ...drawn, name, forEach, ...consent }),
    )
    const [id] = outcome?.ids ?? []
    if (id !== undefined) await navigate(patternRoute(projectId, id))
  }

  return (
    <Dialog title={t.add} onClose={onClose}>
      <Form form={form} submitLabel={words.save} onSubmit={add} buttons={<DialogCloseButton />}>
        <PatternInputs form={form} />
        <Select
          searchable
          clearable
          limit={50}
          label={t.startFrom}
          description={t.startHint}
          placeholder={t.blank}
          data={displays.map(({ id, name }) => ({ value: String(id), label: name }))}
          {...form.getInputProps('source')}
        />
      </Form>
    </Dialog>
  )
}
