import { Button, Group, Stack, Text, Title } from '@mantine/core'
import { signIn, validateLogin } from '@velin/sdk'
import { type ReactNode, useEffect } from 'react'
import { matchRoutes, useNavigate, useSearchParams } from 'react-router-dom'
import { client } from '../../app/client.ts'
import { Footer } from '../../app/Footer.tsx'
import { pageRoutes } from '../../app/registry.ts'
import { type Ending, endSession, logOut, startSession, useEnding } from '../../app/session.ts'
import { useSite } from '../../app/site.ts'
import { useMessages } from '../../i18n/messages.ts'
import { Brand } from '../../ui/Brand.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { Notice } from '../../ui/Notice.tsx'
import { Preferences } from '../../ui/Preferences.tsx'
import { SignInFields } from '../../ui/SignInFields.tsx'
import { useTitle } from '../../ui/title.ts'
import classes from './LoginPage.module.css'
import { useTexts } from './texts.ts'

/** Where to go once signed in: the wanted page if it is one of the console's, or else the root. */
function destination(returnUrl: string | null): string {
  const pages = pageRoutes.filter(({ access }) => access !== 'public').map(({ path }) => ({ path }))
  return returnUrl && /^\/\w/.test(returnUrl) && matchRoutes(pages, returnUrl) ? returnUrl : '/'
}

function RunnerPanel(): ReactNode {
  const t = useTexts()
  const { runnerUrl } = useSite()
  return (
    <Stack className={classes.runner} gap="xs">
      <svg viewBox="0 0 400 150" fill="none" strokeLinejoin="round" aria-hidden="true">
        <path d="M0 20h400M0 55h400M0 90h400M0 125h400" stroke="#fff" opacity=".08" />
        <path d="M0 120h70V98h90v14h80V84h90v18h70" stroke="#fff" strokeWidth="1.5" opacity=".3" />
        <path
          d="M0 88C30 88 40 60 70 62s36 22 66 14 34-46 66-42 34 30 62 26 40-26 76-24"
          stroke="#7cc7f2"
          strokeWidth="2.5"
        />
        <circle cx="340" cy="36" r="11" fill="#7cc7f2" opacity=".25" />
        <circle cx="340" cy="36" r="4.5" fill="#fff" />
      </svg>
      <Title order={2} fz="xl" mt="md">
        {t.runnerTitle}
      </Title>
      <Text>{t.runnerBody}</Text>
      {runnerUrl ? (
        <Button
          component="a"
          href={runnerUrl}
          variant="white"
          mt="xs"
          style={{ alignSelf: 'start' }}
        >
          {t.openRunner}
        </Button>
      ) : (
        <Text>{t.noRunner}</Text>
      )}
    </Stack>
  )
}

function EndingNotice({ ending }: { ending: Ending }): ReactNode {
  const t = useTexts()
  const messages = useMessages()
  if (ending === 'expired') return <Notice tone="info">{t.expired}</Notice>
  return (
    <Notice tone="success" title={messages[ending]}>
      {t.useNewPassword}
    </Notice>
  )
}

export default function LoginPage(): ReactNode {
  const t = useTexts()
  const navigate = useNavigate()
  const [params] = useSearchParams()
  const form = useForm({ username: '', password: '' }, validateLogin)
  const ending = useEnding()
  const returnUrl = params.get('returnUrl')
  // Logout leads to the bare address. One with a returnUrl may be a reload of a forgotten tab.
  useEffect(returnUrl === null ? logOut : endSession, [])
  useTitle(t.login)

  async function login(values: typeof form.values): Promise<void> {
    startSession(await signIn(client, values))
    await navigate(destination(returnUrl), { replace: true })
  }

  return (
    <div className={classes.page}>
      <Group component="header" justify="flex-end" p="sm">
        <Preferences />
      </Group>
      <main className={classes.card}>
        <Stack gap="md">
          <Brand site="Designer" />
          <div>
            <Title order={1} mt="md">
              {t.login}
            </Title>
            <Text c="dimmed">{t.intro}</Text>
          </div>
          {ending && <EndingNotice ending={ending} />}
          <Form form={form} submitLabel={t.login} onSubmit={login}>
            <SignInFields form={form} nameLabel={t.adminName} />
          </Form>
        </Stack>
        <RunnerPanel />
      </main>
      <Footer />
    </div>
  )
}
