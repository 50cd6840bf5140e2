import type { LiveDb, LiveTables } from './tables.ts'

/**
 * Takes some numbers from a project's counter and returns the first. The counter's row stays locked
 * until the transaction ends, so those who take from it go one at a time, on every server.
 */
export async function takeNumbers(
  db: LiveDb,
  projectId: number,
  name: LiveTables['counters']['name'],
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
