import { Button, Modal, type ModalProps } from '@mantine/core'
import { createContext, type ReactNode, use, useEffect, useId, useState } from 'react'
import { useWords } from '../i18n/words.ts'
import { isAsking, useConfirm } from './confirm.tsx'
import { DialogGuardsContext } from './LeaveGuard.tsx'
import { useTexts } from './texts.ts'

const CloseContext = createContext<(() => void) | undefined>(undefined)

/** Closes the dialog around it, as Escape does. */
export function DialogCloseButton(): ReactNode {
  return (
    <Button variant="default" onClick={use(CloseContext)}>
      {useWords().close}
    </Button>
  )
}

/**
 * A modal that is open for as long as it is mounted. It then gives the keyboard its place back.
 * While a `LeaveGuard` in it is up, it asks before it closes.
 */
export function Dialog({ onClose, ...modal }: Omit<ModalProps, 'opened'>): ReactNode {
  const t = useTexts()
  const confirm = useConfirm()
  const [opener] = useState(() => document.activeElement)
  const [guards] = useState(() => new Set<string>())
  const id = useId()
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true })
    },
    [opener],
  )

  async function close(): Promise<void> {
    // Escape reaches every open dialog, also one behind a plan or the request for a password.
    const front = document.activeElement?.closest<HTMLElement>('[data-dialog]')?.dataset.dialog
    if (isAsking() || (front && front !== id)) return
    if (guards.size === 0) return onClose()
    const discards = await confirm({
      title: t.closeTitle,
      body: t.closeBody,
      confirmLabel: t.discard,
      cancelLabel: t.keepEditing,
      danger: true,
    })
    if (discards) onClose()
  }

  return (
    <DialogGuardsContext value={guards}>
      <CloseContext value={close}>
        <Modal opened returnFocus={false} {...modal} data-dialog={id} onClose={close} />
      </CloseContext>
    </DialogGuardsContext>
  )
}
