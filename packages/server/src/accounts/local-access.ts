import { validateNewAdmin } from '@velin/sdk'
import { aboutAuditActions, aboutAuditDetails, randomPassword } from '@velin/sdk/internal'
import { cannotStart } from '../platform/cannot-start.ts'
import type { Platform } from '../platform/platform.ts'
import { setPassword } from './account-changes.ts'
import { addAccount, findAccount, listAccounts } from './accounts.ts'
import { audit } from './audit.ts'
import { hashPassword } from './passwords.ts'
import { issueToken } from './tokens.ts'

/** Whoever can reach the server's data needs no account. */
const operator = { username: '(local)', address: '' }

export interface FirstAdmin {
  name: string
  /** Null when it came from the environment. */
  password: string | null
}

/** On an empty store, adds the first super admin. There is no default password. */
export function ensureFirstAdmin({ storage, settings }: Platform): Promise<FirstAdmin | undefined> {
  return storage.system.transaction().execute(async (db) => {
    await storage.lock(db, 'accounts')
    if (await db.selectFrom('account').select('id').limit(1).executeTakeFirst()) return undefined
    const { adminName: name, adminPassword } = settings
    const password = adminPassword || randomPassword()
    const { username: problem } = validateNewAdmin({ username: name, name, email: '', password })
    if (problem) throw cannotStart('invalid', `VELIN_ADMIN_NAME: ${problem}.`)
    const passwordHash = await hashPassword(password)
    const profile = { name, email: '' }
    await addAccount(db, { kind: 'admin', username: name, passwordHash, profile, superAdmin: true })
    await audit(
      db,
      operator,
      aboutAuditActions.registeredAccount(),
      name,
      aboutAuditDetails.superAdmin(),
    )
    return { name, password: adminPassword ? null : password }
  })
}

/** Gives an admin a new random password, and revokes their tokens. */
export async function recoverAdmin(platform: Platform, name: string): Promise<string> {
  const { system } = platform.storage
  const account = await findAccount(system, 'admin', name)
  if (!account) {
    const names = (await listAccounts(system, 'admin')).map(({ username }) => username)
    const known = names.length > 0 ? `The admins are: ${names.join(', ')}.` : 'This store has none.'
    throw cannotStart('not-found', `There is no admin "${name}". ${known}`)
  }
  const password = randomPassword()
  await setPassword(
    { ...platform, caller: operator },
    account,
    password,
    aboutAuditActions.recoveredPassword(),
  )
  return password
}

/** A super admin's token for ten minutes, for the process that runs the server. */
export async function localToken({ storage }: Platform): Promise<string> {
  const superAdmins = storage.system.selectFrom('account').select('id').where('super_admin', '=', 1)
  const { id } = await superAdmins.orderBy('id').executeTakeFirstOrThrow()
  return (await issueToken(storage.system, id, new Date(Date.now() + 600_000))).token
}
