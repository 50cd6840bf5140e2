import type { AuditEntry } from '@velin/sdk'
import { aboutAuditActions, aboutAuditDetails } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { client } from '../../app/client.ts'
import { Needs } from '../../app/Needs.tsx'
import { useLanguage } from '../../i18n/language.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { defineTexts } from '../../i18n/texts.ts'
import { useTimeColumn } from '../../live/cells.tsx'
import { LoadOlder } from '../../ui/LoadOlder.tsx'
import { Page } from '../../ui/Page.tsx'
import { Card } from '../../ui/Section.tsx'
import { type Column, DataTable } from '../../ui/table/DataTable.tsx'
import { usePages } from '../../ui/use-pages.ts'
import { useSearch } from '../../ui/use-search.ts'

const useTexts = defineTexts({
  en: {
    title: 'Audit trail',
    intro: 'Sign-ins, and changes to accounts and rights, on the whole server.',
    actor: 'Who',
    withToken: (actor: string, token: string) => `${actor}, token ${token}`,
    action: 'Action',
    subject: 'Subject',
    detail: 'Detail',
    address: 'From',
  },
  cs: {
    title: 'Auditní záznam',
    intro: 'Přihlášení a změny účtů a oprávnění na celém serveru.',
    actor: 'Kdo',
    withToken: (actor, token) => `${actor}, token ${token}`,
    action: 'Událost',
    subject: 'Předmět',
    detail: 'Podrobnosti',
    address: 'Odkud',
  },
})

/** The server searches the English, so it is told what these whole texts are shown as. */
const shownInCzech = Object.fromEntries(
  Object.values({ ...aboutAuditActions, ...aboutAuditDetails })
    .filter(({ en }) => !en.includes('{'))
    .map(({ en, cs }) => [en, cs]),
)

function AuditTable(): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const search = useSearch(useLanguage() === 'cs' ? shownInCzech : {})
  const pages = usePages(['audit', search], (page, request) =>
    client.audit.list({ ...page, ...search }, request),
  )
  const columns: Column<AuditEntry>[] = [
    useTimeColumn(),
    {
      key: 'actor',
      header: t.actor,
      value: ({ actor, token }) => (token ? t.withToken(actor, token) : actor),
    },
    { key: 'action', header: t.action, value: ({ action }) => translate(action) },
    { key: 'subject', header: t.subject, value: ({ subject }) => subject },
    { key: 'detail', header: t.detail, value: ({ detail }) => translate(detail) },
    { key: 'address', header: t.address, value: ({ address }) => address, mono: true },
  ]
  return (
    <Card>
      <DataTable
        label={t.title}
        query={pages}
        filteredByServer
        columns={columns}
        rowKey={({ id }) => id}
        pageSize={25}
      />
      <LoadOlder pages={pages} />
    </Card>
  )
}

export default function AuditPage(): ReactNode {
  const t = useTexts()
  return (
    <Page title={t.title} description={t.intro}>
      <Needs feature="audit.list">
        <AuditTable />
      </Needs>
    </Page>
  )
}
