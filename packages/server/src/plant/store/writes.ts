import { inBatches } from '../../platform/storage/queries.ts'
import { takeNumbers } from './counters.ts'
import type { ContactRow, EventLogRow, LayoutRow, LiveDb, SampleRow } from './tables.ts'

export async function writeLayouts(db: LiveDb, devices: LayoutRow[][]): Promise<void> {
  for (const rows of devices) {
    if (!rows[0]) continue
    const keys = { project_id: rows[0].project_id, device_id: rows[0].device_id }
    await db
      .deleteFrom('layouts')
      .where((eb) => eb.and(keys))
      .execute()
    await db.insertInto('layouts').values(rows).execute()
  }
}

export async function writeContacts(db: LiveDb, contacts: ContactRow[]): Promise<void> {
  for (const some of inBatches(contacts)) {
    await db
      .insertInto('contacts')
      .values(some)
      .onConflict((conflict) =>
        conflict.columns(['project_id', 'device_id']).doUpdateSet(({ ref }) => ({
          last_message: ref('excluded.last_message'),
          address: ref('excluded.address'),
          port: ref('excluded.port'),
          boot: ref('excluded.boot'),
          sequence: ref('excluded.sequence'),
          little_endian: ref('excluded.little_endian'),
          resets: ref('excluded.resets'),
          refusal: ref('excluded.refusal'),
          etalon: ref('excluded.etalon'),
          image: ref('excluded.image'),
        })),
      )
      .execute()
  }
}

export async function writeEvents(
  db: LiveDb,
  events: Map<number, Omit<EventLogRow, 'id'>[]>,
): Promise<void> {
  for (const [projectId, rows] of events) {
    const firstId = await takeNumbers(db, projectId, 'event', rows.length)
    const numbered = rows.map((row, index) => ({ ...row, id: firstId + index }))
    for (const some of inBatches(numbered)) await db.insertInto('event_log').values(some).execute()
  }
}

/** A period that has a sample keeps it. It gives how many were added. */
async function addSamples(db: LiveDb, samples: SampleRow[]): Promise<number> {
  let added = 0
  for (const some of inBatches(samples, 1000)) {
    const { numInsertedOrUpdatedRows } = await db
      .insertInto('samples')
      .values(some)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow()
    added += Number(numInsertedOrUpdatedRows)
  }
  return added
}

/**
 * A period that was sampled before a restart keeps its first sample. One that the clock is going
 * through again takes the new sample, or a chart would show an old value as the present one.
 * It gives how many samples were replaced.
 */
export async function writeSamples(
  db: LiveDb,
  samples: SampleRow[],
  isRepeated: (time: number) => boolean,
): Promise<number> {
  const ordinary: SampleRow[] = []
  const repeated = new Map<string, SampleRow>()
  for (const sample of samples) {
    const { project_id, code, time } = sample
    if (isRepeated(time)) repeated.set(`${project_id} ${code} ${time}`, sample)
    else ordinary.push(sample)
  }
  await addSamples(db, ordinary)
  const replaced = repeated.size - (await addSamples(db, [...repeated.values()]))
  for (const some of replaced > 0 ? inBatches([...repeated.values()], 1000) : []) {
    await db
      .insertInto('samples')
      .values(some)
      .onConflict((conflict) =>
        conflict
          .columns(['project_id', 'code', 'time'])
          .doUpdateSet(({ ref }) => ({ value: ref('excluded.value') })),
      )
      .execute()
  }
  return replaced
}
