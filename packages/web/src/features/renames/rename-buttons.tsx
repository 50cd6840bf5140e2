import { Button } from '@mantine/core'
import { IconForms } from '@tabler/icons-react'
import { splitVariableName } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { useSupports } from '../../app/api.ts'
import type { Action } from '../../ui/action.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import type { ListRow } from '../definitions/properties.ts'
import type { Edits } from '../definitions/use-edits.ts'
import { RenameDialog } from './RenameDialog.tsx'
import { useTexts } from './texts.ts'

/** `action` shows the result, and has the page read again. */
export function RenameDevice({ device, action }: { device: string; action: Action }): ReactNode {
  const t = useTexts()
  const [isOpen, setOpen] = useState(false)
  if (!useSupports('renames.apply')) return null

  function close(message?: string): void {
    setOpen(false)
    if (message) void action.run(async () => message)
  }

  return (
    <>
      <Button variant="default" leftSection={<IconForms size={16} />} onClick={() => setOpen(true)}>
        {t.rename}
      </Button>
      {isOpen && <RenameDialog device={device} onClose={close} />}
    </>
  )
}

/** A button for each row of a device's variables, and the dialog, which outlives a renamed row. */
export function useRenameVariable(edits: Edits): {
  buttonOf(row: ListRow): ReactNode
  dialog: ReactNode
} {
  const t = useTexts()
  const isSupported = useSupports('renames.apply')
  const [opened, setOpened] = useState<{ module: string; name: string }>()

  function open({ variable }: ListRow): void {
    // Unconfirmed changes go by the names of their rows.
    if (edits.drafts.size > 0) edits.action.show({ tone: 'info', message: t.confirmFirst })
    else setOpened(splitVariableName(variable))
  }

  function close(message?: string): void {
    setOpened(undefined)
    if (message) void edits.action.run(async () => message)
  }

  return {
    buttonOf: (row) =>
      isSupported && (
        <IconButton icon={IconForms} label={t.renameOne(row.variable)} onClick={() => open(row)} />
      ),
    dialog: opened && (
      <RenameDialog device={opened.module} variable={opened.name} onClose={close} />
    ),
  }
}
