import { fullVariableName, nameKey } from '@velin/sdk'
import { mayMatchIn, meantInPlant, nameMatcher } from '@velin/sdk/internal'
import { groupBy } from '../../platform/group.ts'
import type { Project } from '../project.ts'
import { type Lineage, lineagesOf } from './lineages.ts'
import type { PastName } from './past-names.ts'

/** A variable that a word fits, by one of the names that it and its device have had. */
export interface PastVariable {
  deviceId: number
  lineage: Lineage
  word: string
  /** The names that it fits. Of several it is the latest. */
  shortname: string
  name: string
}

/** Most names fail on what follows the last wildcard, which is far quicker to tell. */
function fullNameMatcher(word: string): (shortname: string, name: string) => boolean {
  const matches = nameMatcher(word)
  const ending = nameKey(word.split(/[*?.]/).at(-1) ?? '')
  return (shortname, name) =>
    nameKey(name).endsWith(ending) && matches(fullVariableName(shortname, name))
}

/** Goes through the past of each device that a word may lead to. */
export async function* variablesEver(
  project: Project,
  devices: readonly PastName[],
  words: readonly string[],
  signal?: AbortSignal,
): AsyncGenerator<PastVariable[]> {
  const tests = words.map((word) => ({
    word,
    mayMatch: mayMatchIn([word]),
    matches: fullNameMatcher(word),
  }))
  for (const [deviceId, names] of groupBy(devices, ({ id }) => id)) {
    const tried = tests.flatMap((test) =>
      names.filter(({ name }) => test.mayMatch(name)).map(({ name }) => ({ ...test, name })),
    )
    if (tried.length === 0) continue
    signal?.throwIfAborted()
    const found: PastVariable[] = []
    for (const lineage of await lineagesOf(project, deviceId)) {
      for (const { word, matches, name: shortname } of tried) {
        const name = lineage.names.findLast((one) => matches(shortname, one))
        if (name !== undefined) found.push({ deviceId, lineage, word, shortname, name })
      }
    }
    yield found
  }
}

/** What was probably meant among today's devices and variables. */
export async function nearestVariable(project: Project, word: string): Promise<string | undefined> {
  const shortnames = (await project.list('device')).map(({ shortname }) => shortname)
  return meantInPlant(word, shortnames, async (shortname) =>
    (await project.named('device', shortname)).variables.map(({ name }) => name),
  )
}
