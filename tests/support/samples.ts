import { join } from 'node:path'
import Database from 'better-sqlite3'
import type { TestServer } from './server.ts'

/** Gives a trend a past, which a device could make only in real time. For a server on SQLite. */
export function storeSamples(
  server: TestServer,
  trend: { projectId: number; code: number },
  samples: [time: number, raw: number][],
): void {
  const live = new Database(join(server.data, 'databases/live.sqlite'))
  const insert = live.prepare(
    'insert or replace into samples (project_id, code, time, value) values (?, ?, ?, ?)',
  )
  live.transaction(() => {
    for (const [time, raw] of samples) insert.run(trend.projectId, trend.code, time, raw)
  })()
  live.close()
}
