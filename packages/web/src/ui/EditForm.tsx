import { isVelinError } from '@velin/sdk'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { useMessages } from '../i18n/messages.ts'
import { type Done, useAction } from './action.ts'
import { isSame } from './changed-fields.ts'
import { Form, type FormProps } from './Form.tsx'
import { LeaveGuard } from './LeaveGuard.tsx'
import { StaleSave } from './StaleSave.tsx'

/** A form's values as the server has them. */
export interface Saved<Values> {
  values: Values
  version?: string
}

interface EditFormProps<Values> extends Omit<FormProps<Values>, 'onSubmit' | 'action' | 'guard'> {
  /** What the page last read. The form follows it for as long as nothing is typed. */
  saved: Saved<Values>
  /** Reads the server's present state. */
  reload(): Promise<Saved<Values>>
  onSave(values: Values, version: string | undefined): Promise<Done>
  /** The names of the fields, for showing a stale save. */
  labels: Partial<Record<keyof Values, string>>
  /** Whether leaving with unsaved changes asks first. It does by default. */
  guard?: boolean
}

function changedKeys<Values extends object>(from: Values, to: Values): (keyof Values)[] {
  const keys = Object.keys({ ...from, ...to }) as (keyof Values)[]
  return keys.filter((key) => !isSame(from[key], to[key]))
}

/** A form over something stored. It saves no unchanged form, and never over someone else's work. */
export function EditForm<Values extends object>(props: EditFormProps<Values>): ReactNode {
  const { form, saved, reload, onSave, labels, guard = true, children, ...rest } = props
  const messages = useMessages()
  const action = useAction()
  const [base, setBase] = useState(saved)
  const [theirs, setTheirs] = useState<Saved<Values>>()
  const edited = changedKeys(base.values, form.getValues())

  function adopt(state: Saved<Values>): void {
    setBase(state)
    setTheirs(undefined)
    form.setValues(state.values)
  }

  const follow = useEffectEvent((_content: string) => {
    if (base === saved) return
    if (edited.length === 0) adopt(saved)
    else if (changedKeys(base.values, saved.values).length === 0) setBase(saved)
  })
  const savedContent = JSON.stringify(saved)
  useEffect(() => follow(savedContent), [savedContent])

  /** Saves the fields that were edited here on top of a state of the server. */
  async function saveOver(state: Saved<Values>): Promise<Done> {
    const values = { ...state.values }
    for (const field of edited) values[field] = form.getValues()[field]
    try {
      const done = await onSave(values, state.version)
      adopt(await reload())
      return done
    } catch (error) {
      if (!isVelinError(error, 'stale')) throw error
      const present = await reload()
      // The version also covers what this form does not show, which is no conflict.
      const showsSame = changedKeys(state.values, present.values).length === 0
      if (showsSame && present.version !== state.version) return saveOver(present)
      setTheirs(present)
    }
  }

  const submit = async (): Promise<Done> =>
    edited.length === 0 ? { tone: 'info', message: messages.noChanges } : saveOver(base)

  return (
    <Form {...rest} form={form} action={action} onSubmit={submit}>
      {children}
      {theirs && (
        <StaleSave
          differences={changedKeys(form.getValues(), theirs.values).map((field) => ({
            label: labels[field] ?? String(field),
            mine: edited.includes(field) ? form.getValues()[field] : undefined,
            theirs: theirs.values[field],
          }))}
          onKeepMine={() => action.run(() => saveOver(theirs))}
          onTakeTheirs={() => adopt(theirs)}
        />
      )}
      {guard && <LeaveGuard when={edited.length > 0} isSaving={action.pending} />}
    </Form>
  )
}
