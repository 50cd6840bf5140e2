import { createHash } from 'node:crypto'
import { compareNames, InvalidFilesError, type NamedFile, nameKey } from '@velin/sdk'
import {
  aboutChanges,
  kindEntries,
  nameOf,
  type RecordKind,
  type RecordOutline,
  readJsonFile,
  recordKinds,
} from '@velin/sdk/internal'
import * as z from 'zod'
import type { ProjectRow } from '../../platform/storage/system-schema.ts'
import { patch } from './patch.ts'

const entry = z.object({
  kind: z.enum(recordKinds),
  key: z.string(),
  name: z.string(),
  id: z.int(),
  /** Of what the folder said about it. Empty where the folder did not have it. */
  hash: z.string(),
  /** The revision that the folder last saw it at, where that is older than the baseline's. */
  since: z.int().optional(),
  /** Makes the folder's view of the record as it was then, where fields of others were kept in it. */
  own: patch.optional(),
  /** The keys and columns that its files had. Only a source's baseline has them. */
  keys: z.array(z.string()).optional(),
})
/** What a folder knows about one record. */
export type BaselineEntry = z.output<typeof entry>

const baselineFile = z.object({
  formatVersion: z.literal(1),
  revision: z.int(),
  /** Of that revision. After a restore the same number may stand for another change. */
  time: z.number(),
  things: z.array(entry),
})
/** What was last exported from a project into a folder, or applied to it from there. */
export type Baseline = Omit<z.output<typeof baselineFile>, 'formatVersion'>

export function hashOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256')
  for (const part of parts) hash.update(part).update('\0')
  return hash.digest('hex').slice(0, 16)
}

export function hashOfValues(values: unknown[]): string {
  return hashOf(JSON.stringify(values))
}

/** It tells a project from those of every other server, and names no address. */
export function baselineName({ id, label, created_at }: ProjectRow): string {
  return `.velin/${hashOfValues([id, label, created_at])}.json`
}

/** Makes the keys that tell the things of one kind apart. Only SMS sets can share a name. */
export function keyMaker(): (name: string) => string {
  const counts = new Map<string, number>()
  return (name) => {
    const key = nameKey(name)
    const count = (counts.get(key) ?? 0) + 1
    counts.set(key, count)
    return count > 1 ? `${key} #${count}` : key
  }
}

/** Stored records in the order of an export, by their keys. */
export function byKey<Kind extends RecordKind, Outline extends RecordOutline<Kind>>(
  kind: Kind,
  records: Outline[],
): Map<string, Outline> {
  const name = (record: Outline): string => nameOf(kind, record)
  const { key = name, rank = () => 0 } = kindEntries[kind].files
  const sorted = records.toSorted((a, b) => compareNames(name(a), name(b)) || rank(a) - rank(b))
  const keyOf = keyMaker()
  return new Map(sorted.map((record) => [keyOf(key(record)), record]))
}

export function readBaseline(file: NamedFile): Baseline {
  const json = readJsonFile(file)
  const parsed = json.ok ? baselineFile.safeParse(json.value).data : undefined
  if (parsed) return parsed
  throw new InvalidFilesError([{ file: file.name, message: aboutChanges.damagedBaseline() }])
}

/** A line for each thing, so that git shows and merges it well. */
export function writeBaseline({ revision, time, things }: Baseline): string {
  const lines = recordKinds
    .flatMap((kind) =>
      things.filter((thing) => thing.kind === kind).sort((a, b) => compareNames(a.key, b.key)),
    )
    .map(({ kind, key, name, id, hash, since, own, keys }) =>
      JSON.stringify({ kind, key, name, id, hash, since, own, keys }),
    )
  const head = `"formatVersion":1,"revision":${revision},"time":${time}`
  return `{${head},"things":[\n${lines.join(',\n')}\n]}\n`
}
