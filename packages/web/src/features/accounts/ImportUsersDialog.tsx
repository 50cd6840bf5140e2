import { Button, Group, NativeSelect, Stack, Text } from '@mantine/core'
import {
  formatProblem,
  type ImportedUser,
  mayHaveBeenDone,
  messageOf,
  type Reading,
  readUserTable,
  type UserImport,
} from '@velin/sdk'
import { asksForMembership, warningsOf } from '@velin/sdk/internal'
import { type ReactNode, useRef, useState } from 'react'
import { client } from '../../app/client.ts'
import { useIsSuperAdmin } from '../../app/session.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { type Done, useAction } from '../../ui/action.ts'
import { Dialog, DialogCloseButton } from '../../ui/Dialog.tsx'
import { DropZone, readFiles } from '../../ui/DropZone.tsx'
import { LeaveGuard } from '../../ui/LeaveGuard.tsx'
import { ActionAlert, Notice } from '../../ui/Notice.tsx'
import { NoticeList } from '../history/PlanView.tsx'
import { useProjectList } from '../projects/project-list.ts'
import { ImportedUsers } from './ImportedUsers.tsx'
import { useImportTexts } from './import-texts.ts'

function ProjectChoice(props: { value?: number; onChange(id?: number): void }): ReactNode {
  const t = useImportTexts()
  const projects = useProjectList(useIsSuperAdmin() ? 'all' : 'mine').data ?? []
  const options = projects.map(({ id, name }) => ({ value: String(id), label: name }))
  return (
    <NativeSelect
      label={t.project}
      data={[{ value: '', label: t.chooseProject }, ...options]}
      value={props.value ?? ''}
      onChange={({ currentTarget }) => props.onChange(Number(currentTarget.value) || undefined)}
    />
  )
}

const countNew = ({ users }: UserImport): number => users.filter(({ isNew }) => isNew).length

export interface ImportUsersDialogProps {
  /** The project that they join. Without it, the dialog asks when the table needs one. */
  projectId?: number
  onClose(): void
}

/** Reads a table of users, shows what importing it would do, and imports it. */
export default function ImportUsersDialog(props: ImportUsersDialogProps): ReactNode {
  const t = useImportTexts()
  const translate = useTranslate()
  const action = useAction()
  const [reading, setReading] = useState<Reading<ImportedUser[]>>()
  const [projectId, setProjectId] = useState(props.projectId)
  const [result, setResult] = useState<UserImport>()
  const turns = useRef(0)
  const users = reading?.ok ? reading.value : []
  const hasWork = result && countNew(result) + (result.plan?.differences.length ?? 0) > 0

  /** Only the answer about the table and the project that are on screen may be shown. */
  function plan(read: () => Promise<typeof reading>, project: number | undefined): void {
    const turn = ++turns.current
    setResult(undefined)
    setProjectId(project)
    async function work(): Promise<void> {
      const table = await read()
      if (turn === turns.current) setReading(table)
      if (!table?.ok || (project === undefined && table.value.some(asksForMembership))) return
      const planned = await client.users.import({
        users: table.value,
        projectId: project,
        dryRun: true,
      })
      if (turn === turns.current) setResult(planned)
    }
    void action.run(work, { refresh: false })
  }

  async function readTable(files: File[]): Promise<typeof reading> {
    const [file] = await readFiles(files)
    return file && readUserTable(file)
  }

  async function store(): Promise<Done> {
    try {
      const done = await client.users.import({ users, projectId })
      setResult(done)
      return t.imported(countNew(done))
    } catch (error) {
      if (!mayHaveBeenDone(error)) throw error
      return { tone: 'error', message: messageOf(error), details: [t.noAnswer] }
    }
  }

  const problems = reading && !reading.ok ? reading.problems.map(formatProblem) : []
  return (
    <Dialog title={t.title} size={760} onClose={props.onClose}>
      <Stack gap="sm">
        {!result?.applied && (
          <>
            <Text c="dimmed">{t.intro}</Text>
            <DropZone
              label={t.table}
              multiple={false}
              onFiles={(files) => plan(() => readTable(files), projectId)}
            />
            <NoticeList tone="error" title={t.faulty} lines={problems.map(translate)} />
            {reading && <NoticeList tone="warning" lines={warningsOf(reading).map(translate)} />}
            {props.projectId === undefined && users.some(asksForMembership) && (
              <ProjectChoice value={projectId} onChange={(id) => plan(async () => reading, id)} />
            )}
          </>
        )}
        <ActionAlert action={action} />
        {result && !result.applied && !hasWork && <Notice tone="info">{t.nothing}</Notice>}
        {result && <ImportedUsers users={users} result={result} />}
        <Group gap="xs">
          {hasWork && !result.applied && (
            <Button loading={action.pending} onClick={() => action.run(store)}>
              {t.import}
            </Button>
          )}
          <DialogCloseButton />
        </Group>
        <LeaveGuard when={action.pending && !!result} />
      </Stack>
    </Dialog>
  )
}
