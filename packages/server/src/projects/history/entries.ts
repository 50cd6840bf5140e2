import { compareNames, type Difference, type HistoryEntry, nameKey } from '@velin/sdk'
import {
  aboutRecords,
  differenceOf,
  errorOf,
  kindEntries,
  kindName,
  learnTrends,
  type RecordChange,
  type RecordKind,
  type ReferenceNames,
  recordKinds,
  shortenDifference,
} from '@velin/sdk/internal'
import type { Project } from '../project.ts'
import type { RevisionRow } from '../project-schema.ts'
import { changeIn, revisionOf, touchesOf, undoneRevisions } from './versions.ts'

/** One record, by its id or by a name that it has or once had. Empty for the whole project. */
export interface RecordFilter {
  kind?: RecordKind
  id?: number
  name?: string
}

interface Extent {
  records: number
  lines: number
  linesInAll: number
}

const inList: Extent = { records: 20, lines: 20, linesInAll: 400 }
const inFull: Extent = { records: Infinity, lines: 5000, linesInAll: 50_000 }

interface Chosen {
  kind: RecordKind
  /** Absent for all records of the kind. */
  ids?: number[]
}

function namesEver(project: Project, kind: RecordKind): Promise<{ id: number; name: string }[]> {
  return project.db
    .selectFrom('record_version')
    .select(['id', 'name'])
    .where('kind', '=', kind)
    .groupBy(['id', 'name'])
    .orderBy((eb) => eb.fn.max('revision'))
    .execute()
}

async function choose(
  project: Project,
  { kind, id, name }: RecordFilter,
): Promise<Chosen | undefined> {
  if (id === undefined && name === undefined) return kind && { kind }
  if (!kind) throw errorOf('invalid', aboutRecords.kindNeeded())
  const ids = (await namesEver(project, kind))
    .filter((one) => (id === undefined ? nameKey(one.name) === nameKey(name ?? '') : one.id === id))
    .map((one) => one.id)
  if (ids.length > 0) return { kind, ids }
  const what = { kind: kindName(kind), name: name ?? '' }
  const message =
    id === undefined ? aboutRecords.neverName(what) : aboutRecords.neverId({ ...what, id })
  throw errorOf('not-found', message)
}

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

async function entriesOf(
  project: Project,
  rows: RevisionRow[],
  chosen: Chosen | undefined,
  extent: Extent,
): Promise<HistoryEntry[]> {
  const undone = await undoneRevisions(project)
  const namesFor = namer(project)
  const entries: HistoryEntry[] = []
  for (const { number, time, actor, action, undoes, message, token } of rows) {
    const touches = (await touchesOf(project, number))
      .filter(
        ({ kind, id }) => !chosen || (kind === chosen.kind && (chosen.ids?.includes(id) ?? true)),
      )
      .sort(
        (a, b) =>
          recordKinds.indexOf(a.kind) - recordKinds.indexOf(b.kind) || compareNames(a.name, b.name),
      )
    const differences: Difference[] = []
    let linesLeft = extent.linesInAll
    for (const touch of touches.slice(0, extent.records)) {
      const change = await changeIn(project, number, touch)
      const difference = differenceOf(change, await namesFor(change))
      if (!difference) continue
      const shown = shortenDifference(difference, Math.min(extent.lines, linesLeft))
      linesLeft -= shown.fields.length
      differences.push(shown)
    }
    entries.push({
      revision: number,
      time: new Date(time),
      author: actor,
      summary: action,
      undoes,
      undoneBy: undone.get(number) ?? null,
      differences,
      omitted: Math.max(touches.length - extent.records, 0),
      ...(message !== null && { message }),
      ...(token !== null && { token }),
    })
  }
  return entries
}

export async function listHistory(
  project: Project,
  { before, limit = 20, ...filter }: RecordFilter & { before?: number; limit?: number },
): Promise<HistoryEntry[]> {
  const chosen = await choose(project, filter)
  let query = project.db.selectFrom('revision').selectAll().orderBy('number', 'desc').limit(limit)
  if (before !== undefined) query = query.where('number', '<', before)
  if (chosen) {
    const ofKind = project.db
      .selectFrom('record_version')
      .select('revision')
      .where('kind', '=', chosen.kind)
    query = query.where('number', 'in', chosen.ids ? ofKind.where('id', 'in', chosen.ids) : ofKind)
  }
  return entriesOf(project, await query.execute(), chosen, inList)
}

export async function readHistoryEntry(
  project: Project,
  { revision, ...filter }: RecordFilter & { revision: number },
): Promise<HistoryEntry> {
  const rows = [await revisionOf(project, revision)]
  const [entry] = await entriesOf(project, rows, await choose(project, filter), inFull)
  if (!entry) throw new Error(`Revision ${revision} has no entry.`)
  return entry
}
