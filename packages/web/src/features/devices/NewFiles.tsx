import { Button, Checkbox, Group, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import {
  type Device,
  type FilesPreview,
  messageOf,
  needsConfirmation,
  previewNewFiles,
  storeNewFiles,
} from '@velin/sdk'
import { protocolOf } from '@velin/sdk/internal'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { useProjectClient, useProjectId } from '../../app/api.ts'
import { projectQuery } from '../../app/client.ts'
import { variablesRead } from '../../app/reads.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { useAction } from '../../ui/action.ts'
import { useConfirm } from '../../ui/confirm.tsx'
import { ActionAlert, Notice } from '../../ui/Notice.tsx'
import { Differences } from '../history/Differences.tsx'
import { GraveConsequences } from '../history/PlanView.tsx'
import type { ImportTarget } from '../importer/TagImporter.tsx'
import { etalonChangeOf, FileChanges } from './FileChanges.tsx'
import { NewFilesPlan } from './NewFilesPlan.tsx'
import { useTexts } from './texts.ts'
import { useSource, VariableSource } from './VariableSource.tsx'

/** The device as an import needs it. Its variables are read only once a list is being imported. */
function useImportTarget({ id, shortname }: Device, enabled: boolean): ImportTarget {
  const { data: previous, error } = useQuery({
    ...projectQuery(useProjectId(), variablesRead(id)),
    // Without the settings, so that an edit of one does not start the import again.
    select: (rows) =>
      rows.map(({ variable, address }) => ({
        name: variable.slice(shortname.length + 1),
        address,
      })),
    enabled,
  })
  return { shortname, previous, error }
}

/** Shows the plan of a device's new files, and stores exactly that. */
export function NewFiles({ device }: { device: Device }): ReactNode {
  const t = useTexts()
  const messages = useMessages()
  const translate = useTranslate()
  const api = useProjectClient()
  const action = useAction()
  const confirm = useConfirm()
  const source = useSource(device)
  const target = useImportTarget(device, source.isImporting)
  const [options, setOptions] = useState({ compare: true, keep: true })
  const [result, setResult] = useState<FilesPreview>()

  const { check, files } = source.chosen
  const ready = check.state === 'ready' ? check : undefined
  const input = { id: device.id, files: ready?.files ?? [], ...options }
  // It must not change under the admin's eyes. If it goes out of date, the server says so.
  const query = useQuery({
    queryKey: ['file-preview', device.id, ready?.id, options],
    queryFn: ({ signal }) => previewNewFiles(api, input, { signal }),
    enabled: !!ready,
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  })
  const preview = query.error ? undefined : query.data
  const sendsDatagrams = protocolOf(device).hasEtalon

  const forgetLastUpload = useEffectEvent(() => {
    action.show(null)
    setResult(undefined)
  })
  useEffect(() => {
    if (files.length > 0) forgetLastUpload()
  }, [files])

  async function isAgreed({ plan, summary }: FilesPreview): Promise<boolean> {
    const ask = (title: string, body: ReactNode): Promise<boolean> =>
      confirm({ title, body, confirmLabel: t.upload })
    if (plan) return !needsConfirmation(plan) || ask(t.askUpload, <GraveConsequences plan={plan} />)
    const etalons = sendsDatagrams && device.lastMessage && etalonChangeOf(summary)
    return !etalons || ask(t.etalonChanges(...etalons), t.etalonAdvice)
  }

  async function upload(): Promise<void> {
    if (!ready) {
      const message = source.isImporting ? t.finishImport : messages.selectDeviceFiles
      return action.show({ tone: 'error', message })
    }
    // Nothing is stored unseen because its preview failed.
    if (preview === undefined) return void query.refetch()
    if (preview && !(await isAgreed(preview))) return
    const succeeded = await action.run(async () => {
      setResult({ summary: await storeNewFiles(api, input, preview), plan: preview?.plan })
      source.choose(false)
      return t.uploaded
    })
    if (!succeeded) await query.refetch()
  }

  return (
    <>
      <VariableSource source={source} target={target} />
      {(['compare', 'keep'] as const).map((option) => (
        <Checkbox
          key={option}
          label={t[option]}
          checked={options[option]}
          disabled={action.pending}
          onChange={(event) => setOptions({ ...options, [option]: event.currentTarget.checked })}
        />
      ))}
      {preview === null && <Text c="dimmed">{t.noPreview}</Text>}
      {query.error && <Notice tone="error">{translate(messageOf(query.error))}</Notice>}
      {preview && <NewFilesPlan preview={preview} sendsDatagrams={sendsDatagrams} />}
      <Group>
        <Button
          variant={ready ? 'filled' : 'default'}
          loading={action.pending || query.isFetching || check.state === 'checking'}
          onClick={upload}
        >
          {t.upload}
        </Button>
      </Group>
      <ActionAlert action={action} />
      {result && (
        <FileChanges title={t.result} summary={result.summary} sendsDatagrams={sendsDatagrams} />
      )}
      {result?.plan && <Differences differences={result.plan.differences} tense="done" />}
    </>
  )
}
