import { defineCommand } from '../../framework/command.ts'
import { UsageError } from '../../framework/exit.ts'
import { askNewPassword, readInputLines } from '../../framework/secrets.ts'

export default defineCommand({
  summary: 'Change your own password, which revokes all your tokens',
  options: {
    passwordStdin: { description: 'Read two lines from standard input: the old and the new one' },
  },
  examples: ['velin admin change-password'],
  async run(context, { passwordStdin }) {
    if (!passwordStdin && !context.isInteractive) {
      throw new UsageError('There is no terminal to ask on.', 'add --password-stdin')
    }
    const { id } = await context.me()
    const [oldPassword = '', newPassword = ''] = passwordStdin
      ? await readInputLines(context)
      : [await context.prompt('Old password:', { secret: true }), await askNewPassword(context)]
    await context.client.admins.changePassword({ id, oldPassword, newPassword })
    await context.output.done('Changed your password. Sign in again with: velin login')
  },
})
