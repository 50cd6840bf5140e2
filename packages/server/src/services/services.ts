import { isMainThread } from 'node:worker_threads'
import { Projects } from '../projects/projects.ts'
import type { Settings } from '../settings/read-settings.ts'
import type { Thread } from '../storage/connection-budget.ts'
import { openStorage, type Storage } from '../storage/storage.ts'
import { type Events, openEvents } from './events.ts'
import { type Log, openLog } from './log.ts'

/** What every part of the server stands on. Each thread opens its own. */
export interface Services {
  settings: Settings
  storage: Storage
  projects: Projects
  events: Events
  log: Log
}

export async function openServices(
  settings: Settings,
  thread: Thread = isMainThread ? 'http' : 'runtime',
): Promise<Services & { close(): Promise<void> }> {
  const storage = await openStorage(settings, thread)
  const log = openLog(settings)
  const events = await openEvents(settings.instance, storage, log)
  const projects = new Projects({ settings, storage, events, log })
  async function close(): Promise<void> {
    await events.close()
    await storage.close()
    await log.close()
  }
  return { settings, storage, projects, events, log, close }
}
