import { nameKey } from '@velin/sdk'
import {
  type DisplayFiles,
  followsPattern,
  type InstanceKind,
  type InstancePlace,
  type PatternKind,
  type PatternSource,
  patternKinds,
  type Records,
  Seating,
  tieOf,
  withInstance,
} from '@velin/sdk/internal'
import type { FolderReading } from './files/own-files.ts'
import type { FolderItem } from './three-way.ts'

/** Brings the patterns of a kind in line with the folder. */
export async function mergePatterns<Kind extends PatternKind>(
  { draft, threeWay }: FolderReading,
  kind: Kind,
  given: { source: PatternSource<Kind>; hash: string }[],
): Promise<void> {
  const items = given.map(({ source, hash }) => ({ ...source, key: nameKey(source.name), hash }))
  const renamed = items.flatMap(({ renames, key }) =>
    renames === undefined ? [] : [[renames, key] as const],
  )
  threeWay.rekey(kind, new Map(renamed))
  for (const item of items) await threeWay.merge(item)
  await threeWay.settleMissing(kind, items)
  await draft.settle(kind)
}

/** The ordinary displays or presets of a folder, beside the instances that its patterns make. */
export class BesidePatterns<Kind extends InstanceKind> {
  readonly #folder: FolderReading
  readonly #kind: Kind
  readonly #seating: Seating
  readonly #merged: { key: string }[] = []
  /** The keys that the folder has given to stored instances of another name. */
  readonly #keys = new Map<number, string>()

  constructor(folder: FolderReading, kind: Kind, insteadOf: DisplayFiles['insteadOf']) {
    this.#folder = folder
    this.#kind = kind
    this.#seating = new Seating(folder.draft, kind, insteadOf)
  }

  /** Finds the stored instances that some names stand for. Call it before any of them is merged. */
  expect(names: readonly string[]): void {
    const { draft, threeWay } = this.#folder
    for (const name of names) {
      const holder = this.#seating.placeOf(name)?.holder
      if (holder && !draft.has(this.#kind, name)) this.#keys.set(holder.id, nameKey(name))
    }
    threeWay.rekey(this.#kind, this.#keys)
  }

  placeOf(name: string): InstancePlace | undefined {
    return this.#seating.placeOf(name)
  }

  get hasPlaces(): boolean {
    return this.#seating.places.length > 0
  }

  /** A file takes the place of the instance that it names, even if it says just the same. */
  async merge(item: FolderItem<Kind>): Promise<void> {
    const { draft, threeWay } = this.#folder
    const place = this.#seating.placeOf(item.name)
    const stored = draft.instances.records[this.#kind].former(
      draft.idOf(this.#kind, item.name) ?? 0,
    )
    this.#merged.push({ key: item.key })
    await threeWay.merge({
      ...item,
      standsAlone: item.standsAlone && !place && !stored?.instance,
      async build(base) {
        const built: Records[Kind] | undefined = await item.build(base)
        return built && withInstance(built, place && tieOf(place, true))
      },
    })
  }

  /**
   * An instance with no file of its own is what its pattern makes, so the folder does not lack it.
   * One that was edited on the server since the folder last saw it is kept.
   */
  async #resetUnlessEdited(key: string, id: number): Promise<void> {
    const { draft, threeWay } = this.#folder
    const theirs = await threeWay.theirChange(this.#kind, key)
    if (theirs?.action === 'add') {
      const { instance } = draft.instances.records[this.#kind].former(id) ?? {}
      draft.notes.kept.push({ ...theirs, action: instance ? 'change' : 'add' })
      return
    }
    if (theirs) draft.notes.conflicts.push(theirs)
    draft.instances.reset(this.#kind, id)
  }

  /** Settles what the folder has no file or item for. */
  async finish(): Promise<void> {
    const { draft, threeWay } = this.#folder
    const kind = this.#kind
    const idsOf = (wanted: string): Set<number> =>
      new Set(threeWay.next.filter((one) => one.kind === wanted && one.hash).map(({ id }) => id))
    const [patterns, filed] = [idsOf(patternKinds[kind]), idsOf(kind)]
    const keys = new Set(this.#merged.map(({ key }) => key))
    const keyOf = ({ id, name }: NonNullable<InstancePlace['holder']>): string =>
      this.#keys.get(id) ?? nameKey(name)
    const made = draft.original[kind].filter(followsPattern).map((one) => ({ key: keyOf(one) }))
    // What the folder has never had is left by an apply, and only a prune takes it away.
    const entries = this.#folder.options.prune ? [] : threeWay.entriesOf(kind)
    for (const { id, hash } of entries) if (!hash) filed.add(id)
    for (const { pattern, holder } of this.#seating.places) {
      if (!holder || followsPattern(holder) || !patterns.has(pattern.id)) continue
      if (filed.has(holder.id) || keys.has(keyOf(holder))) continue
      made.push({ key: keyOf(holder) })
      await this.#resetUnlessEdited(keyOf(holder), holder.id)
    }
    await threeWay.settleMissing(kind, [...this.#merged, ...made])
  }
}
