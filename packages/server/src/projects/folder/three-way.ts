import type { ServerChange } from '@velin/sdk'
import {
  changeOf,
  type Draft,
  differenceOf,
  exactThing,
  nameOf,
  type RecordKind,
  type RecordOutline,
  type Source,
  thingOf,
} from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import { assertMayRemove } from '../changes/may-remove.ts'
import type { Bench } from '../changes/run-change.ts'
import { revisionOf, versionAt } from '../history/versions.ts'
import type { Project } from '../project.ts'
import { type Baseline, type BaselineEntry, byKey } from './baseline.ts'

/** What a folder says of one record. */
export interface FolderItem<Kind extends RecordKind> extends Source<Kind> {
  key: string
  hash: string
  /** It says nothing that depends on other records, so an equal hash spares reading it. */
  standsAlone?: boolean
}

interface Terms {
  baseline?: Baseline
  /** Remove what the folder lacks. */
  prune?: boolean
  actor: Actor
}

/**
 * Compares a folder and a project with what both were when they last met. What changed only in the
 * folder is applied, what changed only on the server is kept, and what changed in both conflicts.
 * Without a baseline the folder is simply right.
 */
export class ThreeWay {
  /** The entries of the baseline that holds once the draft is stored. */
  readonly next: BaselineEntry[] = []
  readonly #draft: Draft
  readonly #project: Project
  readonly #terms: Terms
  readonly #entries: Map<string, BaselineEntry>
  readonly #lastChanges: Map<string, number>
  readonly #stored = new Map<RecordKind, Map<string, RecordOutline<RecordKind>>>()

  private constructor({ draft, project }: Bench, terms: Terms, lastChanges: Map<string, number>) {
    this.#draft = draft
    this.#project = project
    this.#terms = terms
    this.#entries = new Map(terms.baseline?.things.map((one) => [`${one.kind} ${one.key}`, one]))
    this.#lastChanges = lastChanges
  }

  /** Call it before the draft writes anything. */
  static async open(bench: Bench, terms: Terms): Promise<ThreeWay> {
    const rows = await bench.project.db
      .selectFrom('record_version')
      .select(['kind', 'id', (eb) => eb.fn.max('revision').as('revision')])
      .groupBy(['kind', 'id'])
      .execute()
    const lastChanges = new Map(rows.map(({ kind, id, revision }) => [`${kind} ${id}`, revision]))
    return new ThreeWay(bench, terms, lastChanges)
  }

  #storedOf(kind: RecordKind): Map<string, RecordOutline<RecordKind>> {
    const original: RecordOutline<RecordKind>[] = this.#draft.original[kind]
    const stored = this.#stored.get(kind) ?? byKey(kind, original)
    this.#stored.set(kind, stored)
    return stored
  }

  #sinceOf(entry: BaselineEntry): number {
    return entry.since ?? this.#terms.baseline?.revision ?? 0
  }

  #base<Kind extends RecordKind>(kind: Kind, entry: BaselineEntry) {
    return versionAt(this.#project, kind, entry.id, this.#sinceOf(entry))
  }

  /** What someone has done to a thing on the server that the folder has not seen. */
  async theirChange(kind: RecordKind, key: string): Promise<ServerChange | undefined> {
    const entry = this.#entries.get(`${kind} ${key}`)
    const stored = this.#storedOf(kind).get(key)
    const id = stored?.id ?? entry?.id
    if (!this.#terms.baseline || id === undefined) return undefined
    const revision = this.#lastChanges.get(`${kind} ${id}`) ?? 0
    let action: ServerChange['action'] = 'add'
    if (entry) {
      if (id === entry.id && revision <= this.#sinceOf(entry)) return undefined
      const now = await versionAt(this.#project, kind, id, revision)
      const change = changeOf(kind, await this.#base(kind, entry), now)
      const difference = differenceOf(change, this.#draft.names)
      if (!difference) return undefined
      action = difference.action
    }
    const { actor, time } = await revisionOf(this.#project, revision)
    const name = stored ? nameOf(kind, stored) : (entry?.name ?? key)
    return { ...thingOf(kind, name), action, revision, author: actor, time: new Date(time) }
  }

  /** A file that was only saved in another way has another hash, and still says the same. */
  async #isEditedInFolder<Kind extends RecordKind>(item: FolderItem<Kind>, entry: BaselineEntry) {
    if (item.hash === entry.hash) return false
    const base = await this.#base(item.kind, entry)
    const { warnings } = this.#draft.notes
    const known = warnings.length
    const built = base && (await item.build(base))
    warnings.length = known
    return !built || differenceOf(changeOf(item.kind, base, built), this.#draft.names) !== undefined
  }

  #carry(entry: BaselineEntry | undefined): void {
    if (entry) this.next.push({ ...entry, since: this.#sinceOf(entry) })
  }

  /** Brings one record in line with the folder, and gives its id unless it stays as it was left. */
  async merge<Kind extends RecordKind>(item: FolderItem<Kind>): Promise<number | undefined> {
    const { kind, key, name, hash } = item
    const { notes, problems, store } = this.#draft
    const entry = this.#entries.get(`${kind} ${key}`)
    const storedId = this.#storedOf(kind).get(key)?.id
    const theirs = await this.theirChange(kind, key)
    const knownProblems = problems.length
    if (theirs && entry && !(await this.#isEditedInFolder(item, entry))) {
      notes.kept.push(theirs)
      this.#carry({ ...entry, hash })
      return undefined
    }
    if (problems.length > knownProblems) return undefined
    if (!theirs && storedId !== undefined && hash === entry?.hash && item.standsAlone) {
      notes.unchanged.push(thingOf(kind, name))
      this.next.push({ kind, key, name, id: storedId, hash })
      return storedId
    }
    const before = storedId === undefined ? undefined : await store.get(kind, storedId)
    const after = await item.build(before && (await this.#draft.ripples.follow(kind, before)))
    if (!after) return undefined
    const differs = await this.#draft.put(changeOf(kind, before, after))
    if (!differs) notes.unchanged.push(thingOf(kind, name))
    else if (theirs) notes.conflicts.push(theirs)
    this.next.push({ kind, key, name, id: after.id, hash })
    return after.id
  }

  /** Removes or leaves the records of a kind that the folder lacks. What others have added stays. */
  async settleMissing(kind: RecordKind, inFolder: { key: string }[]): Promise<void> {
    const { prune, actor } = this.#terms
    const { notes, store } = this.#draft
    const keys = new Set(inFolder.map(({ key }) => key))
    const renamed = new Set(notes.kept.map((one) => `${exactThing(one).kind} ${one.revision}`))
    for (const [key, stored] of this.#storedOf(kind)) {
      if (keys.has(key)) continue
      const name = nameOf(kind, stored)
      const entry = this.#entries.get(`${kind} ${key}`)
      const theirs = await this.theirChange(kind, key)
      const before = prune ? await store.get(kind, stored.id) : undefined
      if (theirs && !entry) {
        if (!renamed.has(`${kind} ${theirs.revision}`)) notes.kept.push(theirs)
      } else if (before) {
        const removal = changeOf(kind, before)
        assertMayRemove(actor, removal)
        if (theirs) notes.conflicts.push(theirs)
        await this.#draft.put(removal)
      } else {
        notes.left.push(thingOf(kind, name))
        if (theirs) this.#carry(entry)
        else this.next.push({ kind, key, name, id: stored.id, hash: '' })
      }
    }
  }

  /**
   * Says which keys the folder now gives to some stored records, by their ids. Their entries of the
   * baseline follow. Call it before any record of that kind is merged.
   */
  rekey(kind: RecordKind, keys: ReadonlyMap<number, string>): void {
    const stored = this.#storedOf(kind)
    const records = [...stored].filter(([, { id }]) => keys.has(id))
    const entries = this.entriesOf(kind).filter(({ id }) => keys.has(id))
    for (const [key] of records) stored.delete(key)
    for (const { key } of entries) this.#entries.delete(`${kind} ${key}`)
    for (const [key, record] of records) stored.set(keys.get(record.id) ?? key, record)
    for (const entry of entries) {
      const key = keys.get(entry.id) ?? entry.key
      this.#entries.set(`${kind} ${key}`, { ...entry, key })
    }
  }

  /** What the folder held of a kind when it last met the project. */
  entriesOf(kind: RecordKind): BaselineEntry[] {
    return [...this.#entries.values()].filter((entry) => entry.kind === kind)
  }

  /** A record as the folder had it when it last met the project. */
  async baseOf<Kind extends RecordKind>(kind: Kind, key: string) {
    const entry = this.#entries.get(`${kind} ${key}`)
    return entry && this.#base(kind, entry)
  }

  /** Whether the folder has a baseline for this project. */
  get hasMet(): boolean {
    return this.#terms.baseline !== undefined
  }

  /** Whether the folder is simply right about a kind, or has had records of it. */
  speaksFor(kind: RecordKind): boolean {
    return this.#terms.baseline?.things.some((entry) => entry.kind === kind) ?? true
  }

  /** Keeps what the folder knows of a kind that it says nothing about this time. */
  passOver(kind: RecordKind): void {
    for (const entry of this.#entries.values()) if (entry.kind === kind) this.#carry(entry)
  }

  /** The names that the folder's files of a kind had last time, by the files' hashes. */
  namesByHash(kind: RecordKind): Map<string, string> {
    const entries = [...this.#entries.values()].filter((entry) => entry.kind === kind)
    return new Map(entries.map(({ hash, name }) => [hash, name]))
  }
}
