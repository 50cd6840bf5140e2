import { type Events, openEvents } from './events.ts'
import { type Log, openLog } from './log/log.ts'
import type { Settings } from './settings/read-settings.ts'
import type { Thread } from './storage/connection-budget.ts'
import { openStorage, type Storage } from './storage/storage.ts'

/** What every part of the server stands on. Each thread opens its own. */
export interface Platform {
  settings: Settings
  storage: Storage
  events: Events
  log: Log
}

export async function openPlatform(
  settings: Settings,
  thread: Thread,
): Promise<Platform & { close(): Promise<void> }> {
  const storage = await openStorage(settings, thread)
  const log = openLog(settings)
  const events = await openEvents(settings.instance, storage, log)
  async function close(): Promise<void> {
    await events.close()
    await storage.close()
    await log.close()
  }
  return { settings, storage, events, log, close }
}
