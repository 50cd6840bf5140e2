import { type Admin, nameKey, type User, type UserDetails } from '@velin/sdk'
import { aboutAccounts, errorOf } from '@velin/sdk/internal'
import { takeIds } from '../platform/storage/counters.ts'
import { isDuplicate } from '../platform/storage/failures.ts'
import type { AccountKind, AccountRow, SystemDatabase } from '../platform/storage/system-schema.ts'
import type { Actor } from './actor.ts'

/** What is kept in an account's `profile`. */
export interface Profile extends Partial<UserDetails> {
  name: string
  email: string
  telNumber?: string
}

export function toAdmin({ id, username, super_admin, profile }: AccountRow): Admin {
  const { name, email, telNumber = '' }: Profile = JSON.parse(profile)
  return { id, username, name, email, telNumber, superAdmin: super_admin === 1 }
}

const blankDetails: UserDetails = {
  address: '',
  contact: '',
  description: '',
  telNumber1: '',
  telNumber2: '',
  ico: '',
  dic: '',
}

export function toUser({ id, username, profile }: AccountRow, supervisor = ''): User {
  const details: Profile = JSON.parse(profile)
  return { id, username, ...blankDetails, ...details, supervisor }
}

export function toActor({ id, kind, username, super_admin }: AccountRow, address: string): Actor {
  return { id, kind, username, superAdmin: super_admin === 1, address }
}

export function listAccounts(db: SystemDatabase, kind: AccountKind): Promise<AccountRow[]> {
  return db.selectFrom('account').selectAll().where('kind', '=', kind).orderBy('id').execute()
}

export async function getAccount(
  db: SystemDatabase,
  kind: AccountKind,
  id: number,
): Promise<AccountRow> {
  const ofKind = db.selectFrom('account').selectAll().where('kind', '=', kind)
  const account = await ofKind.where('id', '=', id).executeTakeFirst()
  if (!account) throw errorOf('not-found', aboutAccounts[`${kind}IdUnknown`]({ id }))
  return account
}

/** An account by its name, ignoring case. An admin and a user may have the same name. */
export async function findAccount(
  db: SystemDatabase,
  kind: AccountKind,
  username: string,
): Promise<AccountRow | undefined> {
  if (username.includes('\0')) return undefined
  const ofKind = db.selectFrom('account').selectAll().where('kind', '=', kind)
  return ofKind.where('name_key', '=', nameKey(username)).executeTakeFirst()
}

export interface NewAccount {
  /** An id that was taken for it beforehand. */
  id?: number
  kind: AccountKind
  username: string
  passwordHash: string
  profile: Profile
  superAdmin?: boolean
  supervisorId?: number
}

export async function addAccount(db: SystemDatabase, account: NewAccount): Promise<AccountRow> {
  const { kind, username } = account
  const row: AccountRow = {
    id: account.id ?? (await takeIds(db, 'account')),
    kind,
    username,
    name_key: nameKey(username),
    password_hash: account.passwordHash,
    super_admin: account.superAdmin ? 1 : 0,
    supervisor_id: account.supervisorId ?? null,
    profile: JSON.stringify(account.profile),
  }
  try {
    await db.insertInto('account').values(row).execute()
  } catch (error) {
    if (!isDuplicate(error)) throw error
    throw errorOf('duplicate', aboutAccounts[`${kind}Exists`]({ name: username }))
  }
  return row
}
