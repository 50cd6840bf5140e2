import { text } from 'node:stream/consumers'
import { assertValid, validatePasswordReset } from '@velin/sdk'
import { randomPassword } from '@velin/sdk/internal'
import type { OptionValues } from './command.ts'
import type { Context } from './context.ts'
import { UsageError } from './exit.ts'

/** The lines of standard input. Spaces are kept, since a password may have them. */
export async function readInputLines({ io }: Context): Promise<string[]> {
  return (await text(io.stdin)).split(/\r?\n/)
}

/** The ways to give a new password. It is never a flag's value, which `ps` would show. */
export const newPasswordOptions = {
  passwordStdin: { description: 'Read the password from standard input' },
  generatePassword: { description: 'Make a random password, and print it once' },
}

export interface NewPassword {
  password: string
  /** Says what was done, and prints the password if nobody knows it yet. */
  report(message: string, account?: object): Promise<void>
}

/** Asks for a new password twice. */
export async function askNewPassword(context: Context): Promise<string> {
  const newPassword = await context.prompt('New password:', { secret: true })
  const confirmation = await context.prompt('New password again:', { secret: true })
  assertValid(validatePasswordReset({ newPassword, confirmation }))
  return newPassword
}

export async function readNewPassword(
  context: Context,
  { passwordStdin, generatePassword }: OptionValues<typeof newPasswordOptions>,
): Promise<NewPassword> {
  const { output } = context
  if (passwordStdin && generatePassword) {
    throw new UsageError('Give --password-stdin or --generate-password, not both.')
  }
  if (generatePassword) {
    const password = randomPassword()
    return {
      password,
      async report(message, account) {
        await output.done(`${message} The password is shown only now.`, { ...account, password })
        if (!output.isJson) await output.line(password)
      },
    }
  }
  if (!passwordStdin && !context.isInteractive) {
    throw new UsageError(
      'There is no terminal to ask for a password on.',
      'add --password-stdin or --generate-password',
    )
  }
  const [password = ''] = passwordStdin
    ? await readInputLines(context)
    : [await askNewPassword(context)]
  return { password, report: (message, account) => output.done(message, account ?? {}) }
}
