import { Button, Group, Stack } from '@mantine/core'
import { type CommandResult, mayHaveBeenDone, type RequestOptions } from '@velin/sdk'
import { type FormEvent, type ReactNode, useState } from 'react'
import { useWords } from '../../i18n/words.ts'
import { type Outcome, useAction } from '../../ui/action.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { ActionAlert, Notice } from '../../ui/Notice.tsx'
import { useTexts } from '../texts.ts'
import { useVisit } from '../visit.ts'
import { useStamp } from './use-stamp.ts'

interface SendDialogProps {
  title: string
  /** Undefined while there is nothing valid to send. */
  send: ((stamp: string, request: RequestOptions) => Promise<CommandResult>) | undefined
  /** Whether what the dialog shows has stopped following the plant. */
  isCutOff?: boolean
  /** Whether the display has stopped offering the command. */
  isWithdrawn?: boolean
  onClose(): void
  children: ReactNode
}

/** A command is begun within 5 s and answered within 6 more, so after this nothing will come. */
const timeout = 15_000

const tones = { confirmed: 'success', refused: 'error', noAnswer: 'warning' } as const

/** Asks, sends once, and shows what the device said. Sending again takes opening it again. */
export function SendDialog(props: SendDialogProps): ReactNode {
  const { title, send, isCutOff, isWithdrawn, onClose, children } = props
  const t = useTexts()
  const words = useWords()
  const { readOnly, project } = useVisit()
  const action = useAction()
  const [isSent, setSent] = useState(false)
  const stamping = useStamp(!readOnly && !isSent && project.rights.commands)
  const lock = isWithdrawn ? 'withdrawn' : isCutOff && 'lost'
  const state = project.rights.commands ? lock || stamping : 'forbidden'
  const stamp = typeof state === 'object' && !isSent ? state.stamp : undefined

  async function outcomeOf(sending: Promise<CommandResult>): Promise<Outcome> {
    try {
      const { outcome, message, unclear } = await sending
      const details = outcome === 'confirmed' ? [] : [message]
      return { tone: tones[outcome], message: t.outcome[unclear ? 'unclear' : outcome], details }
    } catch (error) {
      // The command may have reached the plant although its answer did not come back.
      if (!mayHaveBeenDone(error)) throw error
      return { tone: 'warning', message: t.outcomeUnknown }
    }
  }

  function submit(event: FormEvent): void {
    event.preventDefault()
    if (!send || !stamp) return
    setSent(true)
    void action.run(() => outcomeOf(send(stamp, { timeout })), { refresh: false })
  }

  return (
    <Dialog
      centered
      title={title}
      withCloseButton={false}
      closeOnClickOutside={!isSent}
      onClose={() => action.pending || onClose()}
    >
      <form onSubmit={submit} noValidate>
        <Stack gap="sm">
          <Stack gap="sm" component="fieldset" m={0} p={0} bd={0} miw={0} {...{ disabled: isSent }}>
            {children}
          </Stack>
          {readOnly && <Notice tone="info">{t.sendsNothing}</Notice>}
          {!isSent && (state === 'lost' || state === 'forbidden' || state === 'withdrawn') && (
            <Notice tone="error">{t.locked[state]}</Notice>
          )}
          <ActionAlert action={action} />
          <Group justify="flex-end" gap="xs">
            <Button variant="default" disabled={action.pending} onClick={onClose}>
              {isSent ? words.close : words.cancel}
            </Button>
            <Button
              type="submit"
              loading={action.pending}
              disabled={!action.pending && (!send || !stamp)}
            >
              {t.send}
            </Button>
          </Group>
        </Stack>
      </form>
    </Dialog>
  )
}
