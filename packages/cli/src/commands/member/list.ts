import { defineCommand } from '../../framework/command.ts'
import { listMembers, memberColumns } from './members.ts'

export default defineCommand({
  summary: "List the project's admins and users",
  aliases: ['ls'],
  json: true,
  examples: ['velin member list --project Boilers'],
  async run(context) {
    const { client } = await context.project()
    const members = await listMembers(client)
    await context.output.list(members, memberColumns(members), 'It has no members.')
  },
})
