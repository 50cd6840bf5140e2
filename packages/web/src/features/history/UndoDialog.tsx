import { Button, Group, Stack, Text } from '@mantine/core'
import type { UndoPlan } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useWords } from '../../i18n/words.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { PlanView } from './PlanView.tsx'
import { useTexts } from './texts.ts'

interface UndoDialogProps {
  undo: UndoPlan
  /** The project goes back to the target, which itself stays. */
  goesBack?: boolean
  onConfirm(): void
  onClose(): void
}

/** Shows what an undo would do, and asks. */
export function UndoDialog({ undo, goesBack, onConfirm, onClose }: UndoDialogProps): ReactNode {
  const t = useTexts()
  const words = useWords()
  const title = (goesBack ? t.goBackTitle : t.undoTitle)(undo.target.revision)
  const isEmpty = undo.plan.differences.length === 0
  const explained = isEmpty ? t.nothingSince : t.goBackExplained
  return (
    <Dialog onClose={onClose} size="xl" title={title}>
      <Stack gap="sm">
        <Text>{goesBack ? explained : t.undoExplained}</Text>
        <PlanView plan={undo.plan} />
        <Group justify="flex-end" gap="xs" mt="sm">
          <Button variant="default" onClick={onClose}>
            {words.cancel}
          </Button>
          <Button disabled={goesBack && isEmpty} onClick={onConfirm}>
            {goesBack ? title : t.undo}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  )
}
