import { isOnlyAdmin } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import { findMember, usernameArgument } from './members.ts'

export default defineCommand({
  summary: "Take away a member's access to the project",
  description: 'The account stays. Only a super admin may remove an admin.',
  aliases: ['rm'],
  arguments: usernameArgument,
  options: { admin: { description: 'The admin, when a user has the same username' } },
  confirms: true,
  examples: ['velin member remove operator'],
  async run(context, input) {
    const { client } = await context.project()
    const member = await findMember(client, input.username, input.admin ? 'admin' : undefined)
    const { id, role, username } = member
    if (role === 'admin' && (await isOnlyAdmin(client, id))) {
      context.output.warn(
        `${username} is the only admin of the project. Without one, only super admins manage it.`,
      )
    }
    await context.confirm(`Remove the ${role} ${username} from the project?`)
    if (role === 'admin') await client.members.removeAdmin({ adminId: id })
    else await client.members.removeUser({ userId: id })
    await context.output.done(`Removed the ${role} ${username} from the project.`)
  },
})
