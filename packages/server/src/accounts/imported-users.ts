import { type ImportedUser, nameKey, validateProfile } from '@velin/sdk'
import {
  aboutAuditActions,
  aboutAuditDetails,
  aboutMembers,
  aboutRules,
  errorOf,
  fewNames,
  randomPassword,
  type Sentence,
  usersInImport,
  validateImportedUser,
  verbatim,
} from '@velin/sdk/internal'
import type { Platform } from '../platform/platform.ts'
import { takeIds } from '../platform/storage/counters.ts'
import type { SystemDatabase } from '../platform/storage/system-schema.ts'
import { addAccount, listAccounts, type NewAccount, type Profile, toUser } from './accounts.ts'
import type { Actor } from './actor.ts'
import { audit } from './audit.ts'
import { hashPassword } from './passwords.ts'

/** A user of an import, and their account as far as it is known. */
export interface Entrant {
  user: ImportedUser
  /** Of the account. For one that is only planned, it is far above any real id. */
  id: number
  username: string
  isNew: boolean
  /** The account to add, once its password is hashed. */
  account?: NewAccount
  generatedPassword?: string
}

const plannedIds = 10 ** 14
const faultsShown = 10

function profileOf(user: ImportedUser): Profile {
  const { username, password, level, extraConf, selector, ...details } = user
  return { ...details, name: user.name ?? '', email: user.email ?? '' }
}

/** The details that an import gives otherwise than an account has them. */
function differences(user: ImportedUser, stored: object): string[] {
  const isOther = ([field, value]: [string, string]): boolean =>
    Boolean(value) && nameKey(value) !== nameKey(Reflect.get(stored, field))
  return Object.entries(profileOf(user))
    .filter(isOther)
    .map(([field]) => field)
}

function refuseFor(faults: Sentence[]): never {
  const items = faults.slice(0, faultsShown)
  const count = faults.length - items.length
  if (count > 0) items.push(aboutRules.andMore({ count }))
  throw errorOf('invalid', aboutRules.list({ items }))
}

/** Tells the new users from those that exist, and refuses the whole import if any is wrong. */
export async function matchAccounts(
  db: SystemDatabase,
  users: ImportedUser[],
): Promise<{ entrants: Entrant[]; warnings: Sentence[] }> {
  if (users.length > usersInImport) {
    throw errorOf(
      'too-large',
      aboutMembers.tooManyUsers({ max: usersInImport, count: users.length }),
    )
  }
  const accounts = new Map((await listAccounts(db, 'user')).map((row) => [row.name_key, row]))
  const faults: Sentence[] = []
  const seen = new Set<string>()
  const keeping: Record<'detailsStay' | 'passwordsStay', string[]> = {
    detailsStay: [],
    passwordsStay: [],
  }
  const entrants = users.map((user, index): Entrant => {
    const name = user.username
    const row = accounts.get(nameKey(name))
    const errors = { ...validateImportedUser(user), ...(!row && validateProfile(profileOf(user))) }
    for (const message of Object.values(errors)) {
      faults.push(aboutRules.at({ place: name || `users[${index}]`, message: verbatim(message) }))
    }
    if (seen.has(nameKey(name))) faults.push(aboutMembers.editedTwice({ name }))
    seen.add(nameKey(name))
    if (!row) return { user, id: plannedIds + index, username: name, isNew: true }

    const other = differences(user, toUser(row))
    // Usernames are of the whole server, so a stranger who has this one would be let into the plant.
    if (other.includes('name') && other.includes('email'))
      faults.push(aboutMembers.someoneElse({ name }))
    if (other.length > 0) keeping.detailsStay.push(row.username)
    if (user.password) keeping.passwordsStay.push(row.username)
    return { user, id: row.id, username: row.username, isNew: false }
  })
  if (faults.length > 0) refuseFor(faults)
  const warnings = (['detailsStay', 'passwordsStay'] as const).flatMap((kept) =>
    keeping[kept].length > 0 ? aboutMembers[kept]({ names: fewNames(keeping[kept]) }) : [],
  )
  return { entrants, warnings }
}

/** Gives the new users their ids and password hashes. It is slow, so it comes before any lock. */
export async function prepareAccounts(
  { storage, caller, signal }: Platform & { caller: Actor; signal: AbortSignal },
  entrants: Entrant[],
): Promise<void> {
  const fresh = entrants.filter(({ isNew }) => isNew)
  if (fresh.length === 0) return
  const first = await takeIds(storage.system, 'account', fresh.length)
  // One at a time, which leaves the hashing threads to those who are signing in.
  for (const [index, entrant] of fresh.entries()) {
    signal.throwIfAborted()
    const { user, username } = entrant
    const password = user.password || randomPassword()
    const passwordHash = await hashPassword(password)
    entrant.id = first + index
    entrant.generatedPassword = user.password ? undefined : password
    const own = { id: entrant.id, username, passwordHash, profile: profileOf(user) }
    entrant.account = { ...own, kind: 'user', supervisorId: caller.id }
  }
}

/** Adds the prepared accounts in one transaction. It gives the step that takes them back. */
export async function addAccounts(
  { storage, caller }: Platform & { caller: Actor },
  entrants: Entrant[],
): Promise<() => Promise<void>> {
  const accounts = entrants.flatMap(({ account }) => account ?? [])
  const each = (
    work: (db: SystemDatabase, account: NewAccount) => Promise<unknown>,
    actor?: Actor,
  ) =>
    storage.system.transaction().execute(async (db) => {
      await storage.lock(db, 'accounts')
      await actor?.confirm?.({ system: db })
      for (const account of accounts) await work(db, account)
    })
  const role = aboutAuditDetails.user()
  await each(async (db, account) => {
    await addAccount(db, account)
    await audit(db, caller, aboutAuditActions.registeredAccount(), account.username, role)
  }, caller)
  return () =>
    each(async (db, { id = 0, username }) => {
      await db.deleteFrom('account').where('id', '=', id).execute()
      await audit(db, caller, aboutAuditActions.deletedAccount(), username, role)
    })
}
