import type { InProject, LiveDb } from './live-db.ts'

type Numbered = 'alarm' | 'event' | 'outbox' | 'samples'

declare module './live-db.ts' {
  interface LiveTables {
    counters: InProject & { name: Numbered; value: number }
  }
}

/**
 * Takes some numbers from a project's counter and returns the first. The counter's row stays locked
 * until the transaction ends, so those who take from it go one at a time, on every server.
 */
export async function takeNumbers(
  db: LiveDb,
  projectId: number,
  name: Numbered,
  count: number,
): Promise<number> {
  const { value } = await db
    .insertInto('counters')
    .values({ project_id: projectId, name, value: count })
    .onConflict((conflict) =>
      conflict
        .columns(['project_id', 'name'])
        .doUpdateSet((eb) => ({ value: eb('counters.value', '+', count) })),
    )
    .returning('value')
    .executeTakeFirstOrThrow()
  return value - count + 1
}

/** The last number that was taken, or 0. */
export async function lastNumber(db: LiveDb, projectId: number, name: Numbered): Promise<number> {
  const counter = await db
    .selectFrom('counters')
    .select('value')
    .where((eb) => eb.and({ project_id: projectId, name }))
    .executeTakeFirst()
  return counter?.value ?? 0
}
