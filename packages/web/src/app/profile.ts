import type { UseQueryResult } from '@tanstack/react-query'
import type { Admin, RequestOptions, VelinClient } from '@velin/sdk'
import { useServerQuery } from './api.ts'
import { currentAdmin, updateSession } from './session.ts'

export const profileKey = ['profile']

/** Reads the signed-in admin afresh, and lets the menu follow a change of their name or rights. */
export async function readProfile(api: VelinClient, request?: RequestOptions): Promise<Admin> {
  const admin = await api.admins.get({ id: currentAdmin()?.id ?? 0, withVersion: true }, request)
  updateSession(admin)
  return admin
}

export function useProfile(): UseQueryResult<Admin> {
  return useServerQuery(profileKey, readProfile)
}
