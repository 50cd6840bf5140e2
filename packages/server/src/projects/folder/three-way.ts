import type { ServerChange } from '@velin/sdk'
import {
  changeOf,
  type Draft,
  differenceOf,
  kindEntries,
  mergeRecords,
  nameOf,
  type RecordKind,
  type Records,
  type Source,
  thingOf,
} from '@velin/sdk/internal'
import type { Bench } from '../changes/run-change.ts'
import type { Baseline, BaselineEntry } from './baseline.ts'
import { type Pair, Pairing } from './pairing.ts'
import { Past } from './past.ts'
import { patchBetween, patched } from './patch.ts'
import type { Pruning } from './pruning.ts'
import { ServerChanges, type Theirs, withUnfiled } from './server-changes.ts'
import { buildWithdrawing } from './withdrawn.ts'

/** What a folder says of one record. */
export interface FolderItem<Kind extends RecordKind> extends Source<Kind> {
  key: string
  hash: string
  /** It says nothing that depends on other records, so an equal hash spares reading it. */
  standsAlone?: boolean
}

interface Terms {
  baseline?: Baseline
  pruning: Pruning
  /** The server keeps the baseline, which then also knows the files' columns. */
  isSource: boolean
}

/**
 * Compares a folder and a project with what both were when they last met. A field that changed only
 * in the folder is applied, one that changed only on the server is kept, and one that changed in
 * both conflicts. Without a baseline the folder is simply right.
 */
export class ThreeWay {
  /** The entries of the baseline that holds once the draft is stored. */
  readonly next: BaselineEntry[] = []
  readonly #draft: Draft
  readonly #terms: Terms
  readonly #past: Past
  readonly #changes: ServerChanges
  readonly #pairings = new Map<RecordKind, Pairing>()

  private constructor({ draft, project }: Bench, terms: Terms, past: Past) {
    this.#draft = draft
    this.#terms = terms
    this.#past = past
    this.#changes = new ServerChanges(project, draft, past)
  }

  /** Call it before the draft writes anything. */
  static async open(bench: Bench, terms: Terms): Promise<ThreeWay> {
    return new ThreeWay(bench, terms, await Past.open(bench.project, terms.baseline))
  }

  #pairing(kind: RecordKind): Pairing {
    const things = this.#terms.baseline?.things ?? []
    const pairing = this.#pairings.get(kind) ?? new Pairing(kind, this.#draft, things)
    this.#pairings.set(kind, pairing)
    return pairing
  }

  async #theirs<Kind extends RecordKind>(kind: Kind, key: string) {
    return this.hasMet ? this.#changes.find(kind, this.#pairing(kind).find(key)) : undefined
  }

  /** What someone has done to a thing on the server that the folder has not seen. */
  async theirChange(kind: RecordKind, key: string): Promise<ServerChange | undefined> {
    const theirs = await this.#theirs(kind, key)
    return theirs && this.#changes.describe(theirs, theirs.now, theirs.base)
  }

  #differ<Kind extends RecordKind>(kind: Kind, a: Records[Kind], b: Records[Kind]): boolean {
    return differenceOf(changeOf(kind, a, b), this.#draft.names) !== undefined
  }

  #carry(entry: BaselineEntry | undefined): void {
    if (entry) this.next.push({ ...entry, since: this.#past.sinceOf(entry) })
  }

  /** Brings one record in line with the folder, and gives its id unless it stays as it was left. */
  async merge<Kind extends RecordKind>(item: FolderItem<Kind>): Promise<number | undefined> {
    const pair = this.#pairing(item.kind).claim(item.key, item.name)
    if (!this.#terms.isSource) return this.#merge(item, pair)
    let keys = pair.entry?.keys
    const former = keys ?? []
    const build: Source<Kind>['build'] = async (stored) => {
      const built = await buildWithdrawing(this.#draft, item, stored, former)
      keys = item.keys?.()
      return built
    }
    const place = this.next.length
    const id = await this.#merge({ ...item, build }, pair)
    Object.assign(this.next[place] ?? {}, { keys })
    return id
  }

  async #merge<Kind extends RecordKind>(item: FolderItem<Kind>, { stored, entry }: Pair) {
    const { kind, key, name, hash } = item
    const { notes, ripples } = this.#draft
    const theirs = await this.#theirs(kind, key)
    if (!theirs && stored && hash === entry?.hash && item.standsAlone) {
      notes.unchanged.push(thingOf(kind, name))
      this.next.push({ kind, key, name, id: stored.id, hash })
      return stored.id
    }
    if (!theirs?.base || !entry) return this.#replace(item, stored?.id, theirs)

    const { problems } = this.#draft
    const known = { problems: problems.length, warnings: notes.warnings.length }
    const base = await ripples.follow(kind, this.#draft.renames.withTakenUp(kind, theirs.base))
    // The folder has taken up the name that the server gave.
    const { nameField = '' } = kindEntries[kind].difference
    const renamed = entry.key !== key &&
      stored &&
      nameField && { [nameField]: Reflect.get(stored, nameField) }
    // Its files may not fit what the draft has done to the records that they depend on.
    const isKnown = hash === entry.hash && !renamed && (item.standsAlone || base === theirs.base)
    const mine = isKnown ? base : await item.build({ ...base, ...renamed })
    // A file that was only saved in another way has another hash, and still says the same.
    const isEdited = !mine || (mine !== base && this.#differ(kind, base, mine))
    const isSameRecord = theirs.now?.id === entry.id
    if (!isEdited || !isSameRecord) notes.warnings.length = known.warnings
    if (problems.length > known.problems) return undefined
    if (mine && theirs.now && isSameRecord && (isEdited || base !== theirs.base)) {
      return this.#mergeFields(item, theirs, { base, mine, stored: theirs.now })
    }
    if (isEdited) return this.#replace(item, stored?.id, theirs)
    notes.kept.push(await this.#changes.describe(theirs, theirs.base, theirs.now))
    this.#carry({ ...entry, hash })
    return undefined
  }

  /** Makes a record what the folder says. Whatever that takes from `theirs` is a conflict. */
  async #replace<Kind extends RecordKind>(
    { kind, key, name, hash, build }: FolderItem<Kind>,
    storedId: number | undefined,
    theirs: Theirs<Kind> | undefined,
  ): Promise<number | undefined> {
    const { notes, ripples, store } = this.#draft
    const before = storedId === undefined ? undefined : await store.get(kind, storedId)
    const followed = before && (await ripples.follow(kind, before))
    const after = await build(followed)
    if (!after) return undefined
    const differs = await this.#draft.put(changeOf(kind, before, after))
    if (!differs) notes.unchanged.push(thingOf(kind, name))
    else if (theirs && (!followed || this.#differ(kind, followed, after))) {
      notes.conflicts.push(await this.#changes.describe(theirs, followed, after))
    }
    this.next.push({ kind, key, name, id: after.id, hash })
    return after.id
  }

  /** The folder wins a clash here. The plan's conflicts keep that from being stored unforced. */
  async #mergeFields<Kind extends RecordKind>(
    { kind, key, name, hash }: FolderItem<Kind>,
    change: Theirs<Kind>,
    { base, mine, stored }: Record<'base' | 'mine' | 'stored', Records[Kind]>,
  ): Promise<number> {
    const { notes, ripples, templates } = this.#draft
    const theirs = await ripples.follow(kind, stored)
    const names = new Set([base, mine, theirs].map((one) => 'template' in one && one.template))
    const [shared] = names
    const template = names.size === 1 && shared ? await templates.find(shared) : undefined
    const merged = mergeRecords(kind, { base, mine, theirs }, template)
    if (this.#differ(kind, merged.theirs, merged.mine)) {
      notes.conflicts.push(await this.#changes.describe(change, merged.theirs, merged.mine))
    }
    const differs = await this.#draft.put(changeOf(kind, stored, merged.mine))
    const entry: BaselineEntry = { kind, key, name, id: stored.id, hash }
    const filed = withUnfiled(kind, mine, merged.mine)
    if (this.#differ(kind, filed, merged.mine)) {
      notes.kept.push(await this.#changes.describe(change, filed, merged.mine))
      entry.own = patchBetween(differs ? merged.mine : stored, filed)
    } else if (!differs) notes.unchanged.push(thingOf(kind, name))
    this.next.push(entry)
    return stored.id
  }

  /** Notes what the draft did to records after their merge, so the next apply does not take it back. */
  noteUnfiled(changes: { kind: RecordKind; before: { id: number }; after: object }[]): void {
    const entries = new Map(this.next.map((entry) => [`${entry.kind} ${entry.id}`, entry]))
    for (const { kind, before, after } of changes) {
      const entry = entries.get(`${kind} ${before.id}`)
      if (!entry?.hash || entry.since !== undefined) continue
      entry.own = patchBetween(after, entry.own ? patched(before, entry.own) : before)
    }
  }

  /** Removes or leaves the records of a kind that the folder lacks. What others have added stays. */
  async settleMissing(kind: RecordKind, inFolder: { key: string }[]): Promise<void> {
    const { pruning } = this.#terms
    const { notes, store } = this.#draft
    const pairing = this.#pairing(kind)
    const present = new Set(inFolder.map(({ key }) => pairing.find(key).stored?.id))
    for (const key of pairing.storedKeys) {
      const { stored, entry } = pairing.find(key)
      if (!stored || present.has(stored.id)) continue
      const name = nameOf(kind, stored)
      const theirs = await this.#theirs(kind, key)
      if (theirs && !entry) {
        notes.kept.push(await this.#changes.describe(theirs))
        continue
      }
      const isPrunable = await pruning.removes(kind, stored, entry)
      if (isPrunable && pruning.isAsked) {
        if (theirs) {
          notes.conflicts.push(await this.#changes.describe(theirs, theirs.now, theirs.base))
        }
        await this.#draft.put(changeOf(kind, await store.get(kind, stored.id)))
        continue
      }
      if (isPrunable) notes.left.push(thingOf(kind, name))
      if (theirs) this.#carry(entry)
      else this.next.push({ kind, key, name, id: stored.id, hash: '' })
    }
  }

  /**
   * Says which keys the folder now gives to some stored records, by their ids. Their entries of the
   * baseline follow. Call it before any record of that kind is merged.
   */
  rekey(kind: RecordKind, keys: ReadonlyMap<number, string>): void {
    this.#pairing(kind).rekey(keys)
  }

  /** What the folder held of a kind when it last met the project. */
  entriesOf(kind: RecordKind): BaselineEntry[] {
    return this.#pairing(kind).entries
  }

  /** A record as the folder had it when it last met the project. */
  async baseOf<Kind extends RecordKind>(kind: Kind, key: string) {
    const { entry } = this.#pairing(kind).find(key)
    return entry && this.#past.base(kind, entry)
  }

  /** Whether the folder has a baseline for this project. */
  get hasMet(): boolean {
    return this.#terms.baseline !== undefined
  }

  /** Whether the folder is simply right about a kind, or has had records of it. */
  speaksFor(kind: RecordKind): boolean {
    return !this.hasMet || this.entriesOf(kind).length > 0
  }

  /** Keeps what the folder knows of a kind that it says nothing about this time. */
  passOver(kind: RecordKind): void {
    for (const entry of this.entriesOf(kind)) this.#carry(entry)
  }

  /** The names that the folder's files of a kind had last time, by the files' hashes. */
  namesByHash(kind: RecordKind): Map<string, string> {
    return new Map(this.entriesOf(kind).map(({ hash, name }) => [hash, name]))
  }
}
