import type { Admin } from '@velin/sdk'
import { defineCommand } from '../../framework/command.ts'
import { requireChanges, saveEdit, versionOption } from '../../framework/edits.ts'
import { adminOrSelfArgument, findAdmin } from './accounts.ts'

export default defineCommand({
  summary: "Change your own, or another admin's, name, e-mail or telephone",
  arguments: adminOrSelfArgument,
  options: {
    name: { value: 'NAME', description: 'The full name' },
    email: { value: 'EMAIL', description: 'The e-mail address' },
    phone: { value: 'NUMBER', description: 'The telephone number' },
    ...versionOption,
  },
  json: true,
  examples: ['velin admin edit --email me@example.com'],
  async run(context, { admin, name, email, phone, ifVersion }) {
    const changes = requireChanges({ name, email, telNumber: phone })
    const { admins } = context.client
    const { id, username } = await findAdmin(context, admin)
    const read = (): Promise<Admin> => admins.get({ id, withVersion: true })
    await saveEdit(context, {
      current: await read(),
      changes,
      ifVersion,
      save: (edited) => admins.edit(edited),
      read,
      message: `Changed the admin ${username}.`,
    })
  },
})
