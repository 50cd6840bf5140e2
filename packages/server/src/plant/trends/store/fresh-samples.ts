import { inBatches } from '../../../platform/storage/queries.ts'
import type { InProject, LiveDb, LiveTables } from '../../store/live-db.ts'
import { ofTrend } from './run-table.ts'
import { type Range, type Samples, samplesOf, type TrendKey } from './samples.ts'

export interface SampleRow extends InProject {
  code: number
  time: number
  /** Raw, so that correcting a scale corrects the past too. */
  value: number
}

type FreshRow = Pick<LiveTables['samples'], 'time' | 'value' | 'replaces'>

declare module '../../store/live-db.ts' {
  interface LiveTables {
    /** Samples wait here until they are packed. Against a packed one, only one that `replaces` wins. */
    samples: SampleRow & { replaces?: 1 | null }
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
 * It gives how many samples were replaced, but for packed ones, which the packing counts.
 */
export async function writeSamples(
  db: LiveDb,
  samples: SampleRow[],
  isRepeated: (time: number) => boolean,
): Promise<number> {
  const ordinary: SampleRow[] = []
  const repeated = new Map<string, SampleRow & { replaces: 1 }>()
  for (const sample of samples) {
    const { project_id, code, time } = sample
    if (isRepeated(time)) repeated.set(`${project_id} ${code} ${time}`, { ...sample, replaces: 1 })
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
          .doUpdateSet(({ ref }) => ({ value: ref('excluded.value'), replaces: 1 })),
      )
      .execute()
  }
  return replaced
}

/** Rows of one trend, in order. */
export function freshOf(rows: FreshRow[]): { samples: Samples; replacing: Set<number> } {
  const replacing = new Set(rows.filter(({ replaces }) => replaces).map(({ time }) => time))
  return { samples: samplesOf(rows), replacing }
}

/** The first of a trend's samples in a range that are not packed yet. */
export function readFresh(
  db: LiveDb,
  trend: TrendKey,
  { from, to }: Range,
  limit: number,
): Promise<FreshRow[]> {
  return db
    .selectFrom('samples')
    .select(['time', 'value', 'replaces'])
    .where(ofTrend(trend))
    .where('time', '>=', from)
    .where('time', '<', to)
    .orderBy('time')
    .limit(limit)
    .execute()
}
