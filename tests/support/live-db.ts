import { afterAll, beforeAll } from 'vitest'
import { openLive } from '../../packages/server/src/plant/store/open.ts'
import type { LiveDb } from '../../packages/server/src/plant/store/tables.ts'
import { readSettings } from '../../packages/server/src/platform/settings/read-settings.ts'
import { openStorage, type Storage } from '../../packages/server/src/platform/storage/storage.ts'
import type { Engine } from './engines.ts'
import { scratchFolder } from './scratch.ts'

/** Opens an empty live database for a suite, with no server, and hands it over. */
export function withLiveDb({ name, postgres }: Engine, take: (db: LiveDb) => void): void {
  let storage: Storage
  beforeAll(async () => {
    const databaseUrl = name === 'PostgreSQL' ? await (await postgres()).newDatabase() : ''
    storage = await openStorage(readSettings({ data: scratchFolder(), databaseUrl }, {}), 'runtime')
    take(await openLive({ storage }))
  })
  afterAll(() => storage.close())
}
