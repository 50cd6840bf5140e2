import { setImmediate as nextTurn } from 'node:timers/promises'
import { inBatches } from '../../platform/storage/queries.ts'
import type { InProject, LiveDb } from '../store/live-db.ts'

export interface SampleRow extends InProject {
  code: number
  time: number
  /** Raw, so that correcting a scale corrects the past too. */
  value: number
}

declare module '../store/live-db.ts' {
  interface LiveTables {
    samples: SampleRow
  }
}

export interface Range {
  from: number
  to: number
}

const pageSize = 10_000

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

/** A trend's raw samples in order, a page at a time. */
export async function* readSamples(
  db: LiveDb,
  projectId: number,
  code: number,
  range: Range,
): AsyncGenerator<{ time: number; value: number }[]> {
  const query = db
    .selectFrom('samples')
    .select(['time', 'value'])
    .where('project_id', '=', projectId)
    .where('code', '=', code)
    .where('time', '<', range.to)
    .orderBy('time')
    .limit(pageSize)
  for (let { from } = range; ; await nextTurn()) {
    const rows = await query.where('time', '>=', from).execute()
    yield rows
    const last = rows[pageSize - 1]
    if (!last) return
    from = last.time + 1
  }
}

/** Walks the trends by the table's key, so that no step reads or deletes more than one of them. */
export async function dropOldSamples(
  db: LiveDb,
  projectId: number,
  before: number,
): Promise<number> {
  let count = 0
  for (let code = -1; ; await nextTurn()) {
    const next = await db
      .selectFrom('samples')
      .select(['code', 'time'])
      .where('project_id', '=', projectId)
      .where('code', '>', code)
      .orderBy('code')
      .orderBy('time')
      .limit(1)
      .executeTakeFirst()
    if (!next) return count
    code = next.code
    if (next.time >= before) continue
    const { numDeletedRows } = await db
      .deleteFrom('samples')
      .where('project_id', '=', projectId)
      .where('code', '=', code)
      .where('time', '<', before)
      .executeTakeFirstOrThrow()
    count += Number(numDeletedRows)
  }
}
