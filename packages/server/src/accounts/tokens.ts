import { hash, randomBytes } from 'node:crypto'
import { aboutAccounts, errorOf } from '@velin/sdk/internal'
import { takeIds } from '../platform/storage/counters.ts'
import { isDuplicate } from '../platform/storage/failures.ts'
import type { AccountRow, SystemDatabase } from '../platform/storage/system-schema.ts'

/** A token is random enough for a quick hash. */
export const hashToken = (token: string): string => hash('sha256', token)

export interface IssuedToken {
  id: number
  token: string
  created: Date
  expires: Date
}

export async function issueToken(
  db: SystemDatabase,
  accountId: number,
  expires: Date,
  name: string | null = null,
): Promise<IssuedToken> {
  const token = `velin_${randomBytes(32).toString('base64url')}`
  const created = new Date()
  // A sign-in under a clock that is far ahead must not cost every script its token.
  const expired = db.deleteFrom('token').where('expires_at', '<=', created.getTime())
  if (name === null) await expired.where('name', 'is', null).execute()
  else await expired.where('account_id', '=', accountId).execute()
  const id = await takeIds(db, 'token')
  const times = { created_at: created.getTime(), expires_at: expires.getTime() }
  try {
    const row = { id, hash: hashToken(token), account_id: accountId, name, ...times }
    await db.insertInto('token').values(row).execute()
  } catch (error) {
    if (!isDuplicate(error)) throw error
    throw errorOf('duplicate', aboutAccounts.tokenExists({ name: String(name) }))
  }
  return { id, token, created, expires }
}

/** Asked on every request, so a revoked token stops working at once on every server. */
export function accountOfToken(
  db: SystemDatabase,
  tokenHash: string,
): Promise<AccountRow | undefined> {
  return db
    .selectFrom('token')
    .innerJoin('account', 'account.id', 'token.account_id')
    .selectAll('account')
    .where('hash', '=', tokenHash)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst()
}

export async function revokeTokens(db: SystemDatabase, accountId: number): Promise<void> {
  await db.deleteFrom('token').where('account_id', '=', accountId).execute()
}
