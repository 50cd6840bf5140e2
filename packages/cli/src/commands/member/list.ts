import { defineCommand } from '../../framework/command.ts'
import { withDisplayNames } from './displays.ts'
import { listMembers, memberColumns } from './members.ts'

export default defineCommand({
  summary: "List the project's admins and users",
  aliases: ['ls'],
  json: true,
  examples: ['velin member list --project Boilers'],
  async run(context) {
    const { client } = await context.project()
    const members = await listMembers(client)
    const columns = await withDisplayNames(context, client, members, memberColumns(members))
    await context.output.list(members, columns, 'It has no members.')
  },
})
