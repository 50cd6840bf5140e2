import { Code, Group } from '@mantine/core'
import { type ImportedUser, type UserImport, writeCsv } from '@velin/sdk'
import { type ReactNode, useMemo, useState } from 'react'
import { useTranslate } from '../../i18n/sentences.ts'
import { useWords } from '../../i18n/words.ts'
import { CsvButton, type CsvForm } from '../../live/CsvButton.tsx'
import { useAction } from '../../ui/action.ts'
import { LeaveGuard } from '../../ui/LeaveGuard.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { type Column, DataTable } from '../../ui/table/DataTable.tsx'
import { NoticeList, PlanView } from '../history/PlanView.tsx'
import { useImportTexts } from './import-texts.ts'

type Row = UserImport['users'][number] & { hasOwnPassword: boolean }

function MadePasswords({ rows }: { rows: Row[] }): ReactNode {
  const t = useImportTexts()
  const [isSaved, setSaved] = useState(false)

  const action = useAction()

  async function download({ european }: CsvForm): Promise<Response> {
    const lines = rows.map(({ username, password }) => [username, password])
    setSaved(true)
    return new Response(writeCsv([['username', 'password'], ...lines], european ? ';' : ','))
  }

  return (
    <Notice tone="warning">
      <Group justify="space-between" gap="xs">
        {t.keepPasswords}
        <CsvButton name="passwords" size="xs" label={t.savePasswords} {...{ download, action }} />
      </Group>
      <LeaveGuard when={!isSaved} />
    </Notice>
  )
}

interface ImportedUsersProps {
  users: ImportedUser[]
  result: UserImport
}

/** What an import does, or did, to the accounts and to the project's members. */
export function ImportedUsers({ users, result }: ImportedUsersProps): ReactNode {
  const t = useImportTexts()
  const words = useWords()
  const translate = useTranslate()
  const rows = useMemo(
    () => result.users.map((one, at) => ({ ...one, hasOwnPassword: !!users[at]?.password })),
    [result, users],
  )
  const made = rows.filter(({ password }) => password)

  function passwordOf({ isNew, password, hasOwnPassword }: Row): ReactNode {
    if (password) return <Code style={{ userSelect: 'all' }}>{password}</Code>
    if (!isNew) return t.unchanged
    return hasOwnPassword ? t.fromTable : t.toBeMade
  }

  const columns: Column<Row>[] = [
    { key: 'username', header: t.username, value: ({ username }) => username },
    { key: 'account', header: t.account, value: ({ isNew }) => (isNew ? t.isNew : t.exists) },
    { key: 'password', header: words.password, cell: passwordOf },
  ]
  return (
    <>
      {made.length > 0 && <MadePasswords rows={made} />}
      <NoticeList tone="warning" lines={result.warnings.map(translate)} />
      <DataTable
        name="imported"
        label={t.users}
        query={{ data: rows }}
        columns={columns}
        rowKey={({ username }) => username}
        pageSize={15}
        filterable={false}
      />
      {result.plan && <PlanView plan={result.plan} tense={result.applied ? 'done' : 'planned'} />}
    </>
  )
}
