import { Badge, Button, Group, List, Stack } from '@mantine/core'
import { IconX } from '@tabler/icons-react'
import {
  type DisplayFile,
  defaultDisplayFields,
  formatProblem,
  type NamedFile,
  nameKey,
  type Reading,
  readDisplayFile,
} from '@velin/sdk'
import { assertKeepsPatterns, boundWarnings, patternName, warningsOf } from '@velin/sdk/internal'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { useCapabilities, useProjectClient, useProjectQuery } from '../../app/api.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { DropZone, readFiles } from '../../ui/DropZone.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { ActionAlert, Notice } from '../../ui/Notice.tsx'
import { type Column, DataTable } from '../../ui/table/DataTable.tsx'
import { NoticeList } from '../history/PlanView.tsx'
import { usePatterns } from '../patterns/reads.ts'
import DisplayDifference from './DisplayDifference.tsx'
import { useListTexts } from './list-texts.ts'
import { useDisplays } from './queries.ts'
import { useTexts } from './texts.ts'

interface Chosen {
  file: NamedFile
  reading: Reading<DisplayFile>
  warnings: string[]
}

interface UploadDialogProps {
  /** The files that it opens with. */
  dropped: File[]
  onClose(): void
}

const problemsShown = 20

/** A pattern goes by its template too. */
const fullNameOf = ({ name, forEach }: DisplayFile): string =>
  forEach === undefined ? name : patternName({ name, forEach })

const displayNameOf = ({ reading }: Chosen): string => (reading.ok ? fullNameOf(reading.value) : '')

/** What a file would make of its display. A key that a display's file leaves out stays. */
function FileDifference({ file, id }: { file: DisplayFile; id: number | undefined }): ReactNode {
  const query = useProjectQuery(
    ['replaced', file.forEach, id],
    async ({ displays, patterns }, request) => {
      if (id === undefined) return null
      return (file.forEach ? patterns.getDisplay : displays.get)({ id }, request)
    },
    { gcTime: 0 },
  )
  const blank = { ...defaultDisplayFields, elements: {} }
  return (
    <Loaded query={query}>
      {(before) => (
        <DisplayDifference
          before={before}
          after={{ ...blank, ...(!file.forEach && before), ...file }}
        />
      )}
    </Loaded>
  )
}

/** Uploads display files, which are first read here to show what each would do. */
export default function UploadDialog({ dropped, onClose }: UploadDialogProps): ReactNode {
  const t = useTexts()
  const listed = useListTexts()
  const words = useWords()
  const translate = useTranslate()
  const messages = useMessages()
  const api = useProjectClient()
  const limits = useCapabilities()?.limits
  const action = useAction()
  const known = [...(useDisplays().data ?? []), ...(usePatterns().data?.displays ?? [])]
  const stored = new Map(known.map((one) => [nameKey(fullNameOf(one)), one.id]))
  const [chosen, setChosen] = useState<Chosen[]>([])

  async function choose(picked: File[]): Promise<void> {
    const files = await readFiles(picked)
    const fresh = new Set(files.map(({ name }) => name))
    const read = files.map((file) => {
      const reading = readDisplayFile(file, limits)
      const outOfBounds = reading.ok ? boundWarnings(reading.value, file.name) : []
      return { file, reading, warnings: [...warningsOf(reading), ...outOfBounds] }
    })
    setChosen((before) => [...before.filter(({ file }) => !fresh.has(file.name)), ...read])
  }

  const take = (files: File[]): void => void action.run(() => choose(files), { refresh: false })
  const takeDropped = useEffectEvent(take)
  useEffect(() => takeDropped(dropped), [dropped])

  async function upload(): Promise<string> {
    const files = chosen.map(({ file }) => file)
    await assertKeepsPatterns(api, files)
    const added = await api.displays.addFiles({ files })
    setChosen([])
    return messages.displaysUploaded + added.join(', ')
  }

  const names = new Set<string>()
  const problems = chosen.flatMap(({ file, reading }) => {
    if (!reading.ok) return reading.problems.map((problem) => translate(formatProblem(problem)))
    const isRepeated = names.has(nameKey(fullNameOf(reading.value)))
    names.add(nameKey(fullNameOf(reading.value)))
    return isRepeated ? [`${file.name}: ${t.nameTwice(reading.value.name)}`] : []
  })

  const warnings = chosen.flatMap((entry) => entry.warnings)

  const columns: Column<Chosen>[] = [
    { key: 'file', header: t.file, value: ({ file }) => file.name },
    { key: 'name', header: t.display, value: displayNameOf },
    {
      key: 'effect',
      header: t.effect,
      cell: ({ reading }) => {
        if (!reading.ok) return null
        const replaces = stored.has(nameKey(fullNameOf(reading.value)))
        return <Badge color={replaces ? 'orange' : 'gray'}>{replaces ? t.replaces : t.isNew}</Badge>
      },
    },
  ]

  return (
    <Dialog onClose={onClose} title={listed.addMultiple} size="xl">
      <Stack gap="sm">
        <DropZone label={t.displayFiles} accept=".json" onFiles={take} />
        {chosen.length > 0 && (
          <DataTable
            transient
            filterable={false}
            label={t.displayFiles}
            query={{ data: chosen }}
            columns={columns}
            rowKey={({ file }) => file.name}
            pageSize={10}
            details={({ reading }) =>
              reading.ok && (
                <FileDifference
                  file={reading.value}
                  id={stored.get(nameKey(fullNameOf(reading.value)))}
                />
              )
            }
            actions={(entry) => (
              <IconButton
                icon={IconX}
                label={words.remove}
                onClick={() => setChosen(chosen.filter((other) => other !== entry))}
              />
            )}
          />
        )}
        {problems.length > 0 && (
          <Notice tone="error" title={t.badFiles}>
            <List size="sm">
              {[...new Set(problems)].slice(0, problemsShown).map((problem) => (
                <List.Item key={problem}>{problem}</List.Item>
              ))}
            </List>
            {problems.length > problemsShown && t.andMore(problems.length - problemsShown)}
          </Notice>
        )}
        <NoticeList tone="warning" lines={warnings.map(translate)} />
        <ActionAlert action={action} />
        <Group gap="xs">
          <Button
            disabled={chosen.length === 0 || problems.length > 0}
            loading={action.pending}
            onClick={() => action.run(upload)}
          >
            {t.upload}
          </Button>
          <Button variant="default" onClick={onClose}>
            {words.close}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  )
}
