import { deviceFileKind, fileName, type NamedFile, nameKey } from '@velin/sdk'
import {
  learnTrends,
  listDevices,
  namesTemplates,
  type RecordKind,
  type RecordSource,
  type RecordStore,
} from '@velin/sdk/internal'
import type { ProjectChange } from '../change.ts'
import { removedFinder } from '../patterns/removed.ts'
import type { Project } from '../project.ts'
import { beginRenames } from '../renames/rename-count.ts'

/** The full variable names of those of the trend Codes that exist. */
export async function trendNames(project: Project, codes: number[]): Promise<Map<number, string>> {
  const names = new Map<number, string>()
  const wanted = new Set(codes)
  if (wanted.size === 0) return names
  for (const { shortname, digest } of await project.digests('device')) {
    learnTrends(names, { shortname, ...digest }, wanted)
  }
  return names
}

export function recordSourceOf(project: Project, wasHeard: RecordSource['wasHeard']): RecordSource {
  return {
    list: (kind) => project.list(kind),
    get: (kind, id) => project.find(kind, id),
    trendNames: (codes) => trendNames(project, codes),
    wasHeard,
    lastRemoved: removedFinder(project),
  }
}

/** How many records of a kind the files hold, which bounds how many ids they can need. */
export type Expected = Partial<Record<RecordKind, number>>

export function countDevices(files: NamedFile[]): number {
  if (files.some((file) => namesTemplates(file))) return listDevices(files).devices.length
  const names = files.filter(({ name }) => deviceFileKind(name)).map(({ name }) => fileName(name))
  return new Set(names.map((name) => nameKey(name.replace(/\.[^.]*$/, '')))).size
}

/** Taking a server-wide id is a durable write of its own, so they are taken many at a time. */
function idPool(change: ProjectChange, expected: Expected): RecordStore['newId'] {
  const pools = new Map<RecordKind, { ids: number[]; taken: number }>()
  return async (kind) => {
    const pool = pools.get(kind) ?? { ids: [], taken: 0 }
    pools.set(kind, pool)
    if (pool.ids.length === 0) {
      const files = expected[kind] ?? 0
      const surelyNew = pool.taken === 0 ? files - (await change.list(kind)).length : 0
      const count = Math.max(surelyNew, Math.min(pool.taken, files - pool.taken), 1)
      pool.ids = (await change.newIds(kind, count)).reverse()
      pool.taken += count
    }
    return pool.ids.pop() ?? 0
  }
}

export function recordStoreOf(
  change: ProjectChange,
  source: RecordSource,
  files: Expected,
): RecordStore {
  const expected = { ...files }
  return {
    ...source,
    newId: idPool(change, expected),
    beginRenames: (deviceIds) => beginRenames(change, deviceIds),
    expect(kind, count) {
      expected[kind] = (expected[kind] ?? 0) + count
    },
    async write({ kind, before, after }) {
      if (after) await change.save(kind, after)
      else if (before && kind !== 'project') await change.remove(kind, before.id)
    },
  }
}
