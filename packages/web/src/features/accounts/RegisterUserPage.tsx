import { PasswordInput, SimpleGrid, TextInput } from '@mantine/core'
import { validateNewUser } from '@velin/sdk'
import type { ReactNode } from 'react'
import { announce } from '../../app/Announcement.tsx'
import { client } from '../../app/client.ts'
import { useGoBack } from '../../app/go-back.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { Page } from '../../ui/Page.tsx'
import { Card } from '../../ui/Section.tsx'
import { AccountFields } from './AccountFields.tsx'
import { useTexts } from './texts.ts'

const blank = {
  username: '',
  name: '',
  email: '',
  address: '',
  contact: '',
  description: '',
  telNumber1: '',
  telNumber2: '',
  ico: '',
  dic: '',
  password: '',
}

export default function RegisterUserPage(): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const goBack = useGoBack('/users')
  const form = useForm(blank, validateNewUser)
  const field = form.getInputProps

  async function register(values: typeof blank): Promise<void> {
    await client.users.register(values)
    announce(t.userRegistered(values.username))
    goBack()
  }

  return (
    <Page
      title={messages.registerUser}
      crumbs={[{ label: t.myUsers, to: '/users' }]}
      width="narrow"
    >
      <Card>
        <Form guard form={form} submitLabel={messages.createAccount} onSubmit={register}>
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
            <AccountFields form={form} nameLabel={t.username} />
            <TextInput label={t.address} {...field('address')} />
            <TextInput label={t.contact} {...field('contact')} />
            <TextInput label={words.description} {...field('description')} />
            <TextInput label={t.telNumber} type="tel" {...field('telNumber1')} />
            <TextInput label={t.telNumber2} type="tel" {...field('telNumber2')} />
            <TextInput label={t.ico} {...field('ico')} />
            <TextInput label={t.dic} {...field('dic')} />
            <PasswordInput
              label={words.password}
              required
              autoComplete="new-password"
              {...field('password')}
            />
          </SimpleGrid>
        </Form>
      </Card>
    </Page>
  )
}
