import { IconEye, IconTrash } from '@tabler/icons-react'
import { type LogFile, logCodes, newestLogsFirst } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useServerQuery } from '../../app/api.ts'
import { client } from '../../app/client.ts'
import { useLanguage } from '../../i18n/language.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { formatSize } from '../../i18n/sizes.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { useAddress } from '../../ui/address.ts'
import { useDeletion } from '../../ui/deletion.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { Legend } from '../../ui/Legend.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { Page } from '../../ui/Page.tsx'
import { Card } from '../../ui/Section.tsx'
import { type Column, DataTable } from '../../ui/table/DataTable.tsx'
import { LogViewer } from './LogViewer.tsx'
import { useTexts } from './texts.ts'

export default function LogsPage(): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const language = useLanguage()
  const translate = useTranslate()
  const action = useAction()
  const askToDelete = useDeletion(action)
  const [params, setParams] = useAddress()
  const viewed = params.get('file')
  const query = useServerQuery(['logs'], async ({ logs }, request) =>
    newestLogsFirst(await logs.list({}, request)),
  )
  const columns: Column<LogFile>[] = [
    { key: 'name', header: words.name, value: ({ name }) => name, mono: true },
    {
      key: 'size',
      header: t.size,
      value: ({ size }) => size,
      cell: ({ size }) => size !== null && formatSize(size, language),
    },
    { key: 'modified', header: t.modified, value: ({ modified }) => modified },
  ]

  function view(file: string | null): void {
    setParams({ file, lines: null, grep: null, context: null, range: null, from: null, to: null })
    scrollTo(0, 0)
  }

  function remove(file: string): void {
    askToDelete({
      title: messages.confirmDeletingLog,
      body: file,
      confirmLabel: messages.deleteLogFile,
      async work() {
        await client.logs.remove({ file })
        if (file === viewed) view(null)
      },
    })
  }

  const legend = logCodes.map(({ code, name }): [number, string] => [code, translate(name)])

  return (
    <Page title={t.title} actions={<Legend entries={legend} note={t.codesNote} />}>
      {viewed && <LogViewer key={viewed} file={viewed} onClose={() => view(null)} />}
      <Card>
        <ActionAlert action={action} />
        <DataTable
          label={t.files}
          query={query}
          columns={columns}
          rowKey={({ name }) => name}
          pageSize={10}
          empty={t.empty}
          actions={({ name }) => (
            <>
              <IconButton icon={IconEye} label={t.view} onClick={() => view(name)} />
              <IconButton
                icon={IconTrash}
                label={words.delete}
                danger
                onClick={() => remove(name)}
              />
            </>
          )}
        />
      </Card>
    </Page>
  )
}
