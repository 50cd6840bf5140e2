import { TextInput } from '@mantine/core'
import { IconUserMinus } from '@tabler/icons-react'
import { type Admin, validateMember } from '@velin/sdk'
import { isOnlyAdmin } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useProjectClient, useProjectQuery } from '../../app/api.ts'
import { useIsSuperAdmin } from '../../app/session.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { useDeletion } from '../../ui/deletion.ts'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { Section } from '../../ui/Section.tsx'
import { DataTable } from '../../ui/table/DataTable.tsx'
import { useTexts } from './texts.ts'

export function AdminsSection(): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const api = useProjectClient()
  const mayRemove = useIsSuperAdmin()
  const action = useAction()
  const askToDelete = useDeletion(action)
  const form = useForm({ username: '' }, validateMember)
  const query = useProjectQuery(['admins'], ({ members }, request) =>
    members.listAdmins({}, request),
  )

  async function add(values: { username: string }): Promise<string> {
    await api.members.addAdmin(values)
    form.reset()
    return messages.adminAdded
  }

  async function remove({ id, username }: Admin): Promise<void> {
    if (!mayRemove) {
      action.show({ tone: 'info', message: messages.contactSuperAdmin })
      return
    }
    const isAlone = await isOnlyAdmin(api, id).catch(() => query.data?.length === 1)
    await askToDelete({
      body: (
        <>
          {t.removeQuestion(username)}
          {isAlone && <Notice tone="warning">{t.onlyAdmin}</Notice>}
        </>
      ),
      confirmLabel: t.removeFromProject,
      work: () => api.members.removeAdmin({ adminId: id }),
    })
  }

  return (
    <Section name="admins" title={t.admins} count={query.data?.length}>
      <DataTable
        name="admins"
        label={t.admins}
        query={query}
        columns={[
          { key: 'name', header: t.name, value: ({ name }) => name },
          { key: 'username', header: t.adminName, value: ({ username }) => username },
          { key: 'email', header: words.email, value: ({ email }) => email },
        ]}
        rowKey={({ id }) => id}
        pageSize={5}
        actions={(admin) => (
          <IconButton
            icon={IconUserMinus}
            label={t.removeFromProject}
            danger
            onClick={() => remove(admin)}
          />
        )}
      />
      <Form inline form={form} action={action} submitLabel={t.addAdmin} onSubmit={add}>
        <TextInput label={t.username} w={240} {...form.getInputProps('username')} />
      </Form>
    </Section>
  )
}
