import { Button, Group, Stack } from '@mantine/core'
import { IconArrowBackUp } from '@tabler/icons-react'
import { patternName } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useAction } from '../../ui/action.ts'
import { Dialog, DialogCloseButton } from '../../ui/Dialog.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { DataTable } from '../../ui/table/DataTable.tsx'
import { usePlannedChange } from '../history/use-planned-change.tsx'
import { useInstanceTexts } from './instance-texts.ts'
import type { Kind, Listed } from './reads.ts'
import { useTexts } from './texts.ts'

interface ReviewDialogProps {
  kind: Kind
  pattern: Listed
  onClose(): void
}

/** The devices whose instance was edited or deleted, each with the way back. */
export function ReviewDialog({ kind, pattern, onClose }: ReviewDialogProps): ReactNode {
  const t = useTexts()
  const { edited } = useInstanceTexts()
  const messages = useMessages()
  const api = useProjectClient()
  const action = useAction()
  const change = usePlannedChange()
  const rows = [
    ...pattern.edited.map((device) => ({ device, state: edited })),
    ...pattern.except.map((device) => ({ device, state: t.deleted })),
  ]

  function reset(devices?: string[]): void {
    void action.run(async () => {
      const outcome = await change({ title: t.resetTitle, confirmLabel: t.resetLabel }, (consent) =>
        api.patterns.reset({ kind, id: pattern.id, devices, ...consent }),
      )
      return (
        outcome && (outcome.applied ? t.wasReset : { tone: 'info', message: messages.noChanges })
      )
    })
  }

  return (
    <Dialog size="lg" title={t.reviewTitle(patternName(pattern))} onClose={onClose}>
      <Stack gap="sm">
        <DataTable
          transient
          filterable={false}
          label={t.differing}
          query={{ data: rows }}
          columns={[
            { key: 'device', header: t.device, value: ({ device }) => device },
            { key: 'state', header: t.state, value: ({ state }) => state },
          ]}
          rowKey={({ device }) => device}
          actions={({ device }) => (
            <IconButton
              icon={IconArrowBackUp}
              label={t.reset(device)}
              onClick={() => reset([device])}
            />
          )}
          pageSize={10}
          empty={t.allFollow}
        />
        <ActionAlert action={action} />
        <Group gap="xs">
          <Button variant="default" loading={action.pending} onClick={() => reset()}>
            {t.resetAll}
          </Button>
          <DialogCloseButton />
        </Group>
      </Stack>
    </Dialog>
  )
}
