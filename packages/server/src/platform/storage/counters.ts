import type { Kysely } from 'kysely'

/** The last id that was given out for each kind of thing. */
export interface CounterTable {
  name: string
  value: number
}

/** Takes `count` consecutive ids that were never used, and gives the first. */
export async function takeIds<Schema extends { counter: CounterTable }>(
  database: Kysely<Schema>,
  name: string,
  count = 1,
): Promise<number> {
  const db = database as unknown as Kysely<{ counter: CounterTable }>
  const { value } = await db
    .insertInto('counter')
    .values({ name, value: count })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((eb) => ({ value: eb('counter.value', '+', count) })),
    )
    .returning('value')
    .executeTakeFirstOrThrow()
  return value - count + 1
}

/** Makes sure that no id up to `value` is given out. */
export async function keepUsed<Schema extends { counter: CounterTable }>(
  database: Kysely<Schema>,
  { name, value }: CounterTable,
): Promise<void> {
  await (database as unknown as Kysely<{ counter: CounterTable }>)
    .insertInto('counter')
    .values({ name, value })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet({ value }).where('counter.value', '<', value),
    )
    .execute()
}
