import { Badge } from '@mantine/core'
import { IconShieldDown, IconShieldUp, IconTrash, IconUserPlus } from '@tabler/icons-react'
import { type Admin, messageOf } from '@velin/sdk'
import { projectsWithOnlyAdmin } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import { announce } from '../../app/Announcement.tsx'
import { useServerQuery } from '../../app/api.ts'
import { client } from '../../app/client.ts'
import { expireSession, revokingOwnSignIn, useAdmin } from '../../app/session.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { useConfirm } from '../../ui/confirm.tsx'
import { useDeletion } from '../../ui/deletion.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { LinkButton } from '../../ui/LinkButton.tsx'
import { ActionAlert, Notice } from '../../ui/Notice.tsx'
import { Page } from '../../ui/Page.tsx'
import { Card } from '../../ui/Section.tsx'
import { type Column, DataTable, pageSizes } from '../../ui/table/DataTable.tsx'
import { ResetPasswordButton } from './ResetPasswordButton.tsx'
import { useTexts } from './texts.ts'

function useColumns(): Column<Admin>[] {
  const t = useTexts()
  const words = useWords()
  const roleOf = ({ superAdmin }: Admin): string => (superAdmin ? t.superAdmin : t.admin)
  return [
    { key: 'id', header: t.id, value: ({ id }) => id, width: 70 },
    { key: 'name', header: t.name, value: ({ name }) => name },
    { key: 'username', header: t.adminName, value: ({ username }) => username },
    { key: 'email', header: words.email, value: ({ email }) => email },
    { key: 'tel', header: t.telNumber, value: ({ telNumber }) => telNumber },
    {
      key: 'role',
      header: t.role,
      value: roleOf,
      cell: (admin) => <Badge color={admin.superAdmin ? 'accent' : 'gray'}>{roleOf(admin)}</Badge>,
    },
  ]
}

export default function AdminsPage(): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const navigate = useNavigate()
  const ownId = useAdmin()?.id
  const action = useAction()
  const confirm = useConfirm()
  const askToDelete = useDeletion(action)
  const query = useServerQuery(['admins'], ({ admins }, request) => admins.list({}, request))

  async function toggleRights({ id, username, superAdmin }: Admin): Promise<void> {
    const confirmed = await confirm({
      title: t.superRights,
      body: superAdmin ? t.demoteQuestion(username) : t.promoteQuestion(username),
      confirmLabel: superAdmin ? t.demote : t.promote,
    })
    if (!confirmed) return
    await action.run(async () => {
      // The call toggles, so it would undo the same change made elsewhere since the list was read.
      const present = await client.admins.get({ id })
      if (present.superAdmin === superAdmin) await client.admins.toggleSuperAdmin({ id })
      if (id === ownId) {
        announce(messages.rightsChanged)
        await navigate('/projects')
      }
      return messages.rightsChanged
    })
  }

  async function resetPassword(id: number, newPassword: string): Promise<void> {
    const reset = (): Promise<void> => client.admins.resetPassword({ id, newPassword })
    if (id !== ownId) return reset()
    await revokingOwnSignIn('passwordReset', reset)
    expireSession()
  }

  async function remove({ id, username }: Admin): Promise<void> {
    const orphans = await projectsWithOnlyAdmin(client, id).catch((error) =>
      action.show({ tone: 'info', message: messageOf(error) }),
    )
    if (!orphans) return
    const names = orphans.map(({ name }) => name).join(', ')
    await askToDelete({
      body: (
        <>
          {t.deleteQuestion(username)}
          {orphans.length > 0 && <Notice tone="warning">{t.onlyAdminOf(names)}</Notice>}
        </>
      ),
      confirmLabel: t.deleteAdmin,
      work: () => client.admins.remove({ id }),
    })
  }

  const buttons = (admin: Admin): ReactNode => (
    <>
      <IconButton
        icon={admin.superAdmin ? IconShieldDown : IconShieldUp}
        label={admin.superAdmin ? t.demote : t.promote}
        onClick={() => toggleRights(admin)}
      />
      <ResetPasswordButton
        username={admin.username}
        action={action}
        reset={(newPassword) => resetPassword(admin.id, newPassword)}
      />
      <IconButton
        icon={IconTrash}
        label={words.delete}
        danger
        disabled={admin.id === ownId}
        onClick={() => remove(admin)}
      />
    </>
  )

  return (
    <Page
      title={t.allAdmins}
      actions={
        <LinkButton to="/admin/adminregister" icon={IconUserPlus}>
          {messages.registerAdmin}
        </LinkButton>
      }
    >
      <Card>
        <ActionAlert action={action} />
        <DataTable
          label={t.admins}
          query={query}
          columns={useColumns()}
          rowKey={({ id }) => id}
          pageSize={15}
          pageSizes={pageSizes}
          actions={buttons}
        />
      </Card>
    </Page>
  )
}
