import { nameKey } from '../../domain/names.ts'
import {
  kindEntries,
  nameOf,
  type RecordKind,
  type RecordOutline,
} from '../../domain/records/records.ts'
import type { ReferenceNames } from '../../domain/records/references.ts'

/** Which records a draft has at the moment, and by which names. It keeps `names` in step. */
export class RecordIndex {
  readonly shortnames = new Map<number, string>()
  private readonly ids = new Map<string, number>()
  private readonly present = new Map<RecordKind, Set<number>>()

  constructor(private readonly names: ReferenceNames) {}

  idOf(kind: RecordKind, name: string): number | undefined {
    return this.ids.get(`${kind} ${nameKey(name)}`)
  }

  idsOf(kind: RecordKind): number[] {
    return [...(this.present.get(kind) ?? [])]
  }

  add(kind: RecordKind, record: RecordOutline<RecordKind>): void {
    const name = nameOf(kind, record)
    this.ids.set(`${kind} ${nameKey(name)}`, record.id)
    this.present.set(kind, (this.present.get(kind) ?? new Set<number>()).add(record.id))
    this.namesOf(kind)?.set(record.id, name)
  }

  remove(kind: RecordKind, record: RecordOutline<RecordKind>): void {
    const key = `${kind} ${nameKey(nameOf(kind, record))}`
    if (this.ids.get(key) === record.id) this.ids.delete(key)
    this.present.get(kind)?.delete(record.id)
    this.namesOf(kind)?.delete(record.id)
  }

  private namesOf(kind: RecordKind): Map<number, string> | undefined {
    if (kind === 'device') return this.shortnames
    const { namedIn } = kindEntries[kind].references
    return namedIn && this.names[namedIn]
  }
}
