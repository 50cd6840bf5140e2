import {
  aboutSources,
  type Draft,
  errorOf,
  kindName,
  nameOf,
  type RecordKind,
  type RecordOutline,
} from '@velin/sdk/internal'
import { type BaselineEntry, byKey } from './baseline.ts'

/** What a key of the folder stands for. */
export interface Pair {
  stored?: RecordOutline<RecordKind>
  entry?: BaselineEntry
}

interface Lists {
  stored: Map<string, RecordOutline<RecordKind>>
  entries: Map<string, BaselineEntry>
}

/** The values of one map that the other has no key for, by their ids. */
function strays<Value extends { id: number }>(
  own: Map<string, Value>,
  other: Map<string, unknown>,
): Map<number, Value> {
  return new Map([...own].filter(([key]) => !other.has(key)).map(([, one]) => [one.id, one]))
}

/**
 * Matches the things of one kind in a folder with its baseline and with the stored records: by
 * their keys, and by their ids where the server has renamed them.
 */
export class Pairing {
  readonly #kind: RecordKind
  readonly #lists: Lists
  readonly #claimed = new Map<number, string>()
  #renamed?: { stored: Map<number, RecordOutline<RecordKind>>; entries: Map<number, BaselineEntry> }

  constructor(kind: RecordKind, draft: Draft, things: BaselineEntry[]) {
    const original: RecordOutline<RecordKind>[] = draft.original[kind]
    const entries = things.filter((entry) => entry.kind === kind)
    this.#kind = kind
    this.#lists = {
      stored: byKey(kind, original),
      entries: new Map(entries.map((entry) => [entry.key, entry])),
    }
  }

  get entries(): BaselineEntry[] {
    return [...this.#lists.entries.values()]
  }

  get storedKeys(): string[] {
    return [...this.#lists.stored.keys()]
  }

  find(key: string): Pair {
    const { stored, entries } = this.#lists
    const pair: Pair = { stored: stored.get(key), entry: entries.get(key) }
    this.#renamed ??= { stored: strays(stored, entries), entries: strays(entries, stored) }
    return {
      stored: pair.stored ?? (pair.entry && this.#renamed.stored.get(pair.entry.id)),
      entry: pair.entry ?? (pair.stored && this.#renamed.entries.get(pair.stored.id)),
    }
  }

  /** Like `find`, but it refuses a folder that has one record under its old name and its new. */
  claim(key: string, name: string): Pair {
    const pair = this.find(key)
    if (!pair.stored) return pair
    const other = this.#claimed.get(pair.stored.id)
    this.#claimed.set(pair.stored.id, name)
    if (other === undefined || !pair.entry || other === name) return pair
    const names = { from: pair.entry.name, to: nameOf(this.#kind, pair.stored) }
    throw errorOf('conflict', aboutSources.bothNames({ kind: kindName(this.#kind), ...names }))
  }

  rekey(keys: ReadonlyMap<number, string>): void {
    const { stored, entries } = this.#lists
    const records = [...stored].filter(([, { id }]) => keys.has(id))
    const moved = this.entries.filter(({ id }) => keys.has(id))
    for (const [key] of records) stored.delete(key)
    for (const { key } of moved) entries.delete(key)
    for (const [key, record] of records) stored.set(keys.get(record.id) ?? key, record)
    for (const entry of moved) {
      const key = keys.get(entry.id) ?? entry.key
      entries.set(key, { ...entry, key })
    }
    this.#renamed = undefined
  }
}
