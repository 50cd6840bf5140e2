import type { Thing } from '@velin/sdk'
import {
  aboutDuty,
  type Draft,
  joinList,
  type ListedKind,
  type ListReading,
  listingOf,
} from '@velin/sdk/internal'
import { findAccount } from '../../accounts/accounts.ts'
import { type BaselineEntry, byKey, hashOfValues, keyMaker } from './baseline.ts'
import type { FolderReading, FolderWriting } from './files/own-files.ts'
import { formerTrendFinder } from './former-trends.ts'
import { readPresets, writePresets } from './presets.ts'

/** The items that `project.json` has for the records of a kind. */
export async function writeList<Kind extends ListedKind>(
  folder: FolderWriting,
  kind: Kind,
): Promise<object[]> {
  if (kind === 'preset') return writePresets(folder)
  const { project, names, remember } = folder
  const listing = listingOf(kind)
  const items: object[] = []
  for (const [key, head] of byKey(kind, await project.list(kind))) {
    const item = listing.write(await project.get(kind, head.id), names)
    remember(kind, key, head, hashOfValues(listing.identify(item).values))
    items.push(item)
  }
  return items
}

/** The displays under the names that the folder uses, although the server may have renamed them. */
function displaysOfFolder(draft: Draft, entries: BaselineEntry[]): Map<number, string> {
  const displays = new Map(draft.names.displays)
  for (const { kind, id, name } of entries) {
    if ((kind === 'display' || kind === 'displayPattern') && !draft.has(kind, name))
      displays.set(id, name)
  }
  return displays
}

function readingOf(folder: FolderReading, kind: ListedKind): ListReading {
  const { job, draft, threeWay } = folder
  return {
    names: { ...draft.names, displays: displaysOfFolder(draft, threeWay.next) },
    newId: () => draft.store.newId(kind),
    trendCode: formerTrendFinder(folder),
    variableName: (name, reader) => draft.renames.readName(name, reader),
    account: (role, username) => findAccount(job.services.storage.system, role, username),
    warn: (warning) => draft.notes.warnings.push(warning),
  }
}

/** Only one set is active, so the folder's choice switches off one that the folder lacks. */
async function deactivateOthers({ draft, threeWay }: FolderReading, activeId: number) {
  if (!(await draft.store.get('smsSet', activeId))?.active) return
  for (const [key, { id, phoneNumbers }] of byKey('smsSet', draft.original.smsSet)) {
    const before = await draft.store.get('smsSet', id)
    if (id === activeId || !before?.active) continue
    await draft.put({ kind: 'smsSet', before, after: { ...before, active: false } })
    const theirs = await threeWay.theirChange('smsSet', key)
    if (theirs) draft.notes.conflicts.push(theirs)
    const isOther = ({ kind, name }: Thing): boolean =>
      kind !== 'smsSet' || name !== joinList(phoneNumbers)
    draft.notes.kept = draft.notes.kept.filter(isOther)
    draft.notes.unchanged = draft.notes.unchanged.filter(isOther)
  }
}

/** Applies a list of `project.json`. One that it leaves out is left as it is, even by a prune. */
export async function readList<Kind extends ListedKind>(
  folder: FolderReading,
  kind: Kind,
): Promise<void> {
  const { draft, threeWay, projectFile } = folder
  const listing = listingOf(kind)
  // Under a source, the revert of the commit that brought such a list takes its items out.
  const isEmptied =
    folder.options.source !== undefined &&
    listing.isLeftOutWhenEmpty &&
    threeWay.entriesOf(kind).length > 0
  const given: object[] | undefined =
    projectFile?.[listing.list] ?? (projectFile && isEmptied ? [] : undefined)
  if (!given) {
    // An export leaves these out when there are none, and then seems to remove them.
    const count = listing.isLeftOutWhenEmpty ? draft.original[kind].length : 0
    if (count > 0 && threeWay.speaksFor(kind)) {
      draft.notes.warnings.push(aboutDuty.listStays({ list: listing.list, count }))
    }
    if (kind === 'preset') {
      threeWay.passOver('presetPattern')
      await draft.settle('presetPattern')
    }
    return threeWay.passOver(kind)
  }
  const reading = readingOf(folder, kind)
  if (kind === 'preset') return readPresets(folder, projectFile?.presets ?? [], reading)
  const keyOf = keyMaker()
  const merged: { key: string; id?: number }[] = []
  for (const item of listing.arrange?.(given) ?? given) {
    const { name, key: shared = name, values } = listing.identify(item)
    const key = keyOf(shared)
    const id = await threeWay.merge({
      kind,
      key,
      name,
      hash: hashOfValues(values),
      ...(kind === 'member' && { keys: () => Object.keys(item) }),
      build: (stored) => listing.read(item, stored, reading),
    })
    merged.push({ key, id })
  }
  await threeWay.settleMissing(kind, merged)
  const firstId = merged[0]?.id
  if (kind === 'smsSet' && firstId !== undefined) await deactivateOthers(folder, firstId)
}
