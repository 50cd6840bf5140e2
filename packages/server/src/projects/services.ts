import { isMainThread } from 'node:worker_threads'
import { openPlatform, type Platform } from '../platform/platform.ts'
import type { Settings } from '../platform/settings/read-settings.ts'
import type { Thread } from '../platform/storage/connection-budget.ts'
import { Projects } from './projects.ts'

/** The platform, with the projects that stand on it. */
export interface Services extends Platform {
  projects: Projects
}

export async function openServices(
  settings: Settings,
  thread: Thread = isMainThread ? 'http' : 'runtime',
): Promise<Services & { close(): Promise<void> }> {
  const platform = await openPlatform(settings, thread)
  return { ...platform, projects: new Projects(platform) }
}
