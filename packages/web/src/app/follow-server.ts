import { useEffect } from 'react'
import { queryClient } from '../ui/query-client.ts'
import { projectQuery } from './client.ts'
import { profileKey } from './profile.ts'
import { projectRead } from './reads.ts'
import { isSignedIn } from './session.ts'

const interval = 5000

async function readAgain(projectId: number | null): Promise<void> {
  if (document.hidden || !isSignedIn()) return
  const refresh = (queryKey: readonly unknown[]): Promise<void> =>
    queryClient.refetchQueries({ queryKey, type: 'active' }, { cancelRefetch: false })
  await refresh(profileKey)
  // In an outage the page keeps what it shows, also behind a proxy that answers 404 to everything.
  if (queryClient.getQueryState(profileKey)?.status !== 'success') return
  await refresh(['projects'])
  if (projectId !== null) await refresh(projectQuery(projectId, projectRead).queryKey)
}

/** Keeps the admin's rights, the lists of projects and the open project as the server has them. */
export function useFollowServer(projectId: number | null): void {
  useEffect(() => {
    const follow = (): void => void readAgain(projectId)
    const timer = setInterval(follow, interval)
    document.addEventListener('visibilitychange', follow)
    return () => {
      clearInterval(timer)
      document.removeEventListener('visibilitychange', follow)
    }
  }, [projectId])
}
