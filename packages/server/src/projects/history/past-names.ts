import { nameKey } from '@velin/sdk'
import { matchName, type RecordKind } from '@velin/sdk/internal'
import type { Project } from '../project.ts'

/** A name that a record has, or once had. */
export interface PastName {
  id: number
  name: string
  /** The last revision that stored or removed the record under this name. */
  last: number
}

/** Every name that the records of a kind have had, so a record's latest comes after its others. */
export function namesEver(project: Project, kind: RecordKind): Promise<PastName[]> {
  return project.db
    .selectFrom('record_version')
    .select(['id', 'name', (eb) => eb.fn.max('revision').as('last')])
    .where('kind', '=', kind)
    .groupBy(['id', 'name'])
    .orderBy((eb) => eb.fn.max('revision'))
    .execute()
}

/** The names that a name or a pattern fits. */
export function fitting(names: readonly PastName[], word: string): PastName[] {
  return matchName(names, word, ({ name }) => name)
}

/** The names that a suggestion may have: today's first, since the first of equals wins. */
export function suggestible(names: readonly PastName[], present: readonly string[]): string[] {
  const keys = new Set(present.map(nameKey))
  return [...present, ...names.map(({ name }) => name).filter((name) => !keys.has(nameKey(name)))]
}
