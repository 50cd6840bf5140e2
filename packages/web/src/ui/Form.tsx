import { Button, Group, Stack } from '@mantine/core'
import { mayHaveBeenDone, messageOf } from '@velin/sdk'
import { isSameValue } from '@velin/sdk/internal'
import { type FormEvent, type ReactNode, useRef, useState } from 'react'
import { type Action, type Done, useAction } from './action.ts'
import type { FormState } from './form-state.ts'
import { LeaveGuard } from './LeaveGuard.tsx'
import { ActionAlert } from './Notice.tsx'
import { useTexts } from './texts.ts'

export interface FormProps<Values> {
  form: FormState<Values>
  submitLabel: string
  /** Called with valid values. What it answers or throws is shown under the form. */
  onSubmit(values: Values): Promise<Done>
  /** For a result that is shown elsewhere too. */
  action?: Action
  /** Whether what is on screen is read again after a success. It is by default. */
  refresh?: boolean
  /**
   * Protects what is typed until it is sent: leaving the page or closing the dialog asks first, and
   * the page outlasts the end of the sign-in.
   */
  guard?: boolean
  /** Puts the fields and the button on one line. */
  inline?: boolean
  /** More buttons beside the submit button. */
  buttons?: ReactNode
  children: ReactNode
}

/** Fields, a submit button and the result. It cannot be sent twice at once. */
export function Form<Values>(props: FormProps<Values>): ReactNode {
  const { form, submitLabel, onSubmit, refresh, guard, inline, buttons, children } = props
  const t = useTexts()
  const ownAction = useAction()
  const action = props.action ?? ownAction
  const element = useRef<HTMLFormElement>(null)
  const [sent, setSent] = useState<Values>()
  const values = form.getValues()
  const holdsWork = !isSameValue(values, form.getInitialValues()) && !isSameValue(values, sent)

  async function send(): Promise<Done> {
    const sending = form.getValues()
    try {
      const done = await onSubmit(sending)
      setSent(sending)
      return done
    } catch (error) {
      if (!guard || !mayHaveBeenDone(error)) throw error
      // As an outcome it also has the lists read again, which then show whether it was saved.
      return { tone: 'error', message: messageOf(error), details: [t.mayBeSaved] }
    }
  }

  function submit(event: FormEvent): void {
    event.preventDefault()
    // React passes a submit on from a modal's form to a form that the modal is declared in.
    event.stopPropagation()
    if (action.pending) return
    if (form.validate().hasErrors) {
      action.show(null)
      requestAnimationFrame(() => {
        element.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus()
      })
    } else {
      void action.run(send, { refresh })
    }
  }

  const buttonRow = (
    <Group gap="xs" mt={inline ? 24 : 4}>
      <Button type="submit" variant={inline ? 'default' : 'filled'} loading={action.pending}>
        {submitLabel}
      </Button>
      {buttons}
    </Group>
  )
  const Fields = inline ? Group : Stack

  return (
    <form ref={element} onSubmit={submit} noValidate>
      <Stack gap="sm">
        <Fields gap="sm" align={inline ? 'flex-start' : undefined}>
          {children}
          {buttonRow}
        </Fields>
        <ActionAlert action={action} />
      </Stack>
      {guard && <LeaveGuard when={holdsWork} isSaving={action.pending} />}
    </form>
  )
}
