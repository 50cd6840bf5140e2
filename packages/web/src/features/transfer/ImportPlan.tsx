import { Button, Checkbox, Group, Progress, Select, Stack, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import {
  applyFolder,
  type ChangeProgress,
  formatProblem,
  InvalidFilesError,
  messageOf,
  outcomeOf,
  type Plan,
} from '@velin/sdk'
import { aboutEnvironments, environmentsIn } from '@velin/sdk/internal'
import { type ReactNode, useState } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { Spinner } from '../../ui/Loaded.tsx'
import { ActionAlert, Notice } from '../../ui/Notice.tsx'
import { Card } from '../../ui/Section.tsx'
import { NoticeList, PlanView } from '../history/PlanView.tsx'
import type { ChosenFolder } from './chosen-folder.ts'
import { useTexts } from './texts.ts'

function Refusal({ error }: { error: unknown }): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  if (!(error instanceof InvalidFilesError)) {
    return <Notice tone="error">{translate(messageOf(error))}</Notice>
  }
  const lines = error.problems.map(formatProblem).map(translate)
  return <NoticeList tone="error" title={t.problems(lines.length)} lines={lines} />
}

interface ImportPlanProps {
  folder: ChosenFolder
  onApplied(revision: number): void
  onCancel(): void
}

/** The plan of a folder, made again whenever an option changes, and the button that applies it. */
export function ImportPlan({ folder, onApplied, onCancel }: ImportPlanProps): ReactNode {
  const t = useTexts()
  const words = useWords()
  const api = useProjectClient()
  const action = useAction()
  const environments = environmentsIn(folder.files)
  const [flags, setFlags] = useState({ prune: false, overwrite: false })
  const [env, setEnv] = useState<string>()
  const options = { ...flags, env, remember: true }
  const [force, setForce] = useState(false)
  const [progress, setProgress] = useState<ChangeProgress>()
  // It must not change under the admin's eyes. If it goes out of date, the server says so.
  const query = useQuery({
    queryKey: ['plan', folder.id, options],
    queryFn: ({ signal }) =>
      outcomeOf(
        applyFolder(api, folder.files, { ...options, dryRun: true, pictures: true, signal }),
      ),
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  })
  // Only this refusal tells which environment the project is, and no other could be applied here.
  const refusal = query.error && messageOf(query.error)
  const own = environments.find((name) => refusal === aboutEnvironments.none({ own: name }))
  if (own && env === undefined) setEnv(own)
  const plan = query.error ? undefined : query.data?.plan

  async function apply({ fingerprint }: Plan): Promise<void> {
    const succeeded = await action.run(async () => {
      const events = applyFolder(api, folder.files, {
        ...options,
        force,
        expect: fingerprint,
      })
      const { revision } = await outcomeOf(events, setProgress)
      onApplied(revision ?? 0)
    })
    setProgress(undefined)
    if (succeeded) return
    setForce(false)
    await query.refetch()
  }

  const checkbox = (name: keyof typeof flags): ReactNode => (
    <Checkbox
      label={t[name]}
      checked={flags[name]}
      disabled={action.pending}
      onChange={({ currentTarget }) => setFlags({ ...flags, [name]: currentTarget.checked })}
    />
  )
  const hasConflicts = Boolean(plan?.conflicts.length)
  return (
    <Card title={t.plan(folder.name)}>
      <Stack gap="xs">
        {environments.length > 0 && (
          <Select
            label={t.environment}
            placeholder={t.noEnvironment}
            data={environments}
            value={env ?? null}
            maw={280}
            disabled={action.pending}
            onChange={(name) => setEnv(name ?? undefined)}
          />
        )}
        {checkbox('prune')}
        {checkbox('overwrite')}
      </Stack>
      {query.isPending && <Spinner />}
      {query.error && <Refusal error={query.error} />}
      {plan?.differences.length === 0 && (
        <Notice tone={plan.kept.length > 0 ? 'warning' : 'success'}>
          {plan.kept.length > 0 ? t.onlyKept : t.nothingToDo}
        </Notice>
      )}
      {plan && <PlanView plan={plan} />}
      {hasConflicts && (
        <Checkbox
          label={t.force}
          checked={force}
          onChange={({ currentTarget }) => setForce(currentTarget.checked)}
        />
      )}
      <ActionAlert action={action} />
      {progress && (
        <Progress aria-label={t.import} value={(100 * progress.done) / progress.total} />
      )}
      <Group gap="xs">
        {plan && plan.differences.length > 0 && (
          <Button
            loading={action.pending || query.isFetching}
            disabled={hasConflicts && !force}
            onClick={() => apply(plan)}
          >
            {t.apply(plan.differences.length)}
          </Button>
        )}
        <Button variant="default" disabled={action.pending} onClick={onCancel}>
          {words.cancel}
        </Button>
        {plan && (
          <Text size="xs" c="dimmed">
            {t.unchanged(plan.unchanged.length)}
          </Text>
        )}
      </Group>
    </Card>
  )
}
