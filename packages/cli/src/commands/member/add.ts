import { assertValid, validateRightsLevel } from '@velin/sdk'
import { defineCommand } from '../../framework/command.ts'
import { UsageError } from '../../framework/exit.ts'
import { runSteps, type Step } from '../../framework/steps.ts'
import { accessOptions, adminMember, findMember, usernameArgument } from './members.ts'

export default defineCommand({
  summary: 'Give a user or an admin access to the project',
  description: 'The account must exist: see velin user add and velin admin add.',
  arguments: usernameArgument,
  options: { admin: { description: "The account is an admin's" }, ...accessOptions },
  json: true,
  examples: [
    "velin member add operator --level 2 --extra-conf 'BOILERS|PUMPS=P1'",
    'velin member add east-night --level 3 --selector district=East',
    'velin member add engineer --admin',
  ],
  async run(context, { username, admin, level, extraConf, selector }) {
    const { output } = context
    if (admin && (level !== undefined || extraConf !== undefined)) {
      throw new UsageError('An admin has no level and no extraConf.')
    }
    if (admin && selector !== undefined) throw new UsageError('An admin has no selector.')
    assertValid(validateRightsLevel({ level: level ?? 0 }))
    const { client } = await context.project()
    if (selector) await context.require('members.edit', 'keep a selector')
    if (admin) {
      const added = adminMember(await client.members.addAdmin({ username }))
      return output.done(`Added the admin ${username} to the project.`, added)
    }
    let member: { userId: number; version?: string } = { userId: 0 }
    const adding: Step = {
      label: `add ${username}, at level 0`,
      async run(options) {
        const { user, version, warnings } = await client.members.addUser(
          { username, extraConf, selector },
          options,
        )
        member = { userId: user.id, version }
        for (const warning of warnings) output.warn(warning)
      },
    }
    const raising: Step = {
      label: `set the level to ${level}`,
      run: (options) => client.members.setRights({ ...member, level: level ?? 0 }, options),
    }
    await runSteps(context, level ? [adding, raising] : [adding])
    const added = output.isJson && (await findMember(client, username, 'user'))
    await output.done(`Added the user ${username} to the project, at level ${level ?? 0}.`, added)
  },
})
