import { aboutRecords } from '../../sentences/catalogues/records.ts'
import { errorOf } from '../errors.ts'
import type { KindEntry } from './entry.ts'
import { type RecordKind, recordKinds } from './kind-names.ts'
import { kindEntries, type Records } from './records.ts'

/** The version that records of a kind are written at. */
export function versionOfKind(kind: RecordKind): number {
  return kindEntries[kind].upgrades.length + 1
}

/** Whether a stored record is of a kind and a version that this release knows. */
export function isReadable(kind: RecordKind, version: number): boolean {
  return recordKinds.includes(kind) && version <= versionOfKind(kind)
}

/** Refuses a record that a newer release has stored. Reading it in part would lose the rest. */
export function assertReadable(kind: RecordKind, version = 1): void {
  if (isReadable(kind, version)) return
  throw errorOf('unavailable', aboutRecords.newer({ kind, version }))
}

/**
 * Today's form of a record that was stored at some version. Every read goes through here. At
 * today's version an outline will do, and it gives an outline. It may change `stored`.
 */
export function upgradeRecord<Kind extends RecordKind>(
  kind: Kind,
  stored: Record<string, unknown>,
  version: number,
): Records[Kind] {
  assertReadable(kind, version)
  const {
    upgrades,
    fillDefaults,
  }: Pick<KindEntry<object>, 'upgrades' | 'fillDefaults'> = kindEntries[kind]
  const record: object = upgrades.slice(version - 1).reduce((old, step) => step(old), stored)
  fillDefaults?.(record)
  return record as Records[Kind]
}
