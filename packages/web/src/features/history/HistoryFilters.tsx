import { Group, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { localTimeText } from '../../live/time-choice.ts'
import { useAddress } from '../../ui/address.ts'
import { useTexts } from './texts.ts'

/** What narrows a history beside its record, as the call takes it. */
export interface Narrowing {
  variables?: string[]
  authors?: string[]
  since?: Date
  until?: Date
}

function timeIn(params: URLSearchParams, key: string): Date | undefined {
  const time = Date.parse(params.get(key) ?? '')
  return Number.isNaN(time) ? undefined : new Date(time)
}

export function narrowingIn(params: URLSearchParams): Narrowing {
  const [variable, author] = [params.get('variable'), params.get('author')]
  const [since, until] = [timeIn(params, 'from'), timeIn(params, 'to')]
  return {
    ...(variable && { variables: [variable] }),
    ...(author && { authors: [author] }),
    ...(since && { since }),
    ...(until && { until }),
  }
}

interface FieldProps {
  label: string
  value: string
  type?: string
  placeholder?: string
  error?: string | false
  onDone(text: string): void
}

/** It counts once it is typed to the end: half of a name would be refused as a typo. */
function Field({ value, onDone, ...input }: FieldProps): ReactNode {
  const finish = ({ value: text }: HTMLInputElement): void => {
    if (text.trim() !== value) onDone(text.trim())
  }
  return (
    <TextInput
      {...input}
      w={220}
      defaultValue={value}
      ref={(element) => {
        if (element && element !== document.activeElement) element.value = value
      }}
      onBlur={({ currentTarget }) => finish(currentTarget)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && finish(currentTarget)}
    />
  )
}

/** The inputs of a `Narrowing`, which lives in the address so that it can be shared. */
export function HistoryFilters(): ReactNode {
  const t = useTexts()
  const [params, setParams] = useAddress()
  const { since, until } = narrowingIn(params)
  const name = (key: string) => ({
    value: params.get(key) ?? '',
    onDone: (text: string) => setParams({ [key]: text || null }),
  })
  // A change at 02:09:40 is shown as of 02:09, so the last minute counts whole.
  const time = (key: string, value: Date | undefined, extra = 0) => ({
    type: 'datetime-local',
    value: value ? localTimeText(value.getTime()) : '',
    onDone: (text: string) =>
      setParams({ [key]: text ? new Date(Date.parse(text) + extra).toJSON() : null }),
  })
  return (
    <Group role="search" align="flex-start" gap="sm">
      <Field label={t.variable} placeholder="PS*.WELL.LEVEL" {...name('variable')} />
      <Field label={t.author} {...name('author')} />
      <Field label={t.since} {...time('from', since)} />
      <Field
        label={t.until}
        error={since && until && until < since && t.endBeforeStart}
        {...time('to', until, 59_999)}
      />
    </Group>
  )
}
