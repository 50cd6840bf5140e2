import type { AccountKind, SystemDatabase } from '../platform/storage/system-schema.ts'

/** What a project that is locked for a change can tell of its members. */
interface LockedProject {
  findHead(kind: 'member', accountId: number): Promise<unknown>
}

/** A token that an admin made for a script. Its limits never change. */
export interface NamedToken {
  name: string
  readOnly: boolean
  /** The only project that it reaches, or null for all of its admin's. */
  projectId: number | null
}

/** Who is doing something. */
export interface Actor {
  id: number
  kind: AccountKind
  username: string
  superAdmin: boolean
  /** Where their request came from. */
  address: string
  /** The named token that they sent, if they sent one. */
  token?: NamedToken
  /**
   * Throws if they may no longer make their call. It is asked after each wait for a lock, and is
   * handed the transaction that holds that lock.
   */
  confirm?(locked: { system?: SystemDatabase; project?: LockedProject }): Promise<void>
}

/** A signed-in account. */
export interface Caller extends Actor {
  /** The hash of the token that it sent, if it sent one. */
  tokenHash?: string
  /** The stored hash of the password that it sent, if it sent one. */
  passwordHash?: string
}

/** The fields by which a line of the log says who did something. */
export function loggedAs({ username, token }: Actor): Record<string, string> {
  return { by: username, ...(token && { token: token.name }) }
}
