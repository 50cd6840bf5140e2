/** The records of one kind as a draft leaves them, beside those that it began with. */
export class Overlay<Outline extends { id: number }> {
  readonly changed = new Map<number, Outline | undefined>()
  private byId: Map<number, Outline> | undefined

  constructor(private readonly original: readonly Outline[]) {}

  former(id: number): Outline | undefined {
    this.byId ??= new Map(this.original.map((one) => [one.id, one]))
    return this.byId.get(id)
  }

  /** For a record that was changed before the draft was opened. */
  wasOnce(outline: Outline): void {
    this.former(outline.id)
    this.byId?.set(outline.id, outline)
  }

  now(id: number): Outline | undefined {
    return this.changed.has(id) ? this.changed.get(id) : this.former(id)
  }

  all(): Outline[] {
    const kept = this.original.filter(({ id }) => !this.changed.has(id))
    return [...kept, ...[...this.changed.values()].flatMap((one) => one ?? [])]
  }
}
