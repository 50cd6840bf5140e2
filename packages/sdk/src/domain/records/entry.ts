import type * as z from 'zod'
import type { FieldErrors } from '../../rules/field-errors.ts'
import type { Sentence } from '../../sentences/keys.ts'
import type { FieldChange } from '../../wire/changes.ts'
import type { Limits } from '../limits.ts'
import type { ReferenceNames } from './references.ts'

/** Makes a whole record of one version into one of the next, in the form in which it is stored. */
export type Upgrade = (old: Record<string, unknown>) => Record<string, unknown>

/** All that storage, plans, history and undo know about one kind of record. */
export interface KindEntry<R, Outline = R> {
  /** The steps from version 1, oldest first. So the kind's version is one more than their number. */
  upgrades: readonly Upgrade[]
  /** Gives a stored record the fields that were added since, so that those need no upgrade. */
  fillDefaults?(stored: Outline): void
  /** The defaults of fields that came after 0.1.0. One that has its default is no part of `version`. */
  laterDefaults?: object
  /** What people call a record. */
  name(record: Outline): string
  /** What no two of them share: the name within a project, and the id within the whole server. */
  unique: { name: boolean; idOnServer: boolean }
  /** For a kind that has more in it than a list should read. */
  content?: Content<R, Outline>
  references: {
    /** The names that its own ids are looked up in. */
    namedIn?: 'displays' | 'presets'
    /** The names of the ids that it holds. */
    refersTo: (keyof ReferenceNames)[]
  }
  difference: Comparison<R>
  undo: UndoRules<R>
  files: Keying<Outline>
}

/** The large part of a record, which is stored apart from its outline. */
interface Content<R, Outline> {
  split(record: R): { outline: Outline; content: object }
  /** The little of it that lists of the whole project need. */
  digest(record: R): unknown
  /** Figures that a list shows beside the outline. */
  facts?(record: R): object
  /** Its parts are edited one by one, so a change of them makes no edit of the outline stale. */
  isEditedApart: boolean
  /** The limit that a record is over, if any. */
  brokenLimit(record: R, limits: Limits): keyof Limits | undefined
  /** What a plan has to remember of a record that it has passed, if that is not all of it. */
  sketch?(record: R, newId: () => number): R
}

/** How two records of a kind are compared. */
export interface Comparison<R> {
  /** The record's own fields. */
  fields(record: R, names: ReferenceNames): object
  /** The field that is its name, which a difference has already said. */
  nameField?: string
  /** Values that go without saying when the whole record is added or removed. */
  usual?: object
  /** What stands for its parts when the whole record is added or removed. */
  summary?(record: R, names: ReferenceNames): object
  parts?(before: R, after: R, names: ReferenceNames): FieldChange[]
}

/** A value before a change, right after it, and now. */
export interface Stages<T> {
  before: T
  after: T
  now: T
}

interface UndoRules<R> {
  /** Whether this step lets someone see or do more. An undo never takes such a step. */
  grantsAccess(now: R | undefined, next: R): boolean
  /** Why a record cannot go back to this state, if it cannot. */
  obstacle?(now: R | undefined, next: R): Sentence | undefined
  /** The fields in which a change can be taken back beside later ones. Undefined is a clash. */
  revert?: { [Field in keyof R]?: (stages: Stages<R[Field]>) => R[Field] | undefined }
}

/** How a project folder, which has no ids, tells the records of a kind apart. */
interface Keying<Outline> {
  /** By default it is the name. */
  key?(record: Outline): string
  /** Orders those that have the same name. */
  rank?(record: Outline): number
}

/** Where the files of a kind lie in a project folder. */
export interface Place {
  /** The file or folder at the top, in lower case. */
  top: string
  /** How many steps below that a file may lie. */
  depth: number
  holds(path: string): boolean
}

/** A kind that has files of its own in a project folder. */
export interface FiledEntry<R, Outline = R> extends KindEntry<R, Outline> {
  files: Keying<Outline> & Place
}

/** What the items of a list in `project.json` are read with. */
export interface ListReading {
  /** Displays have the names that the folder knows them by. */
  names: ReferenceNames
  newId(): Promise<number>
  /** The Code of a variable's trend, if that is active. */
  trendCode(fullName: string): Promise<number | undefined>
  /** The name that a variable has now, where the preset `reader` may know an older one. */
  variableName?(fullName: string, reader: string): string
  account(
    role: 'admin' | 'user',
    username: string,
  ): Promise<{ id: number; username: string } | undefined>
  warn(warning: Sentence): void
}

/** How the records of a kind are the items of a list in `project.json`. */
export interface Listing<R, Item, List> extends Keying<R> {
  list: List
  /** For a list that came after 0.1.0, so that an export which has no use for it stays the same. */
  isLeftOutWhenEmpty?: true
  schema: z.ZodType<Item>
  /** `isRepeated` tells whether an earlier item of the list gave the same text. */
  errors(item: Item, isRepeated: (text: string) => boolean): FieldErrors
  /** Its name and key, as its record has them, and the values by which an edit is noticed. */
  identify(item: Item): { name: string; key?: string; values: unknown[] }
  /** The order in which items are applied, if not the file's. */
  arrange?(items: Item[]): Item[]
  write(record: R, names: ReferenceNames): Item
  /** What the item leaves out stays as it is stored. Undefined skips the item. */
  read(item: Item, stored: R | undefined, reading: ListReading): Promise<R | undefined>
}

/** A kind that is listed in `project.json`. */
export interface ListedEntry<R, Item, List> extends KindEntry<R> {
  files: Listing<R, Item, List>
}

/** Gives an object the values that it has no key for, after its own. */
export function fillIn(stored: object, defaults: object): void {
  for (const key in defaults) {
    if (!(key in stored)) Reflect.set(stored, key, structuredClone(Reflect.get(defaults, key)))
  }
}
