import { Anchor, Badge, Button, Group, Paper, Stack, Text, Title } from '@mantine/core'
import { IconArrowBackUp } from '@tabler/icons-react'
import type { Difference, HistoryEntry, UndoPlan } from '@velin/sdk'
import { exactThing, historyAction, type RecordKind } from '@velin/sdk/internal'
import { type ReactNode, useState } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { formatDateTime } from '../../i18n/dates.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { useAction } from '../../ui/action.ts'
import { ActionAlert } from '../../ui/Notice.tsx'
import { Differences } from './Differences.tsx'
import { GoBack } from './GoBack.tsx'
import { useTexts } from './texts.ts'
import { UndoDialog } from './UndoDialog.tsx'

interface RevisionCardProps {
  entry: HistoryEntry
  /** The one record that the page is about, if any. */
  record: { kind?: RecordKind; id?: number; variables?: string[] }
  /** Nothing has come after it. */
  isLatest: boolean
}

const isDrawn = (one: Difference): boolean => exactThing(one).kind.startsWith('display')

/** One change: who made it and when, its difference, and the button that takes it back. */
export function RevisionCard({ entry, record, isLatest }: RevisionCardProps): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const { history } = useProjectClient()
  const action = useAction()
  const [whole, setWhole] = useState<HistoryEntry>()
  const [planned, setPlanned] = useState<UndoPlan>()
  const { revision, time, author, summary, undoneBy, message, token } = entry
  const { differences, omitted } = whole ?? entry
  const isCut = !whole && (omitted > 0 || differences.some((one) => one.omitted > 0))
  const canBeDrawn = !whole && differences.some(isDrawn) && !differences.some((one) => one.picture)

  const read = (work: () => Promise<void>) => () => action.run(work, { refresh: false })
  const showWhole = read(async () =>
    setWhole(await history.get({ revision, ...record, pictures: true })),
  )
  const planUndo = read(async () =>
    setPlanned(await history.planUndo({ revision, pictures: true })),
  )
  function undo({ plan }: UndoPlan): void {
    setPlanned(undefined)
    void action.run(async () => {
      const done = await history.undo({ revision, expect: plan.fingerprint })
      return t.undone(revision, done.revision ?? 0)
    })
  }

  return (
    <Paper component="article" aria-label={t.revision(revision)} withBorder radius={10} p="md">
      <Stack gap="sm">
        <Group justify="space-between" align="flex-start" wrap="nowrap">
          <div style={{ flex: 1 }}>
            <Title order={2}>{translate(historyAction(summary))}</Title>
            <Text size="xs" c="dimmed">
              {t.revision(revision)} · {author}
              {token && ` (${t.token(token)})`} ·{' '}
              <time dateTime={time.toISOString()}>{formatDateTime(time, { seconds: true })}</time>
            </Text>
          </div>
          {!isLatest && <GoBack revision={revision} action={action} />}
          {undoneBy !== null && <Badge color="gray">{t.undoneBy(undoneBy)}</Badge>}
          {undoneBy === null && revision > 1 && (
            <Button
              variant="default"
              size="xs"
              flex="none"
              leftSection={<IconArrowBackUp size={16} />}
              aria-label={t.undoTitle(revision)}
              loading={action.pending}
              onClick={planUndo}
            >
              {t.undo}
            </Button>
          )}
        </Group>
        {message && (
          <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{message}</Text>
        )}
        <ActionAlert action={action} />
        <Differences differences={differences} tense="done" omitted={omitted} />
        {(isCut || canBeDrawn) && (
          <Group gap="xs" fz={13}>
            {omitted > 0 && t.andMore(omitted)}
            <Anchor component="button" type="button" fz={13} onClick={showWhole}>
              {isCut ? t.showWhole : t.showPicture}
            </Anchor>
          </Group>
        )}
      </Stack>
      {planned && (
        <UndoDialog
          undo={planned}
          onConfirm={() => undo(planned)}
          onClose={() => setPlanned(undefined)}
        />
      )}
    </Paper>
  )
}
