import { Text } from '@mantine/core'
import { IconTrash } from '@tabler/icons-react'
import type { Token } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { useServerQuery } from '../../app/api.ts'
import { client } from '../../app/client.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { useDeletion } from '../../ui/deletion.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { NewSecret } from '../../ui/NewSecret.tsx'
import { Section } from '../../ui/Section.tsx'
import { type Column, DataTable } from '../../ui/table/DataTable.tsx'
import { type MadeToken, NewTokenForm } from './NewTokenForm.tsx'
import { useTokenTexts } from './token-texts.ts'

/** The signed-in admin's named tokens. */
export function TokensSection(): ReactNode {
  const t = useTokenTexts()
  const words = useWords()
  const action = useAction()
  const askToDelete = useDeletion(action)
  const [made, setMade] = useState<MadeToken>()
  const query = useServerQuery(['tokens'], ({ tokens }, request) => tokens.list({}, request))
  const projectOf = ({ projectId, projectName }: Token): string =>
    projectName ?? (projectId ? t.deletedProject(projectId) : t.allProjects)
  const columns: Column<Token>[] = [
    { key: 'name', header: words.name, value: ({ name }) => name },
    { key: 'rights', header: t.rights, value: ({ readOnly }) => (readOnly ? t.readOnly : t.full) },
    { key: 'project', header: t.project, value: projectOf },
    { key: 'expires', header: t.expires, value: ({ expires }) => expires },
  ]

  function revoke({ id, name }: Token): void {
    void askToDelete({
      title: t.revokeTitle,
      body: t.revokeQuestion(name),
      confirmLabel: t.revoke,
      done: t.revoked,
      async work() {
        await client.tokens.remove({ id })
        if (made?.id === id) setMade(undefined)
      },
    })
  }

  return (
    <Section name="tokens" title={t.title} count={query.data?.length}>
      <Text c="dimmed">{t.intro}</Text>
      <DataTable
        name="tokens"
        label={t.title}
        query={query}
        columns={columns}
        rowKey={({ id }) => id}
        pageSize={10}
        filterable={false}
        empty={t.none}
        actions={(token) => (
          <IconButton icon={IconTrash} label={t.revoke} danger onClick={() => revoke(token)} />
        )}
      />
      <NewTokenForm action={action} onMade={setMade} />
      {made && (
        <NewSecret
          title={t.made(made.name)}
          hint={t.keepIt}
          secret={made.token}
          onClose={() => setMade(undefined)}
        />
      )}
    </Section>
  )
}
