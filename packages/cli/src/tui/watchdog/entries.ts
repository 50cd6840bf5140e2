import { isVelinError, readProjectWatchdog, type WatchdogEntry } from '@velin/sdk'
import type { Host } from '../page.ts'
import type { ProjectRef } from '../place.ts'
import { listProjects } from '../projects.ts'

export interface PlacedEntry extends WatchdogEntry {
  project: ProjectRef
}

/** All in one call, where the caller may make it and the server names each device's project. */
async function readAtOnce(host: Host, signal: AbortSignal): Promise<PlacedEntry[] | undefined> {
  if (!host.admin.superAdmin) return undefined
  try {
    const entries = await host.client.watchdog.list({}, { signal })
    const placed = entries.flatMap((entry) =>
      entry.projectId === null
        ? []
        : { ...entry, project: { id: entry.projectId, name: entry.projectName } },
    )
    return placed.length === entries.length ? placed : undefined
  } catch (error) {
    if (isVelinError(error, 'forbidden')) return undefined
    throw error
  }
}

/** The devices of one project, or of all that the admin may open. */
export async function readEntries(
  host: Host,
  only: ProjectRef | undefined,
  signal: AbortSignal,
): Promise<PlacedEntry[]> {
  const { client } = host
  const whole = only ? undefined : await readAtOnce(host, signal)
  if (whole) return whole
  const projects = only
    ? [await client.forProject(only.id).projects.info({}, { signal })]
    : await listProjects(host, signal)
  const lists: PlacedEntry[][] = []
  for (const project of projects) {
    const entries = await readProjectWatchdog(client, project, { signal })
    lists.push(entries.map((entry) => ({ ...entry, project })))
  }
  return lists.flat()
}
