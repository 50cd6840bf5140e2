import { nameKey, type VelinError } from '@velin/sdk'
import {
  aboutAccounts,
  aboutAuditActions,
  aboutAuditDetails,
  errorOf,
  fromBase64,
  type Sentence,
} from '@velin/sdk/internal'
import type { Platform } from '../platform/platform.ts'
import type { AccountKind, AccountRow } from '../platform/storage/system-schema.ts'
import { hour } from '../platform/time.ts'
import { findAccount, getAccount, toActor } from './accounts.ts'
import type { Caller } from './actor.ts'
import { audit } from './audit.ts'
import { decoyHash, verifyPassword } from './passwords.ts'
import { SignInLimit } from './sign-in-limit.ts'
import { accountOfToken, hashToken, type IssuedToken, issueToken } from './tokens.ts'

const limit = new SignInLimit()

const unauthenticated = (message: Sentence): VelinError => errorOf('unauthenticated', message)

interface Login {
  kind: AccountKind
  username: string
  password: string
  address: string
}

/** The account that a name and a password open, if they do. Failures are limited and recorded. */
export async function tryPassword(
  { storage, log }: Platform,
  { kind, username, password, address }: Login,
): Promise<AccountRow | undefined> {
  const trimmed = username.trim()
  // A tablet's keyboard adds a space after a word. The name as typed comes first.
  const account =
    (await findAccount(storage.system, kind, username)) ??
    (trimmed === username ? undefined : await findAccount(storage.system, kind, trimmed))
  const hash = account?.password_hash ?? decoyHash
  // Tries count against one stored password, so a reset lifts the lock on every server at once.
  const guessed = `${kind} ${nameKey(trimmed)} ${hash}`
  const isRight = await limit.attempt(guessed, address, () => verifyPassword(password, hash))
  if (isRight) return account
  // A name that is no account's may be a password typed into the wrong field.
  const known = account?.username ?? '(unknown)'
  log.warn('A sign-in failed', { [kind]: known, from: address })
  await audit(
    storage.system,
    { username: known, address },
    aboutAuditActions.failedToSignIn(),
    known,
    aboutAuditDetails[kind](),
  )
  return undefined
}

async function checkPassword(platform: Platform, login: Login): Promise<AccountRow> {
  const account = await tryPassword(platform, login)
  if (!account) throw unauthenticated(aboutAccounts.wrongPassword())
  return account
}

/** Checks a password, and gives a token for the length of a session. */
export async function signIn(
  platform: Platform,
  login: Login,
): Promise<{ account: AccountRow; issued: IssuedToken }> {
  const { storage, settings, log } = platform
  const account = await checkPassword(platform, login)
  const expires = new Date(Date.now() + settings.sessionHours * hour)
  const issued = await storage.system.transaction().execute(async (db) => {
    await storage.lock(db, 'accounts')
    // A reset during the slow hash must not leave a token of the old password behind.
    const { password_hash } = await getAccount(db, account.kind, account.id)
    if (password_hash !== account.password_hash)
      throw unauthenticated(aboutAccounts.passwordChanged())
    await audit(
      db,
      toActor(account, login.address),
      aboutAuditActions.signedIn(),
      account.username,
      aboutAuditDetails[account.kind](),
    )
    return issueToken(db, account.id, expires)
  })
  log.info('Signed in', { [account.kind]: account.username, from: login.address })
  return { account, issued }
}

/** Who sent a request. A Basic name is looked up among the accounts of `kind`. */
export async function authenticate(
  platform: Platform,
  { authorization, address }: { authorization?: string; address: string },
  kind: AccountKind,
): Promise<Caller> {
  const [, scheme = '', value = ''] = /^(\w+) +(\S+)$/.exec(authorization?.trim() ?? '') ?? []
  if (scheme.toLowerCase() === 'bearer') {
    const tokenHash = hashToken(value)
    const account = await accountOfToken(platform.storage.system, tokenHash)
    if (!account) throw unauthenticated(aboutAccounts.tokenEnded())
    return { ...toActor(account, address), tokenHash, token: account.token }
  }
  if (scheme.toLowerCase() !== 'basic') throw unauthenticated(aboutAccounts.notSignedIn())
  // A browser's own btoa gives Latin-1.
  const pair = fromBase64(value) ?? Buffer.from(value, 'base64').toString('latin1')
  const [username = '', ...rest] = pair.split(':')
  const account = await checkPassword(platform, {
    kind,
    username,
    password: rest.join(':'),
    address,
  })
  return { ...toActor(account, address), passwordHash: account.password_hash }
}
