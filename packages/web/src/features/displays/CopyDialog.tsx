import { Button, Code, Select, Text, TextInput } from '@mantine/core'
import {
  type Device,
  type Display,
  type DisplaySummary,
  nameKey,
  type Preset,
  validateDisplay,
} from '@velin/sdk'
import { type ReactNode, useMemo, useState } from 'react'
import { useProjectQuery } from '../../app/api.ts'
import { useWords } from '../../i18n/words.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { useListTexts } from './list-texts.ts'
import { devicesOf, type Rebinding, variablesOfItems } from './model/bindings.ts'
import { copyFor, rewording, type Swap } from './model/copy.ts'
import { contentOf, draftOf } from './model/draft.ts'
import { useMissingVariables } from './queries.ts'
import { useTexts } from './texts.ts'
import { useAdding } from './use-adding.ts'

interface CopyDialogProps {
  displayId: number
  onClose(): void
  onCopied(name: string): void
}

const missingShown = 8

/** What a copy is made of, and can be bound to. */
interface Sources {
  display: Display
  devices: Device[]
  displays: DisplaySummary[]
  presets: Preset[]
}

function CopyForm({
  sources,
  onClose,
  onCopied,
}: CopyDialogProps & { sources: Sources }): ReactNode {
  const { display, devices, displays } = sources
  const t = useTexts()
  const listed = useListTexts()
  const words = useWords()
  const add = useAdding()

  function swapsOf(chosen: Rebinding): Swap[] {
    const named = (shortname: string) =>
      devices.find((one) => nameKey(one.shortname) === nameKey(shortname)) ?? { shortname }
    const all = bound.map((from): Swap => [named(from), named(chosen.get(nameKey(from)) ?? from)])
    return all.filter(([from, to]) => from.shortname !== to.shortname)
  }

  /** Operators tell displays apart by their titles, so a copy never gets that of another. */
  function proposalFor(chosen: Rebinding): { name: string; title: string } {
    const swaps = swapsOf(chosen)
    const newDevices = swaps.map(([, to]) => to.shortname).join(', ')
    function own(field: 'name' | 'title'): string {
      const taken = new Set([display, ...displays].map((one) => nameKey(one[field])))
      const reworded = rewording(swaps)(display[field])
      const isOwn = reworded !== display[field] || !newDevices
      const wanted = isOwn ? reworded : `${reworded} ${newDevices}`
      let text = taken.has(nameKey(wanted)) ? t.copyName(wanted) : wanted
      for (let count = 2; taken.has(nameKey(text)); count++) text = `${t.copyName(wanted)} ${count}`
      return text
    }
    return { name: own('name'), title: display.title && own('title') }
  }

  const original = useMemo(() => draftOf(display), [display])
  const bound = useMemo(() => devicesOf(variablesOfItems(original.items)), [original])
  const [rebinding, setRebinding] = useState<Rebinding>(new Map())
  const [copy, setCopy] = useState(() => copyFor(original, [], sources))
  const form = useForm(proposalFor(new Map()), validateDisplay)
  const variables = useMemo(() => variablesOfItems(copy.draft.items), [copy])
  const missingKeys = useMissingVariables(variables)
  const missing = variables.filter((name) => missingKeys.has(nameKey(name)))
  const shortnames = devices.map(({ shortname }) => shortname)
  const caption = ({ name, title }: typeof form.values): string => nameKey((title || name).trim())
  const namesake = displays.find((one) => caption(one) === caption(form.values))

  function choose(device: string, target: string): void {
    const chosen = new Map(rebinding).set(nameKey(device), target)
    const [former, next] = [proposalFor(rebinding), proposalFor(chosen)]
    // What the admin has typed stays.
    for (const field of ['name', 'title'] as const) {
      if (form.values[field] === former[field]) form.setFieldValue(field, next[field])
    }
    setRebinding(chosen)
    setCopy(copyFor(original, swapsOf(chosen), sources))
  }

  async function create(fields: typeof form.values): Promise<void> {
    await add({ ...contentOf(copy.draft), ...fields })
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
      {namesake && <Notice tone="warning">{t.sameTitle(namesake.name)}</Notice>}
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
          onChange={(target) => choose(device, target ?? device)}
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
      {copy.left.presets.length > 0 && (
        <Notice tone="warning">{t.presetsStay(copy.left.presets.join(', '))}</Notice>
      )}
      {copy.left.displays.length > 0 && (
        <Notice tone="info">{t.linksStay(copy.left.displays.join(', '))}</Notice>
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
    async (api, request): Promise<Sources> => {
      const [display, devices, displays, presets] = await Promise.all([
        api.displays.get({ id }, request),
        api.devices.list({}, request),
        api.displays.list({}, request),
        api.presets.list({}, request),
      ])
      return { display, devices, displays, presets }
    },
    { gcTime: 0 },
  )
  return (
    <Dialog onClose={onClose} title={t.copyTitle(query.data?.display.name ?? '')}>
      <Loaded query={query}>{(sources) => <CopyForm {...props} sources={sources} />}</Loaded>
    </Dialog>
  )
}
