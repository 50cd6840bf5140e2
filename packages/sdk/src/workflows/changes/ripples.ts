import type { RecordKind, RecordOutline, Records } from '../../domain/records/records.ts'

/** What one change does to the records of a kind. */
export interface Effect<Kind extends RecordKind> {
  /** Whether it may alter the record, whose outline is as stored. Only those are read whole. */
  reaches(outline: RecordOutline<Kind>): boolean
  /** The record as the change leaves it. Earlier ripples have already passed over it. */
  follow(record: Records[Kind]): Records[Kind] | Promise<Records[Kind]>
}

/** What a change, such as that of a template or a name, does to other records. */
export type Ripple = { [Kind in RecordKind]?: Effect<Kind> }

/**
 * The ripples of a draft, in the order in which they were declared. A draft takes each record once,
 * so they are declared before the records that they reach are put, and whoever puts one builds on
 * what `follow` gives.
 */
export class Ripples {
  private readonly declared: Ripple[] = []

  add(ripple: Ripple): void {
    this.declared.push(ripple)
  }

  /** Whether any ripple may alter a stored record. */
  reaches<Kind extends RecordKind>(kind: Kind, outline: RecordOutline<Kind>): boolean {
    return this.declared.some((ripple) => ripple[kind]?.reaches(outline))
  }

  /** A stored record as all ripples leave it. */
  async follow<Kind extends RecordKind>(kind: Kind, stored: Records[Kind]): Promise<Records[Kind]> {
    let record = stored
    for (const ripple of this.declared) {
      const effect: Ripple[Kind] = ripple[kind]
      if (effect?.reaches(stored as RecordOutline<Kind>)) record = await effect.follow(record)
    }
    return record
  }
}
