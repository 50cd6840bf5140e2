import { hash, randomBytes } from 'node:crypto'
import { aboutAccounts, errorOf } from '@velin/sdk/internal'
import { takeIds } from '../platform/storage/counters.ts'
import { isDuplicate } from '../platform/storage/failures.ts'
import type { AccountRow, SystemDatabase } from '../platform/storage/system-schema.ts'
import type { NamedToken } from './actor.ts'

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
  named?: NamedToken,
): Promise<IssuedToken> {
  const name = named?.name ?? null
  const token = `velin_${randomBytes(32).toString('base64url')}`
  const created = new Date()
  // A sign-in under a clock that is far ahead must not cost every script its token.
  const expired = db.deleteFrom('token').where('expires_at', '<=', created.getTime())
  if (name === null) await expired.where('name', 'is', null).execute()
  else await expired.where('account_id', '=', accountId).execute()
  const id = await takeIds(db, 'token')
  const times = { created_at: created.getTime(), expires_at: expires.getTime() }
  try {
    const limits = { read_only: named?.readOnly ? 1 : 0, project_id: named?.projectId ?? null }
    const row = { id, hash: hashToken(token), account_id: accountId, name, ...times, ...limits }
    await db.insertInto('token').values(row).execute()
  } catch (error) {
    if (!isDuplicate(error)) throw error
    throw errorOf('duplicate', aboutAccounts.tokenExists({ name: String(name) }))
  }
  return { id, token, created, expires }
}

/** Asked on every request, so a revoked token stops working at once on every server. */
export async function accountOfToken(
  db: SystemDatabase,
  tokenHash: string,
): Promise<(AccountRow & { token?: NamedToken }) | undefined> {
  const row = await db
    .selectFrom('token')
    .innerJoin('account', 'account.id', 'token.account_id')
    .selectAll('account')
    .select(['token.name', 'token.read_only', 'token.project_id'])
    .where('hash', '=', tokenHash)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst()
  if (!row) return undefined
  const { name, read_only, project_id: projectId, ...account } = row
  if (name === null) return account
  return { ...account, token: { name, readOnly: read_only === 1, projectId } }
}

export async function revokeTokens(db: SystemDatabase, accountId: number): Promise<void> {
  await db.deleteFrom('token').where('account_id', '=', accountId).execute()
}
