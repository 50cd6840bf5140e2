import { background } from './background.ts'
import { device } from './device.ts'
import { display } from './display.ts'
import type { KindEntry, Listing, Place } from './entry.ts'
import { group } from './group.ts'
import type { FirstKind, RecordKind } from './kind-names.ts'
import { member } from './member.ts'
import { displayPattern, presetPattern } from './patterns.ts'
import { policy } from './policy.ts'
import { preset } from './preset.ts'
import { project } from './project.ts'
import { smsSet } from './sms-set.ts'
import { template } from './template.ts'
import { webhook } from './webhook.ts'

export type { DeviceRecord } from './device.ts'
export type { RecordKind } from './kind-names.ts'

type SomeKinds = Partial<Record<RecordKind, unknown>>

/** The kinds that have files of their own, in the order of an export. */
const filed = { template, device, display, project, background } satisfies SomeKinds
/** The kinds that `project.json` lists, in its order. */
const listed = { preset, smsSet, member, webhook, group, policy } satisfies SomeKinds
/** The kinds that lie among the files or items of the kind that they make. */
const patterns = { presetPattern, displayPattern } satisfies SomeKinds

type Entries = typeof filed & typeof listed & typeof patterns
type RecordsOf = { [Kind in RecordKind]: Parameters<Entries[Kind]['difference']['fields']>[0] }
type OutlinesOf = { [Kind in RecordKind]: Parameters<Entries[Kind]['name']>[0] }

/** All that a project's configuration is made of. A change replaces or removes whole records. */
export interface Records extends RecordsOf {}

interface Outlines extends OutlinesOf {}

/** A record without its variables or elements. */
export type RecordOutline<Kind extends RecordKind> = Outlines[Kind]

/** The entry of each kind of record. */
export const kindEntries: { [Kind in RecordKind]: KindEntry<Records[Kind], Outlines[Kind]> } = {
  ...filed,
  ...listed,
  ...patterns,
}

/** What people call a record. */
export function nameOf<Kind extends RecordKind>(
  kind: Kind,
  record: Records[Kind] | Outlines[Kind],
): string {
  const entry: { name(record: object): string } = kindEntries[kind]
  return entry.name(record)
}

/** A record before and after a change. It is absent where it does not exist. */
export type RecordChange<Kind extends RecordKind = RecordKind> = {
  [K in Kind]: { kind: K; before?: Records[K]; after?: Records[K] }
}[Kind]

/** A change of a record, as 0.1.0 declared it. */
export type FirstRecordChange<Kind extends FirstKind = FirstKind> = RecordChange<Kind>

/** The change of a record, in a form whose `kind` tells the type of its sides. */
export function changeOf<Kind extends RecordKind>(
  kind: Kind,
  before?: Records[Kind],
  after?: Records[Kind],
): RecordChange<Kind> {
  return { kind, before, after }
}

/** A kind that has files of its own in a project folder. */
export type FiledKind = keyof typeof filed

/** The kinds that have files of their own, in the order of an export. */
export const filedKinds = Object.keys(filed) as FiledKind[]

/** Where the files of a kind lie. */
export const placeOf = (kind: FiledKind): Place => filed[kind].files

/** A kind that `project.json` lists. */
export type ListedKind = keyof typeof listed

/** The kinds that `project.json` lists, in its order. */
export const listedKinds = Object.keys(listed) as ListedKind[]

/** Whether `project.json` lists a kind. */
export const isListed = (kind: RecordKind): kind is ListedKind => Object.hasOwn(listed, kind)

/** The lists of `project.json`. */
export type ProjectLists = {
  [Kind in ListedKind as Entries[Kind]['files']['list']]?: ReturnType<
    Entries[Kind]['files']['write']
  >[]
}

type Listings = {
  [Kind in ListedKind]: { files: Listing<Records[Kind], object, keyof ProjectLists> }
}

/** How `project.json` lists a kind. */
export function listingOf<Kind extends ListedKind>(kind: Kind): Listings[Kind]['files'] {
  const listings: Listings = listed
  return listings[kind].files
}
