import type { ModalProps } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Action } from '../../ui/action.ts'
import { Dialog } from '../../ui/Dialog.tsx'

/** A dialog whose action shows a plan over it. The Escape that calls that off leaves it open. */
export function PlanningDialog(props: Omit<ModalProps, 'opened'> & { action: Action }): ReactNode {
  const { action, onClose, ...dialog } = props
  return <Dialog {...dialog} closeOnEscape={!action.pending} onClose={() => onClose()} />
}
