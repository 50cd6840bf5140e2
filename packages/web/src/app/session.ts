import type { Admin, Session } from '@velin/sdk'
import { isSameValue } from '@velin/sdk/internal'
import { useSyncExternalStore } from 'react'
import { createListeners } from '../ui/listeners.ts'
import { queryClient } from '../ui/query-client.ts'
import { readStoredAdmin, type StoredAdmin, storedAdminKey } from '../ui/stored-admin.ts'
import { hasUnsavedWork } from '../ui/unsaved-work.ts'

/** Changes with each Logout, which tells it from a sign-in that merely ended. */
const logoutKey = 'velin.lastLogout'

/** Why a sign-in has ended, when it was not by Logout. */
export type Ending = 'expired' | 'passwordChanged' | 'passwordReset'

const { subscribe, notify } = createListeners()
let current = readStoredAdmin()
let seenLogout = localStorage.getItem(logoutKey)
let ending: Ending | undefined
let locked = false

function publish(admin: StoredAdmin | null, isLocked = false): void {
  // What one admin has read must never be shown to the next.
  if (admin?.id !== current?.id) {
    queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'capabilities' })
  }
  current = admin
  locked = isLocked
  notify()
}

function store(admin: StoredAdmin | null): void {
  if (admin) localStorage.setItem(storedAdminKey, JSON.stringify(admin))
  else localStorage.removeItem(storedAdminKey)
  publish(admin)
}

/** Forgets the credentials but keeps the page, if it holds work. Answers whether it did. */
function lockOverUnsavedWork(): boolean {
  if (!current || !(locked || hasUnsavedWork())) return false
  publish({ ...current, token: undefined, authdata: undefined }, true)
  return true
}

/** Takes in what other tabs have done. Their Logout empties this one, whatever is typed in it. */
function followOtherTabs(): void {
  const logout = localStorage.getItem(logoutKey)
  if (logout !== seenLogout) publish(null)
  seenLogout = logout
  const admin = readStoredAdmin()
  if (admin && (locked || !current)) ending = undefined
  if (admin?.id === current?.id || !lockOverUnsavedWork()) publish(admin)
}

addEventListener('storage', ({ key }) => {
  if (key === storedAdminKey || key === logoutKey || key === null) followOtherTabs()
})
// A page that Back brings out of the browser's cache has heard nothing meanwhile.
addEventListener('pageshow', ({ persisted }) => persisted && followOtherTabs())

function profileOf({ id, username, name, superAdmin, email, telNumber }: Admin): StoredAdmin {
  return {
    id,
    adminname: username,
    fullname: name,
    superadmin: Number(superAdmin),
    email,
    telNumber,
  }
}

export function startSession({ admin, credentials }: Session): void {
  ending = undefined
  store({ ...profileOf(admin), ...credentials })
}

/** Takes in the signed-in admin's changed name or rights. */
export function updateSession(admin: Admin): void {
  // From what is stored, so that a late answer cannot undo a Logout in another tab.
  const stored = readStoredAdmin()
  if (stored?.id !== admin.id || current?.id !== admin.id || locked) return
  const updated = { ...stored, ...profileOf(admin) }
  if (!isSameValue(updated, current)) store(updated)
}

/** Signs out, but leaves other tabs their unsaved work for the next sign-in. */
export function endSession(): void {
  if (current) store(null)
}

/** Signs out and empties every tab. Leaving after a change of one's password is no Logout. */
export function logOut(): void {
  const isLogout = current && (locked || !ending)
  if (isLogout) ending = undefined
  // First, or another tab could see the Logout while it still reads the old sign-in.
  endSession()
  if (!isLogout) return
  seenLogout = String(Number(localStorage.getItem(logoutKey)) + 1)
  localStorage.setItem(logoutKey, seenLogout)
}

/** Ends a session that the server no longer accepts. */
export function expireSession(): void {
  if (!current || locked) return
  ending ??= 'expired'
  localStorage.removeItem(storedAdminKey)
  if (!lockOverUnsavedWork()) publish(null)
}

/** Runs work that revokes the admin's own sign-in, so that its end is not taken for an expiry. */
export async function revokingOwnSignIn(cause: Ending, work: () => Promise<void>): Promise<void> {
  ending = cause
  try {
    await work()
  } catch (error) {
    ending = current && !locked ? undefined : 'expired'
    notify()
    throw error
  }
}

/** Whether the server can be expected to accept this tab's calls. */
export const isSignedIn = (): boolean => !!current && !locked && !ending

export function useEnding(): Ending | undefined {
  return useSyncExternalStore(subscribe, () => ending)
}

export const currentAdmin = (): StoredAdmin | null => current

/** The signed-in admin, or null. */
export function useAdmin(): StoredAdmin | null {
  return useSyncExternalStore(subscribe, currentAdmin)
}

/** Whether the sign-in has ended under a page that is kept for its unsaved work. */
export function useIsLocked(): boolean {
  return useSyncExternalStore(subscribe, () => locked)
}

export function useIsSuperAdmin(): boolean {
  return (useAdmin()?.superadmin ?? 0) >= 1
}
