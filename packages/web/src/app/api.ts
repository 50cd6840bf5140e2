import { type QueryKey, type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { Capabilities, Feature, Project, VelinClient } from '@velin/sdk'
import { parseRouteId } from '@velin/sdk/internal'
import { createContext, use } from 'react'
import { useParams } from 'react-router-dom'
import { capabilitiesQuery, client, clientIn, projectQuery } from './client.ts'
import { projectRead, type Read, readByRoute } from './reads.ts'

/** An id in the route. The router has checked it before the page is drawn. */
export function useRouteId(name: `${string}Id`): number {
  const id = parseRouteId(useParams()[name])
  if (id === null) throw new Error(`This route has no ${name}.`)
  return id
}

/** Names the project for what is drawn outside its route, such as a question's dialog. */
export const InProject = createContext<number | null>(null)

export function useProjectId(): number {
  const inRoute = parseRouteId(useParams().projectId)
  const id = use(InProject) ?? inRoute
  if (id === null) throw new Error('This route has no projectId.')
  return id
}

/** The API within the route's project. */
export function useProjectClient(): VelinClient {
  return clientIn(useProjectId())
}

interface ReadOptions {
  enabled?: boolean
  refetchInterval?: number | false
  staleTime?: number
  gcTime?: number
}

/** Reads something that belongs to no project. */
export function useServerQuery<Data>(
  queryKey: QueryKey,
  read: Read<Data>,
  options?: ReadOptions,
): UseQueryResult<Data> {
  return useQuery({ queryKey, queryFn: ({ signal }) => read(client, { signal }), ...options })
}

/** Reads something of the route's project. */
export function useProjectQuery<Data>(
  key: QueryKey,
  read: Read<Data>,
  options?: ReadOptions,
): UseQueryResult<Data> {
  return useQuery({ ...projectQuery(useProjectId(), [key, read]), ...options })
}

/** The route's project. */
export function useProject(): UseQueryResult<Project> {
  return useProjectQuery(...projectRead, readByRoute)
}

/** Undefined until known, and null for a server with only the specification's calls. */
export function useCapabilities(): Capabilities | null | undefined {
  return useQuery(capabilitiesQuery).data
}

/** Whether the server has a feature. Undefined until that is known. */
export function useSupports(feature: Feature): boolean | undefined {
  const capabilities = useCapabilities()
  return capabilities === undefined ? undefined : !!capabilities?.features.includes(feature)
}
