import { Button, PasswordInput, Text } from '@mantine/core'
import { signIn, validateLogin } from '@velin/sdk'
import { type ReactNode, useEffect } from 'react'
import { useBlocker } from 'react-router-dom'
import { useWords } from '../i18n/words.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { Form } from '../ui/Form.tsx'
import { useForm } from '../ui/form-state.ts'
import { client } from './client.ts'
import { currentAdmin, logOut, startSession } from './session.ts'
import { useTexts } from './texts.ts'

/** Hides a page with unsaved work until its admin has signed in again, or given the work up. */
export function SignInAgain(): ReactNode {
  const t = useTexts()
  const words = useWords()
  const username = currentAdmin()?.adminname ?? ''
  const form = useForm({ username, password: '' }, validateLogin)
  // Back would drop the work, and open a page that nobody is signed in to see.
  const blocker = useBlocker(true)
  useEffect(() => blocker.reset?.(), [blocker])
  const giveUp = (
    <Button variant="default" onClick={logOut}>
      {t.discardAndLogout}
    </Button>
  )
  return (
    <Dialog
      title={t.signInEnded}
      zIndex={400}
      withCloseButton={false}
      onClose={() => undefined}
      overlayProps={{ color: 'var(--velin-page)', backgroundOpacity: 1 }}
    >
      <Form
        form={form}
        submitLabel={t.carryOn}
        buttons={giveUp}
        onSubmit={async (login) => startSession(await signIn(client, login))}
      >
        <Text>{t.workIsKept(username)}</Text>
        <PasswordInput
          label={words.password}
          autoComplete="current-password"
          data-autofocus
          {...form.getInputProps('password')}
        />
      </Form>
    </Dialog>
  )
}
