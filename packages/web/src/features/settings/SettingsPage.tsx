import { SimpleGrid, TextInput } from '@mantine/core'
import { type Admin, validateProfile } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import { useSupports } from '../../app/api.ts'
import { client } from '../../app/client.ts'
import { readProfile, useProfile } from '../../app/profile.ts'
import { revokingOwnSignIn } from '../../app/session.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { EditForm, type Saved } from '../../ui/EditForm.tsx'
import { useForm } from '../../ui/form-state.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { Page } from '../../ui/Page.tsx'
import { PasswordChangeForm } from '../../ui/passwords.tsx'
import { Card, Section } from '../../ui/Section.tsx'
import { TokensSection } from './TokensSection.tsx'
import { useTexts } from './texts.ts'

function savedOf({
  name,
  email,
  telNumber,
  version,
}: Admin): Saved<Pick<Admin, 'name' | 'email' | 'telNumber'>> {
  return { values: { name, email, telNumber }, version }
}

function ProfileForm({ admin }: { admin: Admin }): ReactNode {
  const t = useTexts()
  const saved = savedOf(admin)
  const form = useForm(saved.values, validateProfile)
  return (
    <EditForm
      form={form}
      saved={saved}
      labels={t}
      submitLabel={useWords().save}
      reload={async () => savedOf(await readProfile(client))}
      onSave={async (values, version) => {
        await client.admins.edit({ id: admin.id, ...values, version })
        return t.saved
      }}
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <TextInput label={t.username} value={admin.username} readOnly variant="filled" />
        <TextInput label={t.name} required {...form.getInputProps('name')} />
        <TextInput label={t.email} required inputMode="email" {...form.getInputProps('email')} />
        <TextInput label={t.telNumber} type="tel" {...form.getInputProps('telNumber')} />
      </SimpleGrid>
    </EditForm>
  )
}

export default function SettingsPage(): ReactNode {
  const t = useTexts()
  const messages = useMessages()
  const navigate = useNavigate()
  const hasTokens = useSupports('tokens.list')
  return (
    <Page title={t.title} width="narrow">
      <Loaded query={useProfile()}>
        {(admin) => (
          <>
            <Card title={t.profile}>
              <ProfileForm admin={admin} />
            </Card>
            <Section name="password" title={messages.changePassword}>
              <PasswordChangeForm
                submitLabel={t.savePassword}
                change={(passwords) =>
                  revokingOwnSignIn('passwordChanged', () =>
                    client.admins.changePassword({ id: admin.id, ...passwords }),
                  )
                }
                signOut={() => navigate('/login')}
              />
            </Section>
            {hasTokens && <TokensSection />}
          </>
        )}
      </Loaded>
    </Page>
  )
}
