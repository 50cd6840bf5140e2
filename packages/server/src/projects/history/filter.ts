import { nameKey } from '@velin/sdk'
import {
  aboutNames,
  aboutRecords,
  errorOf,
  kindName,
  matchName,
  meantAmong,
  nameOf,
  type RecordKind,
  withNearest,
} from '@velin/sdk/internal'
import type { Project } from '../project.ts'
import { fitting, namesEver, suggestible } from './past-names.ts'
import { nearestVariable, variablesEver } from './past-variables.ts'
import { versionAt } from './versions.ts'

/** What a history is about. Empty for the whole project. */
export interface RecordFilter {
  kind?: RecordKind
  id?: number
  /** One that the record has or once had, or a pattern. */
  name?: string
  /** Full names that they have or once had, or patterns. */
  variables?: string[]
}

export interface Chosen {
  kind: RecordKind
  /** Absent for all records of the kind. */
  ids?: number[]
  /** The keys of the chosen variables that changed, by revision and then by device. */
  variables?: Map<number, Map<number, Set<string>>>
}

async function chooseRecords(
  project: Project,
  { kind, id, name }: RecordFilter,
): Promise<Chosen | undefined> {
  if (id === undefined && name === undefined) return kind && { kind }
  if (!kind) throw errorOf('invalid', aboutRecords.kindNeeded())
  const what = { kind: kindName(kind), name: name ?? '' }
  if (id !== undefined) {
    const versions = project.db.selectFrom('record_version').select('id').where('kind', '=', kind)
    if (await versions.where('id', '=', id).limit(1).executeTakeFirst()) return { kind, ids: [id] }
    throw errorOf('not-found', aboutRecords.neverId({ ...what, id }))
  }
  const names = await namesEver(project, kind)
  const ids = [...new Set(fitting(names, what.name).map((one) => one.id))]
  if (ids.length > 0) return { kind, ids }
  const present = (await project.list(kind)).map((head) => nameOf(kind, head))
  const nearest = meantAmong(what.name, suggestible(names, present))
  throw errorOf('not-found', withNearest(aboutRecords.neverName(what), nearest))
}

/** Refuses a name or a pattern that the project never had. */
export async function choose(
  project: Project,
  filter: RecordFilter,
  signal?: AbortSignal,
): Promise<Chosen | undefined> {
  const records = await chooseRecords(project, filter)
  const { variables: words = [] } = filter
  if (words.length === 0) return records
  if (records && records.kind !== 'device') {
    throw errorOf('invalid', aboutNames.onlyInDevices({ kind: kindName(records.kind) }))
  }
  const within = records?.ids && new Set(records.ids)
  const unmatched = new Set(words)
  const variables: NonNullable<Chosen['variables']> = new Map()
  const devices = await namesEver(project, 'device')
  for await (const found of variablesEver(project, devices, words, signal)) {
    for (const { deviceId, lineage, word } of found) {
      unmatched.delete(word)
      if (within && !within.has(deviceId)) continue
      for (const { revision, name } of lineage.steps) {
        const byDevice = variables.get(revision) ?? new Map<number, Set<string>>()
        byDevice.set(deviceId, (byDevice.get(deviceId) ?? new Set<string>()).add(nameKey(name)))
        variables.set(revision, byDevice)
      }
    }
  }
  const [name] = unmatched
  if (name === undefined) return { kind: 'device', variables }
  const isDevice = fitting(devices, name).length > 0
  const nearest = isDevice ? `${name}.*` : await nearestVariable(project, name)
  throw errorOf('not-found', withNearest(aboutNames.neverVariable({ name }), nearest))
}

async function adminsEver(project: Project): Promise<string[]> {
  const admins: string[] = []
  for (const { id, name, last } of await namesEver(project, 'member')) {
    const member =
      (await versionAt(project, 'member', id, last)) ??
      (await versionAt(project, 'member', id, last - 1))
    if (member?.role === 'admin') admins.push(name)
  }
  return admins
}

/** The authors that some names or patterns fit, as history spells them. An admin may be none. */
export async function chooseAuthors(project: Project, words: readonly string[]): Promise<string[]> {
  const rows = await project.db.selectFrom('revision').select('actor').distinct().execute()
  const authors = rows.map(({ actor }) => actor).sort()
  const unmatched = words.filter((word) => matchName(authors, word, String).length === 0)
  const admins = unmatched.length > 0 ? await adminsEver(project) : []
  for (const name of unmatched.filter((word) => matchName(admins, word, String).length === 0)) {
    const nearest = meantAmong(name, [...authors, ...admins])
    throw errorOf('not-found', withNearest(aboutNames.neverAuthor({ name }), nearest))
  }
  return words.flatMap((word) => matchName(authors, word, String))
}
