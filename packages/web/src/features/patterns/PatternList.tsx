import { Button, Group, Stack, Title } from '@mantine/core'
import { IconArrowBackUp, IconPencil, IconPlus, IconTrash } from '@tabler/icons-react'
import { namesText, patternName } from '@velin/sdk/internal'
import { type ReactNode, useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { useProjectClient, useProjectId } from '../../app/api.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { type Column, DataTable } from '../../ui/table/DataTable.tsx'
import { usePlannedChange } from '../history/use-planned-change.tsx'
import { AddDisplayDialog } from './AddDisplayDialog.tsx'
import { PresetPatternDialog } from './PresetPatternDialog.tsx'
import { ReviewDialog } from './ReviewDialog.tsx'
import { type Kind, type Listed, patternRoute, patternsOf, usePatterns } from './reads.ts'
import { useTexts } from './texts.ts'

const differingIn = ({ edited, except }: Listed): string[] => [...edited, ...except]

/** A project's patterns of one kind, under the list of what they make. */
export default function PatternList({ kind }: { kind: Kind }): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const translate = useTranslate()
  const navigate = useNavigate()
  const projectId = useProjectId()
  const api = useProjectClient()
  const action = useAction()
  const change = usePlannedChange()
  const { data, error, refetch } = usePatterns()
  const patterns = data && patternsOf(data, kind)
  const [dialog, setDialog] = useState<{ to: 'add' | 'edit' | 'review'; id?: number }>()
  const opened = patterns?.find(({ id }) => id === dialog?.id)
  const close = (): void => setDialog(undefined)

  async function remove(pattern: Listed): Promise<string | undefined> {
    const question = { title: t.remove(patternName(pattern)), confirmLabel: words.delete }
    const outcome = await change({ ...question, danger: true }, (consent) =>
      api.patterns.remove({ kind, id: pattern.id, ...consent }),
    )
    return outcome && messages.deleted
  }

  function edit({ id }: Listed): void {
    action.show(null)
    if (kind === 'display') void navigate(patternRoute(projectId, id))
    else setDialog({ to: 'edit', id })
  }

  const columns: Column<Listed>[] = [
    { key: 'name', header: words.name, value: ({ name }) => name },
    { key: 'template', header: t.template, value: ({ forEach }) => forEach },
    { key: 'instances', header: t.instances, value: ({ instances }) => instances },
    {
      key: 'differing',
      header: t.differing,
      cell: (one) => differingIn(one).length > 0 && translate(namesText(differingIn(one))),
    },
  ]

  const actions = (pattern: Listed): ReactNode => {
    const name = patternName(pattern)
    return (
      <>
        <IconButton icon={IconPencil} label={t.edit(name)} onClick={() => edit(pattern)} />
        <IconButton
          icon={IconArrowBackUp}
          label={t.review(name)}
          onClick={() => setDialog({ to: 'review', id: pattern.id })}
        />
        <IconButton
          icon={IconTrash}
          label={t.remove(name)}
          danger
          onClick={() => action.run(() => remove(pattern))}
        />
      </>
    )
  }

  return (
    <Stack gap="xs" mt={kind === 'display' ? 'sm' : 0}>
      <Group justify="space-between">
        <Title order={3}>{t.title[kind]}</Title>
        <Button
          size="xs"
          variant="default"
          leftSection={<IconPlus size={15} />}
          onClick={() => setDialog({ to: 'add' })}
        >
          {t.add}
        </Button>
      </Group>
      <DataTable
        transient
        filterable={false}
        label={t.title[kind]}
        query={{ data: patterns, error, refetch }}
        columns={columns}
        rowKey={({ id }) => id}
        actions={actions}
        pageSize={10}
        empty={t.empty[kind]}
      />
      <ActionAlert action={action} />
      {dialog?.to === 'review' && opened && (
        <ReviewDialog kind={kind} pattern={opened} onClose={close} />
      )}
      {dialog?.to === 'add' && kind === 'display' && <AddDisplayDialog onClose={close} />}
      {dialog && dialog.to !== 'review' && kind === 'preset' && (
        <PresetPatternDialog
          pattern={opened}
          onClose={close}
          onAdded={() => {
            close()
            action.show({ tone: 'success', message: t.saved })
          }}
        />
      )}
    </Stack>
  )
}
