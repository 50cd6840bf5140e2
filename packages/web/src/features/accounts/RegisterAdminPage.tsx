import { PasswordInput, SimpleGrid, Switch, TextInput } from '@mantine/core'
import { validateNewAdmin } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import { announce } from '../../app/Announcement.tsx'
import { client } from '../../app/client.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { Page } from '../../ui/Page.tsx'
import { Card } from '../../ui/Section.tsx'
import { AccountFields } from './AccountFields.tsx'
import { useTexts } from './texts.ts'

const blank = { username: '', name: '', email: '', telNumber: '', superAdmin: false, password: '' }

export default function RegisterAdminPage(): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const navigate = useNavigate()
  const form = useForm(blank, validateNewAdmin)
  const field = form.getInputProps

  async function register(values: typeof blank): Promise<void> {
    await client.admins.register(values)
    announce(t.adminRegistered(values.username))
    await navigate('/admin/admins')
  }

  return (
    <Page
      title={messages.registerAdmin}
      crumbs={[{ label: t.allAdmins, to: '/admin/admins' }]}
      width="narrow"
    >
      <Card>
        <Form guard form={form} submitLabel={messages.createAccount} onSubmit={register}>
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
            <AccountFields form={form} nameLabel={t.adminName} />
            <TextInput label={t.telNumber} type="tel" {...field('telNumber')} />
          </SimpleGrid>
          <Switch
            label={t.superRights}
            onLabel={t.on}
            offLabel={t.off}
            size="lg"
            my={4}
            styles={{ label: { fontSize: 'var(--mantine-font-size-sm)' } }}
            {...field('superAdmin', { type: 'checkbox' })}
          />
          <PasswordInput
            label={words.password}
            required
            autoComplete="new-password"
            {...field('password')}
          />
        </Form>
      </Card>
    </Page>
  )
}
