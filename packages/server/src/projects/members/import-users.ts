import type { ImportedUser, UserImport } from '@velin/sdk'
import {
  aboutAccess,
  aboutHistory,
  aboutMembers,
  asksForMembership,
  errorOf,
  fewNames,
  withAccess,
} from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import {
  addAccounts,
  type Entrant,
  matchAccounts,
  prepareAccounts,
} from '../../accounts/imported-users.ts'
import type { ChangeJob } from '../changes/job.ts'
import { type Run, runChange } from '../changes/run-change.ts'
import type { Services } from '../services.ts'
import { putMember } from './edit-members.ts'

type Context = Services & { caller: Actor; signal: AbortSignal }

/**
 * Accounts and members lie in two databases. The accounts are added as the last step of the
 * project's transaction, and are taken back if that then fails.
 */
async function withMemberships(
  context: Context,
  job: ChangeJob,
  entrants: Entrant[],
  dryRun: boolean,
): Promise<Run<void>> {
  const { caller, signal } = context
  let takeBack: (() => Promise<void>) | undefined
  try {
    return await runChange(job, {
      action: aboutHistory.importUsers(),
      consent: { dryRun },
      permits: () => true,
      async stage({ draft, project }) {
        const isAdmin = caller.superAdmin || (await project.findHead('member', caller.id))
        if (!isAdmin) throw errorOf('forbidden', aboutAccess.notAdmin())
        for (const { user, id, username } of entrants.filter(({ user }) =>
          asksForMembership(user),
        )) {
          const before = await draft.store.get('member', id)
          const member = before ?? { id, role: 'user', username, level: 0, extraConf: '' }
          await putMember(draft, before, withAccess(member, user))
        }
      },
      async check() {
        // Passwords that were made for a client who has gone would be known to nobody.
        signal.throwIfAborted()
        if (!dryRun) takeBack = await addAccounts(context, entrants)
      },
    })
  } catch (error) {
    await takeBack?.()
    throw error
  }
}

/** Registers the users who do not exist, and sets the memberships that are given: all, or nothing. */
export async function importUsers(
  context: Context,
  { users, dryRun = false }: { users: ImportedUser[]; dryRun?: boolean },
  job: ChangeJob | undefined,
): Promise<UserImport> {
  const member = users.find(asksForMembership)
  if (member && !job) throw errorOf('invalid', aboutMembers.needsProject({ name: member.username }))
  const { entrants, warnings } = await matchAccounts(context.storage.system, users)
  if (job) {
    const project = await context.projects.open(job.projectId)
    const members = new Set((await project.list('member')).map(({ id }) => id))
    const outside = entrants.filter(({ id, user }) => !members.has(id) && !asksForMembership(user))
    const names = fewNames(outside.map(({ username }) => username))
    if (names) warnings.push(aboutMembers.notMembers({ names }))
  }
  if (!dryRun) await prepareAccounts(context, entrants)
  const run = member && job && (await withMemberships(context, job, entrants, dryRun))
  if (!run && !dryRun) {
    context.signal.throwIfAborted()
    await addAccounts(context, entrants)
  }
  return {
    users: entrants.map(({ username, isNew, generatedPassword }) => {
      return { username, isNew, password: generatedPassword ?? null }
    }),
    plan: run?.plan ?? null,
    applied: !dryRun,
    revision: run?.revision ?? null,
    warnings,
  }
}
