import { toBase64 } from '../wire/values.ts'

/** A token, or for a server that gives none, the base64 of `username:password`. */
export type Credentials = { token: string } | { authdata: string }

/** Credentials that send a name and a password with every call. */
export function basicCredentials(username: string, password: string): Credentials {
  return { authdata: toBase64(`${username}:${password}`) }
}

/** The value of the `Authorization` header. */
export function authorization(credentials: Credentials): string {
  return 'token' in credentials ? `Bearer ${credentials.token}` : `Basic ${credentials.authdata}`
}
