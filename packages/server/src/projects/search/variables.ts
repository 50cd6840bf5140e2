import { setImmediate } from 'node:timers/promises'
import { type DeviceVariable, fullVariableName, type VariableSearch } from '@velin/sdk'
import {
  type DeviceRecord,
  inSearchOrder,
  mostVariablesFound,
  searchKey,
  variableMatcher,
  wordsOfSearch,
} from '@velin/sdk/internal'
import { toDeviceVariable } from '../definitions/rows.ts'
import type { Project } from '../project.ts'

/** What a thread remembers of the project that it last searched. */
interface Index {
  projectId: number
  revision: { number: number; time: number }
  devices: { id: number; shortname: string; template?: string }[]
  /** By a device's id, a line for each of its variables. Made when a search first gets that far. */
  texts: Map<number, string>
  characters: number
}

/** Enough for a million variables. Devices beyond it are read anew by each search. */
const mostCharacters = 100_000_000
const mostFolded = 50_000
/** Ends the line of a variable that has a trend, and is searched for like a word. */
const trendMark = '\u0001'

let last: Index | undefined

/** The texts of an earlier index, less those of the devices that have changed since. */
async function stillTrue(project: Project, earlier: Index | undefined): Promise<Index['texts']> {
  if (earlier?.projectId !== project.id) return new Map()
  const { number, time } = earlier.revision
  // After a restore, a revision's number can come again, but not with the same time.
  const revisions = project.db.selectFrom('revision').select('time')
  const then = await revisions.where('number', '=', number).executeTakeFirst()
  if (then?.time !== time) return new Map()
  const changed = await project.db
    .selectFrom('record_version')
    .select('id')
    .where('kind', '=', 'device')
    .where('revision', '>', number)
    .execute()
  const texts = new Map(earlier.texts)
  for (const { id } of changed) texts.delete(id)
  return texts
}

async function indexOf(project: Project): Promise<Index> {
  const { number, time } = await project.revision()
  const isSame = last?.revision.number === number && last.revision.time === time
  if (isSame && last?.projectId === project.id) return last
  const texts = await stillTrue(project, last)
  const devices = (await project.list('device')).map(({ id, shortname, template }) => ({
    id,
    shortname,
    template,
  }))
  const characters = [...texts.values()].reduce((sum, text) => sum + text.length, 0)
  last = { projectId: project.id, revision: { number, time }, devices, texts, characters }
  return last
}

function described({ shortname, variables }: DeviceRecord) {
  return variables.map((stored) => {
    const { name, description, userDescription, trend } = stored
    const variable = fullVariableName(shortname, name)
    return { stored, variable, description, userDescription, trend }
  })
}

/** Folding is the dearest step, and most devices share their names and descriptions with others. */
function folder(): (text: string) => string {
  const folded = new Map<string, string>()
  return (text) => {
    let key = folded.get(text)
    if (key === undefined) {
      key = searchKey(text.replaceAll('\n', ' '))
      if (folded.size < mostFolded) folded.set(text, key)
    }
    return key
  }
}

/** A device's lines, each with what `variableMatcher` looks at. */
function remember(index: Index, device: DeviceRecord, fold: (text: string) => string): string {
  const module = fold(device.shortname)
  const lines = device.variables.map(
    ({ name, description = '', userDescription = '', trend }) =>
      `${module}.${fold(name)} ${fold(description)} ${fold(userDescription)}${trend ? trendMark : ''}`,
  )
  const text = lines.join('\n')
  if (!index.texts.has(device.id) && index.characters + text.length <= mostCharacters) {
    index.texts.set(device.id, text)
    index.characters += text.length
  }
  return text
}

function hasLineWith(text: string, words: string[]): boolean {
  if (!words.every((word) => text.includes(word))) return false
  return text.split('\n').some((line) => words.every((word) => line.includes(word)))
}

/** It stops as soon as its answer is full, so only a search for something rare reads every device. */
export async function findVariables(
  project: Project,
  search: VariableSearch,
  signal: AbortSignal,
): Promise<{ variables: DeviceVariable[]; isCut: boolean }> {
  const index = await indexOf(project)
  const words = [...wordsOfSearch(search.text), ...(search.trends ? [trendMark] : [])]
  const matches = variableMatcher(search)
  const fold = folder()
  const variables: DeviceVariable[] = []
  for (const { id } of inSearchOrder(index.devices, search)) {
    const known = index.texts.get(id)
    if (known !== undefined && !hasLineWith(known, words)) continue
    // SQLite answers at once, so nothing else would get a turn on this thread.
    await setImmediate(undefined, { signal })
    const device = await project.find('device', id)
    if (!device || (known === undefined && !hasLineWith(remember(index, device, fold), words)))
      continue
    for (const { stored } of described(device).filter(matches)) {
      if (variables.length === mostVariablesFound) return { variables, isCut: true }
      variables.push(toDeviceVariable(device.shortname, stored))
    }
  }
  return { variables, isCut: false }
}
