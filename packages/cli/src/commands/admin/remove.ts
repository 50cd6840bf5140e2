import { projectsWithOnlyAdmin } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import { adminArgument, findAdmin } from './accounts.ts'

export default defineCommand({
  summary: "Delete an admin's account",
  description: 'You become the supervisor of their users.',
  aliases: ['rm', 'delete'],
  arguments: adminArgument,
  confirms: true,
  examples: ['velin admin remove engineer'],
  async run(context, input) {
    const { id, username } = await findAdmin(context, input.admin)
    for (const { name } of await projectsWithOnlyAdmin(context.client, id)) {
      context.output.warn(
        `${username} is the only admin of "${name}". Without one, only super admins manage it.`,
      )
    }
    await context.confirm(`Delete the admin ${username}?`)
    await context.client.admins.remove({ id })
    await context.output.done(`Deleted the admin ${username}.`)
  },
})
