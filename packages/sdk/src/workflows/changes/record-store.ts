import {
  kindEntries,
  type RecordChange,
  type RecordKind,
  type RecordOutline,
  type Records,
} from '../../domain/records/records.ts'

/** The outlines of all of a project's records, by kind. */
export type ProjectOutline = { [Kind in RecordKind]: RecordOutline<Kind>[] }

/** Where a draft reads a project's records. */
export interface RecordSource {
  list<Kind extends RecordKind>(kind: Kind): Promise<RecordOutline<Kind>[]>
  get<Kind extends RecordKind>(kind: Kind, id: number): Promise<Records[Kind] | undefined>
  /** The full variable names of those of the trend Codes that exist. */
  trendNames(codes: number[]): Promise<Map<number, string>>
  /** Whether a device has ever sent a valid message. */
  wasHeard(deviceId: number): Promise<boolean>
  /** The record that had a name when it was last removed, unless it has come back since. */
  lastRemoved?<Kind extends RecordKind>(
    kind: Kind,
    name: string,
  ): Promise<Records[Kind] | undefined>
}

/** Where a draft also writes them. What is written shows in later calls of `get`. */
export interface RecordStore extends RecordSource {
  newId(kind: RecordKind): Promise<number>
  /** Tells that so many more new ids may be asked for. */
  expect?(kind: RecordKind, count: number): void
  write(change: RecordChange): Promise<void>
  /** Something is about to be renamed. These devices give up their names, which others may take. */
  beginRenames?(deviceIds: number[]): Promise<void>
}

/**
 * A store whose writes go no further than memory, for planning. To fit a large plant, records wait
 * there as bytes, and a device keeps only what others can refer to.
 */
export function scratchStore(source: RecordSource): RecordStore {
  const written = new Map<string, Uint8Array | undefined>()
  let lastId = 0
  // Far above any real id, and of the same form, so that an extraConf can hold one.
  const newId = (): number => 10 ** 14 + ++lastId

  function sketchOf<Kind extends RecordKind>(kind: Kind, record: Records[Kind]): Records[Kind] {
    return kindEntries[kind].content?.sketch?.(record, newId) ?? record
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
      const record = after && sketchOf(kind, after)
      const bytes = record && new TextEncoder().encode(JSON.stringify(record))
      written.set(`${kind} ${(after ?? before)?.id}`, bytes)
    },
  }
}
