import { nameKey } from '@velin/sdk'
import type { RecordKind, RecordSource } from '@velin/sdk/internal'
import { versionAt } from '../history/versions.ts'
import type { Project } from '../project.ts'

type Removals = Map<string, { id: number; revision: number }>

async function removalsOf(project: Project, kind: RecordKind): Promise<Removals> {
  const rows = await project.db
    .selectFrom('record_version')
    .select(['id', 'name', 'revision'])
    .where('kind', '=', kind)
    .where('body', 'is', null)
    .orderBy('revision')
    .execute()
  return new Map(rows.map((row) => [nameKey(row.name), row]))
}

/** Finds removed records in a project's history, which it reads once for each kind. */
export function removedFinder(project: Project): RecordSource['lastRemoved'] {
  const known = new Map<RecordKind, Removals>()
  return async (kind, name) => {
    const removals = known.get(kind) ?? (await removalsOf(project, kind))
    known.set(kind, removals)
    const last = removals.get(nameKey(name))
    if (!last || (await project.findHead(kind, last.id))) return undefined
    return versionAt(project, kind, last.id, last.revision - 1)
  }
}
