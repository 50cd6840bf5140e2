import { type ProjectUser, VelinError } from '@velin/sdk'
import { useProjectClient } from '../../app/api.ts'
import { useTexts } from './texts.ts'

/** Gives the function that reads a user of the route's project as the server has them now. */
export function useMemberReader(): (userId: number) => Promise<ProjectUser> {
  const t = useTexts()
  const api = useProjectClient()
  return async (userId) => {
    const present = (await api.members.listUsers()).find(({ user }) => user.id === userId)
    if (!present) throw new VelinError('not-found', t.noLongerMember)
    return present
  }
}
