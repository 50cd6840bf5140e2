import { Button, Checkbox, Group, Progress, Stack, Text } from '@mantine/core'
import {
  formatProblem,
  InvalidFilesError,
  importTrends,
  isVelinError,
  type NamedFile,
  packSampleFile,
  type TrendImport,
  type TrendImportOptions,
  type TrendImportProgress,
} from '@velin/sdk'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { type Done, useAction } from '../../ui/action.ts'
import { Dialog, DialogCloseButton } from '../../ui/Dialog.tsx'
import { DropZone } from '../../ui/DropZone.tsx'
import { LeaveGuard } from '../../ui/LeaveGuard.tsx'
import { ActionAlert, Notice } from '../../ui/Notice.tsx'
import { NoticeList } from '../history/PlanView.tsx'
import { asksForField, useImportWords } from './field-hints.ts'
import { ImportReport } from './ImportReport.tsx'
import { ReadingFields } from './ReadingFields.tsx'
import { useTexts } from './texts.ts'

/** What is wrong with the file, or with how it is to be read. */
function problemsOf(error: unknown): string[] | undefined {
  if (error instanceof InvalidFilesError) return error.problems.map(formatProblem)
  return isVelinError(error, 'invalid') && asksForField(error.message) ? [error.message] : undefined
}

/** Reads a file of past samples, shows what importing it would do, and imports it. */
export default function ImportSamplesDialog(props: { title: string; onClose(): void }): ReactNode {
  const t = useTexts()
  const translate = useImportWords()
  const api = useProjectClient()
  const action = useAction()
  const [file, setFile] = useState<NamedFile>()
  const [options, setOptions] = useState<TrendImportOptions>({})
  const [report, setReport] = useState<TrendImport>()
  const [problems, setProblems] = useState<string[]>([])
  const [showsFields, setShowsFields] = useState(false)
  const [skips, setSkips] = useState(false)
  const [work, setWork] = useState<TrendImportProgress & { dryRun: boolean }>()
  const running = useRef<AbortController>(undefined)
  useEffect(() => () => running.current?.abort(), [])

  function send(read: () => Promise<NamedFile>, dryRun: boolean): void {
    running.current = new AbortController()
    const { signal } = running.current
    const onProgress = (progress: TrendImportProgress): void => setWork({ ...progress, dryRun })
    const as = options.as?.filter((line) => line.trim() !== '')
    // A check always skips, so that it can tell what the rest of the file would do.
    const terms = { ...options, as, dryRun, skipRefused: dryRun || skips, signal, onProgress }
    async function run(): Promise<Done> {
      try {
        const answer = await importTrends(api, await read(), terms)
        setReport(answer)
        if (answer.problems.some(({ message }) => asksForField(message))) setShowsFields(true)
        return answer.applied ? t.added(answer.added) : undefined
      } catch (error) {
        const lines = problemsOf(error)
        if (!lines) throw error
        setProblems(lines)
        if (lines.some(asksForField)) setShowsFields(true)
      } finally {
        setWork(undefined)
      }
    }
    setReport(undefined)
    setProblems([])
    setSkips(false)
    onProgress({ share: 0 })
    void action.run(run, { refresh: !dryRun })
  }

  async function pack(chosen: File): Promise<NamedFile> {
    setFile(undefined)
    const limits = (await api.capabilities())?.limits
    const packed = await packSampleFile(chosen.name, chosen.stream(), limits)
    setFile(packed)
    return packed
  }

  const plan = report?.applied ? undefined : report
  const label = work?.added === undefined ? t.checking : t.adding
  return (
    <Dialog title={props.title} size={860} onClose={props.onClose}>
      <Stack gap="sm">
        <Text c="dimmed">{t.intro}</Text>
        {!work && (
          <DropZone
            label={t.file}
            multiple={false}
            onFiles={([chosen]) => chosen && send(() => pack(chosen), true)}
          />
        )}
        <details
          open={showsFields}
          onToggle={({ currentTarget }) => setShowsFields(currentTarget.open)}
        >
          <summary style={{ cursor: 'pointer' }}>{t.howRead}</summary>
          <ReadingFields
            options={options}
            disabled={!!work}
            onChange={(changed) => {
              setOptions(changed)
              // What is added has to be what was shown.
              setReport(undefined)
            }}
          />
        </details>
        {file && <Text fw={600}>{file.name}</Text>}
        {work && (
          <Stack gap={4}>
            <Text role="status">{label}…</Text>
            <Progress aria-label={label} value={work.share * 100} />
          </Stack>
        )}
        <ActionAlert action={action} />
        <NoticeList tone="error" title={t.faulty} lines={problems.map(translate)} />
        {report && <ImportReport report={report} />}
        {plan?.added === 0 && <Notice tone="info">{t.nothing}</Notice>}
        {plan && plan.added > 0 && plan.refused > 0 && (
          <Checkbox
            label={t.skip}
            checked={skips}
            onChange={({ currentTarget }) => setSkips(currentTarget.checked)}
          />
        )}
        <Group gap="xs">
          {file && plan && plan.added > 0 && (
            <Button
              disabled={plan.refused > 0 && !skips}
              onClick={() => send(async () => file, false)}
            >
              {t.add(plan.added)}
            </Button>
          )}
          {file && !report && !work && (
            <Button onClick={() => send(async () => file, true)}>{t.checkAgain}</Button>
          )}
          {work && (
            <Button variant="default" onClick={() => running.current?.abort()}>
              {t.stop}
            </Button>
          )}
          <DialogCloseButton />
          {plan && plan.added > 0 && <Text c="dimmed">{t.final}</Text>}
        </Group>
        <LeaveGuard when={work?.dryRun === false} />
      </Stack>
    </Dialog>
  )
}
