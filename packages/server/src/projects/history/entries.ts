import { compareNames, type Difference, type HistoryEntry, nameKey } from '@velin/sdk'
import {
  type DeviceRecord,
  differenceOf,
  kindEntries,
  learnTrends,
  type RecordChange,
  type ReferenceNames,
  recordKinds,
  shortenDifference,
  variableChanges,
} from '@velin/sdk/internal'
import { Pictures } from '../changes/pictures.ts'
import type { Project } from '../project.ts'
import type { RevisionRow } from '../project-schema.ts'
import { type Chosen, choose, chooseAuthors, type RecordFilter } from './filter.ts'
import { variableOfLine } from './lineages.ts'
import { namesEver } from './past-names.ts'
import { changeIn, revisionOf, type Touch, touchesOf, undoneRevisions } from './versions.ts'

interface Extent {
  records: number
  lines: number
  linesInAll: number
  /** So many records are listed if they are all, so that what repeats in them is counted truly. */
  wholeUpTo?: number
}

const inList: Extent = { records: 20, lines: 20, linesInAll: 400 }
const inFull: Extent = { records: Infinity, lines: 5000, linesInAll: 50_000 }

/** Finds the names behind ids only when a change refers to some, and those of deleted things too. */
function namer(project: Project): (change: RecordChange) => Promise<ReferenceNames> {
  const names: ReferenceNames = { trends: new Map(), displays: new Map(), presets: new Map() }
  const loaded = new Set<keyof ReferenceNames>()
  async function load(list: keyof ReferenceNames): Promise<void> {
    loaded.add(list)
    for (const { shortname, digest } of list === 'trends' ? await project.digests('device') : []) {
      learnTrends(names.trends, { shortname, ...digest })
    }
    for (const kind of recordKinds.filter((one) => kindEntries[one].references.namedIn === list)) {
      for (const { id, name } of await namesEver(project, kind)) names[list].set(id, name)
    }
  }
  return async ({ kind, before }) => {
    if (kind === 'device' && before) learnTrends(names.trends, before)
    for (const list of kindEntries[kind].references.refersTo) {
      if (!loaded.has(list)) await load(list)
    }
    return names
  }
}

/** Of a device's difference, what is about some of its variables. Its name is a part of theirs. */
function aboutVariables(
  difference: Difference,
  { before, after }: RecordChange<'device'>,
  keys: Set<string>,
): Difference | undefined {
  const chosenIn = (device: DeviceRecord | undefined) =>
    device?.variables.filter(({ name }) => keys.has(nameKey(name))) ?? []
  const fields =
    difference.action === 'change'
      ? difference.fields.filter(
          (line) => line.field === 'shortname' || keys.has(nameKey(variableOfLine(line))),
        )
      : variableChanges(chosenIn(before), chosenIn(after))
  return fields.length > 0 ? { ...difference, fields } : undefined
}

function inOrder(a: Touch, b: Touch): number {
  return recordKinds.indexOf(a.kind) - recordKinds.indexOf(b.kind) || compareNames(a.name, b.name)
}

/** Gives what makes the entry of a revision, with only what is chosen in it. */
async function entryMaker(
  project: Project,
  chosen: Chosen | undefined,
  extent: Extent,
  pictures?: Pictures,
): Promise<(row: RevisionRow) => Promise<HistoryEntry>> {
  const undone = await undoneRevisions(project)
  const namesFor = namer(project)
  const ids = chosen?.ids && new Set(chosen.ids)

  async function differenceIn(revision: number, touch: Touch): Promise<Difference | undefined> {
    const change = await changeIn(project, revision, touch)
    pictures?.note(change)
    const difference = differenceOf(change, await namesFor(change))
    const keys = chosen?.variables?.get(revision)?.get(touch.id)
    if (!keys || !difference || change.kind !== 'device') return difference
    return aboutVariables(difference, change, keys)
  }

  return async ({ number, time, actor, action, undoes, message, token }) => {
    const only = chosen?.variables ? (chosen.variables.get(number) ?? new Set()) : ids
    const touches = (await touchesOf(project, number))
      .filter(({ kind, id }) => !chosen || (kind === chosen.kind && (only?.has(id) ?? true)))
      .sort(inOrder)
    const differences: Difference[] = []
    const isWhole = touches.length <= (extent.wholeUpTo ?? 0)
    const listed = isWhole ? touches : touches.slice(0, extent.records)
    let linesLeft = isWhole ? listed.length * extent.lines : extent.linesInAll
    for (const touch of listed) {
      const difference = await differenceIn(number, touch)
      if (!difference) continue
      const shown = shortenDifference(difference, Math.min(extent.lines, linesLeft))
      linesLeft -= shown.fields.length
      differences.push(shown)
    }
    return {
      revision: number,
      time: new Date(time),
      author: actor,
      summary: action,
      undoes,
      undoneBy: undone.get(number) ?? null,
      differences: pictures?.addTo(differences) ?? differences,
      omitted: touches.length - listed.length,
      ...(message !== null && { message }),
      ...(token !== null && { token }),
    }
  }
}

/** Which revisions a list has. Both times count as within. */
export interface HistoryFilter extends RecordFilter {
  authors?: string[]
  since?: Date
  until?: Date
  before?: number
  limit?: number
  wholeUpTo?: number
}

/** So many numbers go into one statement. */
const numbersAtOnce = 500

/** The revisions that changed chosen variables, newest first, in lists that a statement can take. */
function* numbersOf({ variables }: Chosen, before = Infinity): Generator<number[]> {
  const numbers = [...(variables?.keys() ?? [])].filter((one) => one < before).sort((a, b) => b - a)
  while (numbers.length > 0) yield numbers.splice(0, numbersAtOnce)
}

export async function listHistory(
  project: Project,
  { before, limit = 20, authors = [], since, until, wholeUpTo, ...filter }: HistoryFilter,
  signal?: AbortSignal,
): Promise<HistoryEntry[]> {
  let query = project.db.selectFrom('revision').selectAll().orderBy('number', 'desc')
  const actors = authors.length > 0 ? await chooseAuthors(project, authors) : undefined
  const chosen = await choose(project, filter, signal)
  if (actors?.length === 0) return []
  if (actors) query = query.where('actor', 'in', actors)
  if (before !== undefined) query = query.where('number', '<', before)
  if (since) query = query.where('time', '>=', since.getTime())
  if (until) query = query.where('time', '<=', until.getTime())
  const entryOf = await entryMaker(project, chosen, { ...inList, wholeUpTo })
  const entries: HistoryEntry[] = []
  if (chosen?.variables) {
    for (const numbers of numbersOf(chosen, before)) {
      for (const row of await query.where('number', 'in', numbers).execute()) {
        const entry = await entryOf(row)
        // A variable's text also changes with its Codes, which are no difference.
        const isEmpty = entry.differences.length + entry.omitted === 0
        if (!isEmpty && entries.push(entry) === limit) return entries
      }
    }
    return entries
  }
  if (chosen) {
    const ofKind = project.db
      .selectFrom('record_version')
      .select('revision')
      .where('kind', '=', chosen.kind)
    query = query.where('number', 'in', chosen.ids ? ofKind.where('id', 'in', chosen.ids) : ofKind)
  }
  for (const row of await query.limit(limit).execute()) entries.push(await entryOf(row))
  return entries
}

export async function readHistoryEntry(
  project: Project,
  { revision, pictures, ...filter }: RecordFilter & { revision: number; pictures?: boolean },
  signal?: AbortSignal,
): Promise<HistoryEntry> {
  const row = await revisionOf(project, revision)
  const chosen = await choose(project, filter, signal)
  const entryOf = await entryMaker(project, chosen, inFull, pictures ? new Pictures() : undefined)
  return entryOf(row)
}
