import type { Admin } from '../wire/accounts.ts'
import type { VelinClient } from './client.ts'
import { basicCredentials, type Credentials } from './credentials.ts'

/** A signed-in admin and what to keep for their later calls. */
export interface Session {
  admin: Admin
  credentials: Credentials
  /** When the token expires. Null when there is no token. */
  expires: Date | null
}

/** Signs in. The password is kept in the credentials only if the server gives no token. */
export async function signIn(
  client: VelinClient,
  login: { username: string; password: string },
): Promise<Session> {
  const { token, tokenExpires, ...admin } = await client.admins.login(login)
  const credentials = token ? { token } : basicCredentials(login.username, login.password)
  return { admin, credentials, expires: tokenExpires ?? null }
}
