import { defineCommand } from '../../framework/command.ts'
import { adminColumns, adminOrSelfArgument, findAdmin } from './accounts.ts'

export default defineCommand({
  summary: 'Show an admin',
  arguments: adminOrSelfArgument,
  json: true,
  examples: ['velin admin show engineer'],
  async run(context, { admin }) {
    const { id } = await findAdmin(context, admin)
    const profile = await context.client.admins.get({ id, withVersion: true })
    await context.output.details(profile, adminColumns)
  },
})
