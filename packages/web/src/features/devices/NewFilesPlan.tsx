import { Stack, Text, Title } from '@mantine/core'
import type { FilesPreview } from '@velin/sdk'
import type { ReactNode } from 'react'
import { Notice } from '../../ui/Notice.tsx'
import { PlanView } from '../history/PlanView.tsx'
import { etalonChangeOf, FileChanges } from './FileChanges.tsx'
import { useTexts } from './texts.ts'

interface NewFilesPlanProps {
  preview: FilesPreview
  sendsDatagrams: boolean
}

/** What new files would change: the plan of any upload, or what an older server can tell. */
export function NewFilesPlan({ preview, sendsDatagrams }: NewFilesPlanProps): ReactNode {
  const t = useTexts()
  const { plan, summary } = preview
  if (!plan) {
    return (
      <>
        <FileChanges title={t.preview} summary={summary} sendsDatagrams={sendsDatagrams} />
        <Notice tone="warning">{t.noPlan}</Notice>
      </>
    )
  }
  return (
    <Stack component="section" aria-label={t.preview} gap="xs">
      <Title order={3}>{t.preview}</Title>
      {plan.differences.length === 0 && <Text c="dimmed">{t.nothingChanges}</Text>}
      <PlanView plan={plan} />
      {sendsDatagrams && etalonChangeOf(summary) && <Text c="dimmed">{t.etalonAdvice}</Text>}
    </Stack>
  )
}
