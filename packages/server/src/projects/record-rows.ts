import { hash } from 'node:crypto'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { nameKey } from '@velin/sdk'
import {
  type DeviceFacts,
  type DeviceVariables,
  type DisplayFacts,
  isJsonObject,
  kindEntries,
  nameOf,
  type RecordKind,
  type RecordOutline,
  type Records,
  sameJson,
  upgradeRecord,
  versionOfKind,
} from '@velin/sdk/internal'
import type { RecordRow } from './project-schema.ts'

/**
 * A record's outline, and what is worked out from the record. Its `version` is the hash that an
 * edit sends back, and has nothing to do with the version of its kind.
 */
export type Head<Kind extends RecordKind> = RecordOutline<Kind> & {
  version: string
} & (Kind extends 'device' ? DeviceFacts : unknown) &
  (Kind extends 'display' ? DisplayFacts : unknown)

export interface Digests {
  /** The variables that have a definition. */
  device: DeviceVariables
  /** The full names of the variables that it is bound to. */
  display: string[]
}

/** A short fingerprint of some JSON. */
export function versionOf(json: string): string {
  return hash('sha256', json, 'base64url').slice(0, 12)
}

function sortedJson(fields: object): string {
  return JSON.stringify(fields, (_, value: unknown) =>
    isJsonObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  )
}

/** Stored JSON begins with its kind's version, so that goes wherever the record is copied. */
export function stamped(kind: RecordKind, json: string): string {
  return `{"$version":${versionOfKind(kind)},${json.slice(1)}`
}

/** The version of stored JSON, without parsing it. What 0.1.0 wrote has none, and is version 1. */
export function stampOf(json: string): number {
  return Number(/^\{"\$version":(\d+),/.exec(json)?.[1] ?? 1)
}

/** The only way from stored JSON to a record. */
export function parseRecord<Kind extends RecordKind>(kind: Kind, json: string): Records[Kind] {
  const { $version: _, ...stored } = JSON.parse(json)
  return upgradeRecord(kind, stored, stampOf(json))
}

/** So that a record has one version, whether it was stored before or after its kind gained a field. */
function withoutDefaults(outline: object, defaults: object): object {
  const usual = new Map(Object.entries(defaults))
  const isOwn = ([key, value]: [string, unknown]): boolean => !sameJson(usual.get(key), value)
  return Object.fromEntries(Object.entries(outline).filter(isOwn))
}

/** Equal records give equal rows. */
export function toRow<Kind extends RecordKind>(kind: Kind, record: Records[Kind]): RecordRow {
  const { unique, content: large, laterDefaults } = kindEntries[kind]
  const parts = large?.split(record) ?? { outline: record, content: {} }
  const [fields, content] = [sortedJson(parts.outline), JSON.stringify(parts.content)]
  const own = laterDefaults ? sortedJson(withoutDefaults(parts.outline, laterDefaults)) : fields
  const version = versionOf(large?.isEditedApart ? own : own + content)
  return {
    kind,
    id: record.id,
    name_key: unique.name ? nameKey(nameOf(kind, record)) : null,
    fields: stamped(kind, fields),
    facts: JSON.stringify({ version, ...large?.facts?.(record) }),
    digest: JSON.stringify(large?.digest(record) ?? null),
    content,
  }
}

type Body = Pick<RecordRow, 'fields' | 'content'>

function recordJson({ fields, content }: Body): string {
  return content === '{}' ? fields : `${fields.slice(0, -1)},${content.slice(1)}`
}

export function toRecord<Kind extends RecordKind>(kind: Kind, row: Body): Records[Kind] {
  return parseRecord(kind, recordJson(row))
}

/** Whether a row is of today's version, so that its parts can be read each without the others. */
export function isCurrent(kind: RecordKind, { fields }: Pick<RecordRow, 'fields'>): boolean {
  return stampOf(fields) === versionOfKind(kind)
}

/** A row at today's version, with its facts and its digest worked out anew if it was not. */
export function upgradeRow(row: RecordRow): RecordRow {
  return isCurrent(row.kind, row) ? row : toRow(row.kind, toRecord(row.kind, row))
}

/** The row has to be current. */
export function toHead<Kind extends RecordKind>(
  kind: Kind,
  row: Pick<RecordRow, 'fields' | 'facts'>,
): Head<Kind> {
  return Object.assign(parseRecord(kind, row.fields), JSON.parse(row.facts))
}

/** Whether two current rows hold the same. The stored one may lack its stamp and newer fields. */
export function holdsTheSame(stored: RecordRow, { kind, fields, content }: RecordRow): boolean {
  if (stored.content !== content) return false
  return stamped(kind, sortedJson(parseRecord(kind, stored.fields))) === fields
}

/** A record as history keeps it. */
export function packRecord(row: Body): Buffer {
  return deflateRawSync(recordJson(row), { level: 3 })
}

export function unpackRecord<Kind extends RecordKind>(kind: Kind, body: Uint8Array): Records[Kind] {
  return parseRecord(kind, inflateRawSync(body).toString())
}
