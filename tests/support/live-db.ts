import { afterAll, beforeAll } from 'vitest'
import type { LiveDb } from '../../packages/server/src/plant/store/live-db.ts'
import { openLive } from '../../packages/server/src/plant/store/open.ts'
import { readSettings } from '../../packages/server/src/platform/settings/read-settings.ts'
import { openStorage, type Storage } from '../../packages/server/src/platform/storage/storage.ts'
import type { Engine } from './engines.ts'
import { scratchFolder } from './scratch.ts'

export async function openEmptyStorage({ name, postgres }: Engine): Promise<Storage> {
  const databaseUrl = name === 'PostgreSQL' ? await (await postgres()).newDatabase() : ''
  return openStorage(readSettings({ data: scratchFolder(), databaseUrl }, {}), 'runtime')
}

/** Opens an empty live database for a suite, with no server, and hands it over. */
export function withLiveDb(engine: Engine, take: (db: LiveDb) => void): void {
  let storage: Storage
  beforeAll(async () => {
    storage = await openEmptyStorage(engine)
    take(await openLive({ storage }))
  })
  afterAll(() => storage.close())
}
