import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { LiveDb } from '../../../packages/server/src/plant/store/live-db.ts'
import { openLive } from '../../../packages/server/src/plant/store/open.ts'
import { addPast, writeSamples } from '../../../packages/server/src/plant/trends/store/index.ts'
import { readSettings } from '../../../packages/server/src/platform/settings/read-settings.ts'
import { Pace } from '../../../packages/server/src/platform/storage/pace.ts'
import { openStorage } from '../../../packages/server/src/platform/storage/storage.ts'
import { query } from '../../../tests/support/postgres.ts'
import { scratchFolder, writeTree } from '../../../tests/support/scratch.ts'
import type { TestServer } from '../../../tests/support/server.ts'
import type { Site } from '../bench.ts'
import { deviceName, range } from '../plant.ts'
import { plantSamples, type SampleKind, sampleKinds } from '../samples.ts'

export const minute = 60_000
export const day = 1440 * minute

/** On average so many of a trend's samples have yet to be packed. */
const waiting = 128
const samplesInTurn = 2048

export interface FilledTrend {
  code: number
  variable: string
  kind: SampleKind
  seed: number
}

export interface Past {
  trends: FilledTrend[]
  start: number
  end: number
  samplesInTrend: number
}

/** Stations of one trend of each kind, which are to have so many days of minutes. */
export async function defineTrends(
  { velin, client }: Site,
  stations: number,
  days: number,
): Promise<Past> {
  const folder = scratchFolder()
  const comext = ['name;type;trend', ...sampleKinds.map(({ name, type }) => `${name};${type};yes`)]
  const rows = range(stations).map((at) => `${deviceName(at)};${at + 1};5000`)
  const files = range(stations).map((at) => [`${deviceName(at)}.COMEXT`, comext.join('\n')])
  const list = ['shortname;identificator;port', ...rows].join('\n')
  writeTree(folder, { 'devices.csv': list, ...Object.fromEntries(files) })
  await velin('device', 'upload', folder)
  const trends = (await client.trends.read({})).map(({ code, variable }, seed) => {
    return { code, variable, seed, kind: variable.split('.').at(-1) as SampleKind }
  })
  const end = Date.now() - (Date.now() % minute)
  return { trends, start: end - days * day, end, samplesInTrend: days * 1440 }
}

/** Opens the live database of a server that is stopped meanwhile. */
export async function whileStopped(
  server: TestServer,
  work: (db: LiveDb) => Promise<void>,
): Promise<void> {
  await server.stop()
  const settings = readSettings({ data: server.data, databaseUrl: server.options.databaseUrl }, {})
  const storage = await openStorage(settings, 'runtime')
  await work(await openLive({ storage }))
  await storage.close()
  await server.start()
}

/** Writes samples as rows, as the recorder does, and as a release has left them. */
export async function writeRows(
  db: LiveDb,
  project_id: number,
  code: number,
  { times, values }: { times: Float64Array; values: Float64Array },
): Promise<void> {
  const rows = Array.from(times, (time, at) => ({ project_id, code, time, value: values[at] ?? 0 }))
  await db.transaction().execute((db) => writeSamples(db, rows, () => false))
}

/** The trends take turns, so that their runs lie mixed on the disk, as recording leaves them. */
export async function fill(db: LiveDb, projectId: number, past: Past): Promise<void> {
  const { trends, start, samplesInTrend } = past
  const sources = trends.map(({ code, kind, seed }) => ({
    code,
    next: plantSamples(kind, seed, start),
  }))
  const pace = new Pace(undefined, { rests: false })
  for (let left = samplesInTrend - waiting; left > 0; left -= samplesInTurn) {
    for (const { code, next } of sources) {
      await addPast(db, { projectId, code }, next(Math.min(left, samplesInTurn)), { pace })
    }
  }
  for (const { code, next } of sources) await writeRows(db, projectId, code, next(waiting))
}

export function filesOf(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  return names.map((name) => join(folder, name)).filter((path) => statSync(path).isFile())
}

export function sizeOf(files: string[]): number {
  return files.reduce((sum, file) => sum + statSync(file).size, 0)
}

/** Of every table and index of the store. */
export async function bytesOnDisk({ data, options }: TestServer): Promise<number> {
  if (!options.databaseUrl) return sizeOf(filesOf(join(data, 'databases')))
  const [row] = await query(
    options.databaseUrl,
    `select sum(pg_total_relation_size(relid)) as bytes from pg_stat_user_tables`,
  )
  return Number(row?.bytes)
}
