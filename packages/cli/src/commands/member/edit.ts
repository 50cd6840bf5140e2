import { assertValid, type MemberEdit, type VelinClient } from '@velin/sdk'
import { validateAccess } from '@velin/sdk/internal'
import { sayResult, showPlan } from '../../changes/follow-change.ts'
import { planText } from '../../changes/plan-lines.ts'
import { excludeOption, namesOne } from '../../framework/choose.ts'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { requireChanges, saveEdit, versionOption } from '../../framework/edits.ts'
import { UsageError } from '../../framework/exit.ts'
import { plural } from '../../output/text.ts'
import { editInSteps } from './edit-in-steps.ts'
import { accessOptions, chooseUsers, findMember, type Member } from './members.ts'

type Changes = Pick<MemberEdit, 'level' | 'extraConf' | 'selector'>

async function editOne(
  context: Context,
  client: VelinClient,
  current: Member,
  { ifVersion, ...changes }: Changes & { ifVersion?: string },
): Promise<void> {
  const isOneField = changes.selector === undefined && Object.keys(changes).length === 1
  const isInSteps = isOneField || !(await client.supports('members.edit'))
  async function save({ id: userId, version }: Member): Promise<void> {
    if (isInSteps) return editInSteps(context, client, [{ ...current, version }], changes)
    const { plan } = await client.members.edit({ members: [{ userId, version, ...changes }] })
    // As with one field, what deserves a look is a note and not the command's data.
    context.output.writeNote(planText({ ...plan, differences: [] }, context.output.noteColors))
    for (const warning of plan.warnings) context.output.warn(warning)
  }
  const read = (): Promise<Member> => findMember(client, current.username, 'user')
  const message = `Changed the access of ${current.username}.`
  await saveEdit(context, { current, changes, ifVersion, save, read, message })
}

export default defineCommand({
  summary: 'Change the level, the extraConf or the selector of users',
  description: `A user sees a station only if both their extraConf and their selector allow it.
    Several users are changed as one revision.`,
  arguments: { username: { many: true, description: 'Usernames, in which * and ? match' } },
  options: {
    ...accessOptions,
    ...excludeOption,
    dryRun: { description: 'Show what would change, and change nothing' },
    ...versionOption,
  },
  json: true,
  examples: [
    'velin member edit operator --level 1',
    "velin member edit 'east-*' --exclude east-chief --selector district=East --dry-run",
    '# Every station and display again',
    "velin member edit operator --extra-conf '' --selector none",
  ],
  async run(context, { username: names, exclude, dryRun, ifVersion, ...access }) {
    const { output } = context
    const changes = requireChanges(access)
    assertValid(validateAccess(changes))
    const { client } = await context.project()
    if (changes.selector !== undefined) await context.require('members.edit', 'keep a selector')
    if (dryRun) await context.require('members.edit', 'plan a change of members')
    const users = await chooseUsers(client, { names, exclude })
    const only = namesOne({ names, exclude }, users, ({ username }) => username) && users[0]
    if (only && !dryRun) return editOne(context, client, only, { ...changes, ifVersion })
    if (ifVersion !== undefined) {
      throw new UsageError('--if-version goes with one username, and without --dry-run.')
    }
    if (!(await client.supports('members.edit'))) {
      await editInSteps(context, client, users, changes)
      const done = { applied: true, revision: null }
      return output.done(`Changed the access of ${plural(users.length, 'user')}.`, done)
    }
    const members = users.map(({ id }) => ({ userId: id, ...changes }))
    const outcome = await client.members.edit({ members, dryRun })
    const { plan, applied, revision } = outcome
    await showPlan(output, plan)
    if (output.isJson) await output.json({ applied, revision, ...plan })
    await sayResult(output, { ...outcome, type: 'outcome' })
  },
})
