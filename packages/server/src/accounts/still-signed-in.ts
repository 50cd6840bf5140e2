import { aboutAccounts, errorOf } from '@velin/sdk/internal'
import type { AccountRow, SystemDatabase } from '../platform/storage/system-schema.ts'
import { toActor } from './accounts.ts'
import type { Caller } from './actor.ts'
import { accountOfToken } from './tokens.ts'

function accountOf(db: SystemDatabase, caller: Caller): Promise<AccountRow | undefined> {
  if (caller.tokenHash) return accountOfToken(db, caller.tokenHash)
  return db
    .selectFrom('account')
    .selectAll()
    .where('id', '=', caller.id)
    .where('password_hash', '=', caller.passwordHash ?? '')
    .executeTakeFirst()
}

/**
 * A caller as they are now, if the token or the password that let them in still holds. It takes no
 * slow hash, and never counts as a failed sign-in.
 */
export async function stillSignedIn(db: SystemDatabase, caller: Caller): Promise<Caller> {
  const account = await accountOf(db, caller)
  if (account) return { ...caller, ...toActor(account, caller.address) }
  const message = caller.tokenHash ? aboutAccounts.tokenEnded() : aboutAccounts.wrongPassword()
  throw errorOf('unauthenticated', message)
}
