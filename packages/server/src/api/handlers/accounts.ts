import type { Contract, User } from '@velin/sdk'
import { aboutAuditActions, aboutAuditDetails } from '@velin/sdk/internal'
import {
  changeAccount,
  changePassword,
  register,
  setPassword,
  toggleSuperAdmin,
} from '../../accounts/account-changes.ts'
import { getAccount, listAccounts, toAdmin, toUser } from '../../accounts/accounts.ts'
import { audit } from '../../accounts/audit.ts'
import { signIn } from '../../accounts/authenticate.ts'
import { assertAdministers } from '../../accounts/supervision.ts'
import type { SystemDatabase } from '../../platform/storage/system-schema.ts'
import { deleteAccount } from '../../projects/delete-account.ts'
import { importUsers } from '../../projects/members/import-users.ts'
import type { Handlers } from '../calls/handler.ts'
import { jobOf } from './changes.ts'
import { profileHandlers } from './profiles.ts'
import { tokenHandlers } from './tokens.ts'

async function listUsers(db: SystemDatabase, supervisorId?: number): Promise<User[]> {
  const admins = new Map((await listAccounts(db, 'admin')).map((one) => [one.id, one.username]))
  return (await listAccounts(db, 'user'))
    .filter((user) => supervisorId === undefined || user.supervisor_id === supervisorId)
    .map((user) => toUser(user, admins.get(user.supervisor_id ?? 0)))
}

export const accountHandlers: Handlers<Pick<Contract, 'users' | 'admins' | 'session' | 'tokens'>> =
  {
    users: {
      list: ({ storage }) => listUsers(storage.system),
      listSupervised: ({ storage, caller }) => listUsers(storage.system, caller.id),
      remove: (context) => deleteAccount(context, 'user', context.input.id),
      resetPassword: ({ input, ...context }) =>
        setPassword(context, { kind: 'user', id: input.id }, input.newPassword),
      async register({ input: { username, password, ...profile }, ...context }) {
        const { id: supervisorId, username: supervisor } = context.caller
        const account = { kind: 'user', username, profile, supervisorId } as const
        return toUser(await register(context, account, password), supervisor)
      },
      async import({ input: { projectId, ...input }, ...context }) {
        if (projectId === undefined) return importUsers(context, input, undefined)
        const project = await context.projects.open(projectId)
        await assertAdministers(context.storage.system, context.caller, projectId)
        return importUsers(context, input, jobOf({ ...context, project }))
      },
    },

    admins: {
      list: async ({ storage }) => (await listAccounts(storage.system, 'admin')).map(toAdmin),
      ...profileHandlers,
      remove: (context) => deleteAccount(context, 'admin', context.input.id),
      changePassword: async ({ input, ...context }) =>
        changePassword(context, await getAccount(context.storage.system, 'admin', input.id), input),
      resetPassword: ({ input, ...context }) =>
        setPassword(context, { kind: 'admin', id: input.id }, input.newPassword),
      toggleSuperAdmin: async (context) =>
        toAdmin(await toggleSuperAdmin(context, context.input.id)),
      async login({ input, address, ...services }) {
        const { account, issued } = await signIn(services, { ...input, kind: 'admin', address })
        return { ...toAdmin(account), token: issued.token, tokenExpires: issued.expires }
      },
      async register({ input: { username, password, superAdmin, ...profile }, ...context }) {
        return toAdmin(
          await register(context, { kind: 'admin', username, profile, superAdmin }, password),
        )
      },
    },

    session: {
      current: async ({ storage, caller }) =>
        toAdmin(await getAccount(storage.system, 'admin', caller.id)),
      end: ({ caller, ...services }) =>
        changeAccount(services, caller.kind, caller.id, async (db) => {
          await db
            .deleteFrom('token')
            .where('hash', '=', caller.tokenHash ?? '')
            .execute()
          await audit(
            db,
            caller,
            aboutAuditActions.signedOut(),
            caller.username,
            aboutAuditDetails[caller.kind](),
          )
        }),
    },

    tokens: tokenHandlers,
  }
