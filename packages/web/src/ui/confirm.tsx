import { Button, Group, Modal, Stack } from '@mantine/core'
import { createContext, type ReactNode, use, useCallback, useEffect, useRef, useState } from 'react'
import { useWords } from '../i18n/words.ts'

export interface Question {
  title: string
  body?: ReactNode
  confirmLabel: string
  cancelLabel?: string
  /** Whether confirming destroys something. */
  danger?: boolean
  /** For a body with tables, such as a plan. */
  isWide?: boolean
}

interface Asked extends Question {
  answer(confirmed: boolean): void
}

type Confirm = (question: Question) => Promise<boolean>

/** Shows a question, and gives the function that answers it. */
type Ask = (question: Question, resolve: (confirmed: boolean) => void) => Asked['answer']

const AskContext = createContext<Ask>((_, resolve) => {
  resolve(false)
  return resolve
})

let openQuestions = 0

/** Whether a question is open. The Escape that dismisses it still finds it so. */
export const isAsking = (): boolean => openQuestions > 0

/** Gives the function that asks in a dialog: `if (await confirm({ … })) …`. */
export function useConfirm(): Confirm {
  const ask = use(AskContext)
  const answer = useRef<Asked['answer']>(undefined)
  // A question must not outlive what asked it, as when a Logout elsewhere takes the page away.
  useEffect(() => () => answer.current?.(false), [])
  return useCallback(
    (question) =>
      new Promise((resolve) => {
        answer.current = ask(question, resolve)
      }),
    [ask],
  )
}

export function ConfirmProvider({ children }: { children: ReactNode }): ReactNode {
  const words = useWords()
  const [asked, setAsked] = useState<Asked>()
  const ask = useCallback<Ask>((question, resolve) => {
    let opener = document.activeElement
    function answer(confirmed: boolean): void {
      setAsked((present) => (present?.answer === answer ? undefined : present))
      // At once, since the work that follows may remove the opener, which then hands the focus on.
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true })
      opener = null
      resolve(confirmed)
    }
    setAsked({ ...question, answer })
    return answer
  }, [])
  useEffect(() => {
    if (!asked) return
    openQuestions++
    return () => void setTimeout(() => openQuestions--)
  }, [asked])

  return (
    <AskContext value={ask}>
      {children}
      {asked && (
        <Modal
          opened
          returnFocus={false}
          onClose={() => asked.answer(false)}
          title={asked.title}
          size={asked.isWide ? 900 : undefined}
          zIndex={300}
        >
          <Stack gap="xs" style={{ overflowWrap: 'anywhere' }}>
            {asked.body}
          </Stack>
          <Group justify="flex-end" gap="xs" mt="lg">
            <Button variant="default" onClick={() => asked.answer(false)} data-autofocus>
              {asked.cancelLabel ?? words.cancel}
            </Button>
            <Button color={asked.danger ? 'red' : undefined} onClick={() => asked.answer(true)}>
              {asked.confirmLabel}
            </Button>
          </Group>
        </Modal>
      )}
    </AskContext>
  )
}
