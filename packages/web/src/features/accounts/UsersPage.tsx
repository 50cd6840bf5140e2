import { IconTrash, IconUserPlus } from '@tabler/icons-react'
import type { User } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useServerQuery } from '../../app/api.ts'
import { client } from '../../app/client.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { useDeletion } from '../../ui/deletion.ts'
import { Facts } from '../../ui/Facts.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { LinkButton } from '../../ui/LinkButton.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { Page } from '../../ui/Page.tsx'
import { Card } from '../../ui/Section.tsx'
import { type Column, DataTable, pageSizes } from '../../ui/table/DataTable.tsx'
import { ImportUsersButton } from './ImportUsersButton.tsx'
import { ResetPasswordButton } from './ResetPasswordButton.tsx'
import { useTexts } from './texts.ts'

function UserDetails({ user }: { user: User }): ReactNode {
  const t = useTexts()
  return (
    <Facts
      facts={[
        [t.supervisor, user.supervisor],
        [t.address, user.address],
        [t.contact, user.contact],
        [t.telNumber, user.telNumber1],
        [t.telNumber2, user.telNumber2],
        [t.ico, user.ico],
        [t.dic, user.dic],
      ]}
    />
  )
}

/** The users whom the admin supervises, or all of them. */
export function UsersPage({ scope }: { scope: 'mine' | 'all' }): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const action = useAction()
  const askToDelete = useDeletion(action)
  const query = useServerQuery(['users', scope], ({ users }, request) =>
    scope === 'all' ? users.list({}, request) : users.listSupervised({}, request),
  )
  const columns: Column<User>[] = [
    { key: 'id', header: t.id, value: ({ id }) => id, width: 70 },
    { key: 'name', header: t.name, value: ({ name }) => name },
    { key: 'username', header: t.username, value: ({ username }) => username },
    { key: 'email', header: words.email, value: ({ email }) => email },
    scope === 'all'
      ? { key: 'supervisor', header: t.supervisor, value: ({ supervisor }) => supervisor }
      : { key: 'address', header: t.address, value: ({ address }) => address },
    { key: 'description', header: words.description, value: (user) => user.description },
  ]

  const buttons = ({ id, username }: User): ReactNode => (
    <>
      <ResetPasswordButton
        username={username}
        action={action}
        reset={(newPassword) => client.users.resetPassword({ id, newPassword })}
      />
      <IconButton
        icon={IconTrash}
        label={words.delete}
        danger
        onClick={() =>
          askToDelete({
            body: t.deleteQuestion(username),
            confirmLabel: t.deleteUser,
            work: () => client.users.remove({ id }),
          })
        }
      />
    </>
  )

  return (
    <Page
      title={scope === 'all' ? t.allUsers : t.myUsers}
      actions={
        <>
          <ImportUsersButton />
          <LinkButton to="/admin/userregister" icon={IconUserPlus}>
            {messages.registerUser}
          </LinkButton>
        </>
      }
    >
      <Card>
        <ActionAlert action={action} />
        <DataTable
          label={t.users}
          query={query}
          columns={columns}
          rowKey={({ id }) => id}
          pageSize={15}
          pageSizes={pageSizes}
          empty={t.noUsers}
          details={(user) => <UserDetails user={user} />}
          actions={buttons}
        />
      </Card>
    </Page>
  )
}
