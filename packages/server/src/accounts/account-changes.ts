import { aboutAccounts, aboutAuditActions, aboutAuditDetails, errorOf } from '@velin/sdk/internal'
import type { Platform } from '../platform/platform.ts'
import type { AccountKind, AccountRow, SystemDatabase } from '../platform/storage/system-schema.ts'
import { addAccount, getAccount, type NewAccount } from './accounts.ts'
import type { Actor } from './actor.ts'
import { audit } from './audit.ts'
import { tryPassword } from './authenticate.ts'
import { hashPassword } from './passwords.ts'
import { revokeTokens } from './tokens.ts'

type Acting = Platform & { caller: Actor }

/** Changes one account in a transaction with its audit entry, and tells open streams of it. */
export async function changeAccount<T>(
  {
    storage,
    events,
    caller,
  }: Pick<Platform, 'storage' | 'events'> & { caller?: Pick<Actor, 'confirm'> },
  kind: AccountKind,
  id: number,
  work: (db: SystemDatabase, account: AccountRow) => Promise<T>,
): Promise<T> {
  const result = await storage.system.transaction().execute(async (db) => {
    await storage.lock(db, 'accounts')
    await caller?.confirm?.({ system: db })
    return work(db, await getAccount(db, kind, id))
  })
  await events.publish('accountChanged', { accountId: id })
  return result
}

export async function register(
  { storage, caller }: Acting,
  account: Omit<NewAccount, 'passwordHash'>,
  password: string,
): Promise<AccountRow> {
  const passwordHash = await hashPassword(password)
  return storage.system.transaction().execute(async (db) => {
    await storage.lock(db, 'accounts')
    await caller.confirm?.({ system: db })
    const added = await addAccount(db, { ...account, passwordHash })
    const role = account.superAdmin ? 'superAdmin' : account.kind
    await audit(
      db,
      caller,
      aboutAuditActions.registeredAccount(),
      added.username,
      aboutAuditDetails[role](),
    )
    return added
  })
}

export async function setPassword(
  context: Pick<Platform, 'storage' | 'events'> & {
    caller: Pick<Actor, 'username' | 'address' | 'token' | 'confirm'>
  },
  { kind, id }: Pick<AccountRow, 'kind' | 'id'>,
  password: string,
  action = aboutAuditActions.resetPassword(),
): Promise<void> {
  const password_hash = await hashPassword(password)
  await changeAccount(context, kind, id, async (db, { username }) => {
    await db.updateTable('account').set({ password_hash }).where('id', '=', id).execute()
    await revokeTokens(db, id)
    await audit(db, context.caller, action, username, aboutAuditDetails[kind]())
  })
}

export async function changePassword(
  context: Acting,
  { kind, id, username }: Pick<AccountRow, 'kind' | 'id' | 'username'>,
  { oldPassword, newPassword }: { oldPassword: string; newPassword: string },
): Promise<void> {
  const login = { kind, username, password: oldPassword, address: context.caller.address }
  // Not 401, which would tell a client that its sign-in has ended.
  if (!(await tryPassword(context, login)))
    throw errorOf('invalid', aboutAccounts.wrongOldPassword())
  await setPassword(context, { kind, id }, newPassword, aboutAuditActions.changedPassword())
}

async function assertNotLastSuperAdmin(db: SystemDatabase, account: AccountRow): Promise<void> {
  if (account.super_admin === 0) return
  const others = db.selectFrom('account').select('id').where('super_admin', '=', 1)
  if (await others.where('id', '!=', account.id).executeTakeFirst()) return
  throw errorOf('conflict', aboutAccounts.lastSuperAdmin())
}

export function toggleSuperAdmin(context: Acting, id: number): Promise<AccountRow> {
  return changeAccount(context, 'admin', id, async (db, account) => {
    await assertNotLastSuperAdmin(db, account)
    const super_admin = 1 - account.super_admin
    await db.updateTable('account').set({ super_admin }).where('id', '=', id).execute()
    const action = super_admin
      ? aboutAuditActions.gaveSuperAdminRights()
      : aboutAuditActions.tookSuperAdminRights()
    await audit(db, context.caller, action, account.username)
    return { ...account, super_admin }
  })
}

/** Deletes an account that is in no project any more. Its users go to the caller. */
export async function removeAccount(context: Acting, kind: AccountKind, id: number): Promise<void> {
  const { caller } = context
  await changeAccount(context, kind, id, async (db, account) => {
    await assertNotLastSuperAdmin(db, account)
    const supervised = db.updateTable('account').where('supervisor_id', '=', id)
    await supervised.set({ supervisor_id: caller.id }).execute()
    await revokeTokens(db, id)
    await db.deleteFrom('account').where('id', '=', id).execute()
    await audit(
      db,
      caller,
      aboutAuditActions.deletedAccount(),
      account.username,
      aboutAuditDetails[kind](),
    )
  })
}
