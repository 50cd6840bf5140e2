import type { QueryKey } from '@tanstack/react-query'
import { createClient, type VelinClient } from '@velin/sdk'
import { serverUrl } from '../ui/config.ts'
import { queryClient } from '../ui/query-client.ts'
import { serverClock } from '../ui/server-clock.ts'
import { credentialsOf } from '../ui/stored-admin.ts'
import { type ProjectRead, projectRead } from './reads.ts'
import { currentAdmin, expireSession } from './session.ts'

/** The API, called as the signed-in admin. */
export const client = createClient({
  url: serverUrl,
  clock: serverClock,
  sockets: true,
  sentenceKeys: true,
  credentials: () => credentialsOf(currentAdmin()),
  onUnauthenticated: expireSession,
})

const projectClients = new Map<number, VelinClient>()

/** The API within a project. It is the same object each time. */
export function clientIn(projectId: number): VelinClient {
  const within = projectClients.get(projectId) ?? client.forProject(projectId)
  projectClients.set(projectId, within)
  return within
}

/** The query of a read within any project. It is cached under `['project', id, ...key]`. */
export function projectQuery<Data>(
  projectId: number,
  [key, read]: ProjectRead<Data>,
): { queryKey: QueryKey; queryFn(request: { signal: AbortSignal }): Promise<Data> } {
  return {
    queryKey: ['project', projectId, ...key],
    queryFn: ({ signal }) => read(clientIn(projectId), { signal }),
  }
}

export const capabilitiesQuery = {
  queryKey: ['capabilities'],
  queryFn: () => client.capabilities(),
  staleTime: Number.POSITIVE_INFINITY,
}

/** Starts a page's reads, and those of every project page, ahead of the hooks that show them. */
export async function readAhead(projectId: number, reads: ProjectRead[]): Promise<void> {
  await Promise.all([
    ...[...reads, projectRead].map((read) =>
      queryClient.prefetchQuery(projectQuery(projectId, read)),
    ),
    queryClient.prefetchQuery(capabilitiesQuery),
  ])
}
