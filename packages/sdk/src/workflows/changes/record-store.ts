import { type RecordKind, type Records, recordName } from '../../domain/records/records.ts'
import type { RecordChange } from './difference.ts'

/** A record without its variables or elements. */
export type RecordOutline<Kind extends RecordKind> = Kind extends 'device'
  ? Omit<Records[Kind], 'variables' | 'vanished'>
  : Kind extends 'display'
    ? Omit<Records[Kind], 'elements'>
    : Records[Kind]

/** What people call the record of an outline. */
export function outlineName(outline: RecordOutline<RecordKind>): string {
  if ('shortname' in outline) return outline.shortname
  return 'title' in outline ? outline.name : recordName(outline)
}

/** Where a draft reads a project's records. */
export interface RecordSource {
  list<Kind extends RecordKind>(kind: Kind): Promise<RecordOutline<Kind>[]>
  get<Kind extends RecordKind>(kind: Kind, id: number): Promise<Records[Kind] | undefined>
  /** The full variable names of those of the trend Codes that exist. */
  trendNames(codes: number[]): Promise<Map<number, string>>
  /** Whether a device has ever sent a valid message. */
  wasHeard(deviceId: number): Promise<boolean>
}

/** Where a draft also writes them. What is written shows in later calls of `get`. */
export interface RecordStore extends RecordSource {
  newId(kind: RecordKind): Promise<number>
  write(change: RecordChange): Promise<void>
}

/**
 * A store whose writes go no further than memory, for planning. To fit a large plant, records wait
 * there as bytes, and a device keeps only what others can refer to: its variables' names and trends.
 */
export function scratchStore(source: RecordSource): RecordStore {
  const written = new Map<string, Uint8Array | undefined>()
  let lastId = 0
  // Far above any real id, and of the same form, so that an extraConf can hold one.
  const newId = (): number => 10 ** 14 + ++lastId

  function sketchOf(device: Records['device']): Records['device'] {
    const variables = device.variables.map(({ name, type, trend, codes }) =>
      trend || codes?.trend
        ? { name, type, trend, codes: { trend: codes?.trend ?? newId() } }
        : { name, type },
    )
    return { ...device, variables }
  }

  return {
    ...source,
    newId: async () => newId(),
    async get(kind, id) {
      const key = `${kind} ${id}`
      if (!written.has(key)) return source.get(kind, id)
      const bytes = written.get(key)
      return bytes && JSON.parse(new TextDecoder().decode(bytes))
    },
    async write({ kind, before, after }) {
      const record = kind === 'device' && after ? sketchOf(after) : after
      const bytes = record && new TextEncoder().encode(JSON.stringify(record))
      written.set(`${kind} ${(after ?? before)?.id}`, bytes)
    },
  }
}
