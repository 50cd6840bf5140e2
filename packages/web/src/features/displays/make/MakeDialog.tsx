import { Button, Group, Loader, Stack, Text, TextInput } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import {
  type Device,
  defaultDisplayFields,
  type MadeDisplay,
  makeDisplay,
  messageOf,
} from '@velin/sdk'
import { aboutMaking, errorOf, isNameTaken, withNames } from '@velin/sdk/internal'
import { type FormEvent, type ReactNode, useMemo, useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { useProjectClient, useProjectId } from '../../../app/api.ts'
import { useLanguage } from '../../../i18n/language.ts'
import { useTranslate } from '../../../i18n/sentences.ts'
import { useWords } from '../../../i18n/words.ts'
import { useAction } from '../../../ui/action.ts'
import { Dialog, DialogCloseButton } from '../../../ui/Dialog.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { ActionAlert, Notice } from '../../../ui/Notice.tsx'
import { usePlannedChange } from '../../history/use-planned-change.tsx'
import { patternRoute } from '../../patterns/reads.ts'
import { useListTexts } from '../list-texts.ts'
import { useDevices } from '../queries.ts'
import { MadePreview } from './MadePreview.tsx'
import classes from './make.module.css'
import { firstChoice, SourceFields, sourceOf } from './SourceFields.tsx'
import { useTexts } from './texts.ts'

const typingPause = 300

/** Gives the function that stores a made display, and then opens it in the editor. */
function useAdding(): (display: MadeDisplay['display']) => Promise<void> {
  const title = useListTexts().make
  const words = useWords()
  const api = useProjectClient()
  const projectId = useProjectId()
  const navigate = useNavigate()
  const change = usePlannedChange()
  return async (display) => {
    const { name, forEach } = display
    if (await isNameTaken(api, display)) throw errorOf('conflict', aboutMaking.nameTaken({ name }))
    const whole = { ...defaultDisplayFields, ...display }
    if (!forEach) {
      const { id } = await api.displays.add(whole)
      return navigate(`/project/${projectId}/display/edit/${id}`)
    }
    const outcome = await change({ title, confirmLabel: words.save }, (consent) =>
      api.patterns.saveDisplay({ ...whole, forEach, ...consent }),
    )
    const [id] = outcome?.ids ?? []
    if (id !== undefined) await navigate(patternRoute(projectId, id))
  }
}

function MakeForm({ devices }: { devices: Device[] }): ReactNode {
  const t = useTexts()
  const words = useWords()
  const listed = useListTexts()
  const translate = useTranslate()
  const language = useLanguage()
  const api = useProjectClient()
  const action = useAction()
  const add = useAdding()
  const [choice, setChoice] = useState(() => firstChoice(devices))
  const [name, setName] = useState('')
  const [title, setTitle] = useState('')
  const asked = useMemo(() => ({ source: sourceOf(choice), language }), [choice, language])
  const [paused] = useDebouncedValue(asked, typingPause)
  const query = useQuery({
    queryKey: ['project', useProjectId(), 'made-display', paused],
    queryFn: ({ signal }) =>
      paused.source && makeDisplay(api, paused.source, { ...paused, signal }),
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    retry: false,
  })
  const laidOut = query.isError ? undefined : query.data
  // Typing a name must not read hundreds of devices again.
  const made = useMemo(() => laidOut && withNames(laidOut, { name, title }), [laidOut, name, title])
  const isBehind = paused !== asked || query.isFetching

  function submit(event: FormEvent): void {
    event.preventDefault()
    const { source } = asked
    if (!source || action.pending) return
    // What is stored is what the fields say now, even if the preview has not caught up.
    void action.run(async () => {
      const fresh = laidOut && !isBehind ? laidOut : await makeDisplay(api, source, asked)
      await add(withNames(fresh, { name, title }).display)
    })
  }

  return (
    <div className={classes.layout}>
      <form onSubmit={submit}>
        <Stack gap="sm">
          <SourceFields devices={devices} choice={choice} onChange={setChoice} />
          <TextInput
            label={words.name}
            placeholder={laidOut?.display.name}
            value={name}
            onChange={({ currentTarget }) => setName(currentTarget.value)}
          />
          <TextInput
            label={listed.title}
            placeholder={made?.display.title}
            value={title}
            onChange={({ currentTarget }) => setTitle(currentTarget.value)}
          />
          <ActionAlert action={action} />
          <Group gap="xs">
            <Button type="submit" loading={action.pending} disabled={!asked.source}>
              {t.create}
            </Button>
            <DialogCloseButton />
          </Group>
        </Stack>
      </form>
      <Stack gap="xs" aria-busy={isBehind} opacity={isBehind && made ? 0.5 : 1}>
        {query.error && <Notice tone="error">{translate(messageOf(query.error))}</Notice>}
        {made && <MadePreview made={made} devices={devices} />}
        {!made && isBehind && <Loader size="sm" />}
        {!asked.source && <Text c="dimmed">{t.choose}</Text>}
      </Stack>
    </div>
  )
}

/** Lays out a display from a device, a template or a selector, and shows it before it is added. */
export default function MakeDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useTexts()
  return (
    <Dialog title={useListTexts().make} onClose={onClose} size={1400}>
      <Loaded query={useDevices()}>
        {(devices) =>
          devices.length > 0 ? <MakeForm devices={devices} /> : <Text>{t.noDevices}</Text>
        }
      </Loaded>
    </Dialog>
  )
}
