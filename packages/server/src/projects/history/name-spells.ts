import type { Project } from '../project.ts'

/** A name that a record has had, from one revision's time to another's. */
export interface NameSpell {
  id: number
  name: string
  from: number
  /** Null while it still has it. */
  until: number | null
}

/** Each name of each device of a project, or of the project itself, oldest first. */
export async function nameSpells(
  { db }: Project,
  kind: 'device' | 'project',
): Promise<NameSpell[]> {
  const versions = db
    .selectFrom('record_version')
    .where('kind', '=', kind)
    .select(({ fn }) => [
      'id' as const,
      'name' as const,
      'revision' as const,
      fn
        .agg<string | null>('lag', ['name'])
        .over((over) => over.partitionBy('id').orderBy('revision'))
        .as('previous'),
    ])
  const changes = await db
    .selectFrom(versions.as('version'))
    .innerJoin('revision', 'revision.number', 'version.revision')
    .where((eb) =>
      eb.or([eb('previous', 'is', null), eb('previous', '!=', eb.ref('version.name'))]),
    )
    .select(['version.id', 'version.name', 'revision.time'])
    .orderBy('version.id')
    .orderBy('version.revision')
    .execute()
  return changes.map(({ id, name, time }, index) => {
    const next = changes[index + 1]
    return { id, name, from: time, until: next?.id === id ? next.time : null }
  })
}
