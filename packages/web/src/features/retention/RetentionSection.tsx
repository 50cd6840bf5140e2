import { Text, TextInput } from '@mantine/core'
import type { Retention } from '@velin/sdk'
import {
  longestRetention,
  type RetentionEdit,
  type RetentionKey,
  retentionKeys,
  validateRetention,
} from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useProjectClient, useProjectQuery } from '../../app/api.ts'
import { useWords } from '../../i18n/words.ts'
import type { Done } from '../../ui/action.ts'
import { EditForm } from '../../ui/EditForm.tsx'
import { useForm } from '../../ui/form-state.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { Section } from '../../ui/Section.tsx'
import { usePlannedChange } from '../history/use-planned-change.tsx'
import { useTexts } from './texts.ts'

type Typed = Record<RetentionKey, string>

function typedOf({ trendDays, historyDays }: Retention): Typed {
  return { trendDays: String(trendDays ?? ''), historyDays: String(historyDays ?? '') }
}

/** Only digits count: `3.650` may mean ten years, and must not become three days. */
function daysOf(text: string): number | null {
  if (text.trim() === '') return null
  return /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN
}

function editOf({ trendDays, historyDays }: Typed): RetentionEdit {
  return { trendDays: daysOf(trendDays), historyDays: daysOf(historyDays) }
}

function RetentionForm({ retention }: { retention: Retention }): ReactNode {
  const t = useTexts()
  const words = useWords()
  const api = useProjectClient()
  const change = usePlannedChange()
  const form = useForm(typedOf(retention), (typed) => {
    const wrong = Object.keys(validateRetention(editOf(typed)))
    return Object.fromEntries(wrong.map((key) => [key, t.notDays(longestRetention)]))
  })

  async function save(typed: Typed): Promise<Done> {
    const outcome = await change({ title: t.question, confirmLabel: t.change }, (consent) =>
      api.retention.set({ ...editOf(typed), ...consent }),
    )
    return outcome ? t.saved : { tone: 'info', message: t.calledOff }
  }

  return (
    <EditForm
      inline
      form={form}
      saved={{ values: typedOf(retention) }}
      reload={async () => ({ values: typedOf(await api.retention.get()) })}
      labels={{ trendDays: t.trendDays, historyDays: t.historyDays }}
      submitLabel={words.save}
      onSave={save}
    >
      {retentionKeys.map((key) => (
        <TextInput
          key={key}
          w={260}
          inputMode="numeric"
          label={t[key]}
          placeholder={t.ofServer(retention.server[key])}
          {...form.getInputProps(key)}
        />
      ))}
    </EditForm>
  )
}

function StoredRetention(): ReactNode {
  const query = useProjectQuery(['retention'], (api, request) => api.retention.get({}, request))
  return <Loaded query={query}>{(retention) => <RetentionForm retention={retention} />}</Loaded>
}

/** How long the project keeps its recordings. */
export function RetentionSection(): ReactNode {
  const t = useTexts()
  return (
    <Section name="retention" title={t.title}>
      <Text c="dimmed">{t.intro}</Text>
      <StoredRetention />
    </Section>
  )
}
