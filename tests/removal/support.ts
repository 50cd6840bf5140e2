import { openAsBlob } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { gunzipSync, gzipSync } from 'node:zlib'
import type { LiveDb, LiveTables } from '../../packages/server/src/plant/store/live-db.ts'
import { readSettings } from '../../packages/server/src/platform/settings/read-settings.ts'
import { inBatches } from '../../packages/server/src/platform/storage/queries.ts'
import { tablesOf } from '../../packages/server/src/platform/storage/steps.ts'
import { openStorage, type Storage } from '../../packages/server/src/platform/storage/storage.ts'
import { readChunks, writeChunks } from '../../packages/server/src/projects/archive-chunks.ts'
import type { TestServer } from '../support/server.ts'

/** A server's databases, opened beside it. */
export function storageOf({ data, options: { databaseUrl } }: TestServer): Promise<Storage> {
  return openStorage(readSettings({ data, databaseUrl }, {}), 'runtime')
}

/** How many rows a project has in each table of the live database that has any. */
export async function rowsOf(storage: Storage, projectId: number): Promise<Record<string, number>> {
  const counts: Record<string, number> = {}
  for (const { db, name } of await tablesOf(storage, 'live')) {
    const own = db.selectFrom(name).where('project_id', '=', projectId)
    const { count } = await own
      .select((eb) => eb.fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow()
    if (count > 0) counts[name] = count
  }
  return counts
}

export async function chunkSets({ system }: Storage): Promise<number[]> {
  const sets = system.selectFrom('archive_chunk').select('archive_id').distinct()
  return (await sets.orderBy('archive_id').execute()).map((row) => row.archive_id)
}

function eventRow(project_id: number, id: number, time: number): LiveTables['event_log'] {
  const subject = { device_id: 1, code: 1, device: 'PLANT1', variable: 'PLANT1.A.B', unit: '' }
  const change = { description: 'Pump', name_key: 'plant1.a.b', previous: '0', value: '1' }
  return { project_id, id, time, ...subject, ...change }
}

export async function addEvents(db: LiveDb, projectId: number, times: number[]): Promise<void> {
  const rows = times.map((time, index) => eventRow(projectId, 1000 + index, time))
  for (const some of inBatches(rows)) await db.insertInto('event_log').values(some).execute()
}

/** Of the release's own sample, which comes after those that are added. */
export const releasedAt = 1_798_556_580_000

/** Replaces a server with one of 0.1.0 that has the archive of project 1, and adds to its history. */
export async function bringReleasedArchive(
  server: TestServer,
  { system }: Storage,
  { samples, events }: { samples: number; events: number },
): Promise<void> {
  const file = join(import.meta.dirname, '../releases/fixtures/0.1.0/archived-plant.backup')
  const { client } = await server.signIn()
  await client.backups.restore({ content: (await openAsBlob(file)).stream() })
  const { chunks } = await system.selectFrom('archive').selectAll().executeTakeFirstOrThrow()
  const text = gunzipSync(await buffer(readChunks(system, chunks))).toString()
  const added = [
    ...Array.from({ length: samples }, (_, at) => [1, 1, releasedAt - (samples - at) * 60_000, at]),
    { table: 'event_log', columns: Object.keys(eventRow(1, 1, 0)) },
    ...Array.from({ length: events }, (_, at) => Object.values(eventRow(1, at + 1, releasedAt))),
    { end: true },
  ]
  const bytes = gzipSync(
    text.replace('{"end":true}', added.map((line) => JSON.stringify(line)).join('\n')),
  )
  async function* pieces(): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < bytes.length; at += 2 ** 18) yield bytes.subarray(at, at + 2 ** 18)
  }
  await system.deleteFrom('archive_chunk').where('archive_id', '=', chunks).execute()
  await writeChunks(system, chunks, pieces())
}
