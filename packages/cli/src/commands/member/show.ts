import { defineCommand } from '../../framework/command.ts'
import { withDisplayNames } from './displays.ts'
import { findMember, memberColumns, usernameArgument } from './members.ts'

export default defineCommand({
  summary: "Show a member's access to the project",
  arguments: usernameArgument,
  json: true,
  examples: ['velin member show operator'],
  async run(context, { username }) {
    const { client } = await context.project()
    const member = await findMember(client, username)
    await context.output.details(
      member,
      await withDisplayNames(context, client, [member], memberColumns([member])),
    )
  },
})
