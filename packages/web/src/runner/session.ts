import { createClient } from '@velin/sdk'
import { useSyncExternalStore } from 'react'
import { serverUrl } from '../ui/config.ts'
import { createListeners } from '../ui/listeners.ts'
import { queryClient } from '../ui/query-client.ts'
import { serverClock } from '../ui/server-clock.ts'
import { storedAdminKey } from '../ui/stored-admin.ts'

/** Apart from the console's, so an admin and a user can be signed in side by side. */
const tokenKey = 'velin.runnerToken'
const { subscribe, notify } = createListeners()

const storedToken = (): string | null => localStorage.getItem(tokenKey)

function publish(): void {
  // What one user has read must never be shown to the next.
  queryClient.removeQueries()
  notify()
}

const isViewAs = (home: unknown): boolean => String(home).startsWith('/view-as/')

addEventListener('storage', ({ key }) => {
  if (key === tokenKey || key === null) publish()
  // "View as this user" reads with the console's sign-in, and shows nothing once that has ended.
  if (key === storedAdminKey || key === null) {
    void queryClient.resetQueries({ predicate: ({ queryKey }) => isViewAs(queryKey[0]) })
  }
})

export function startSession(token: string): void {
  localStorage.setItem(tokenKey, token)
  publish()
}

export function endSession(): void {
  if (storedToken() === null) return
  localStorage.removeItem(tokenKey)
  publish()
}

/** The signed-in user's token, or null. */
export function useToken(): string | null {
  return useSyncExternalStore(subscribe, storedToken)
}

/** The API, called as the signed-in user. */
export const client = createClient({
  url: serverUrl,
  clock: serverClock,
  sockets: true,
  sentenceKeys: true,
  credentials() {
    const token = storedToken()
    return token ? { token } : undefined
  },
  onUnauthenticated: endSession,
})

/** Revokes the token. It is forgotten here even if the server cannot be reached. */
export async function signOut(): Promise<void> {
  await client.session.end({}, { timeout: 3000 }).catch(() => undefined)
  endSession()
}
