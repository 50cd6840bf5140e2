import { breathe } from '../../../platform/breathe.ts'
import { readPages, type Table } from '../../../platform/storage/steps.ts'
import type { LiveDb, LiveTables } from '../../store/live-db.ts'
import { noValue } from '../../values/no-value.ts'
import { blocksOf, type Run, samplesInBlock, unpackBlock } from './run.ts'
import { type Summary, summaryOf } from './summary.ts'

type RunRow = LiveTables['sample_runs']

/** Whether a run can be read, its times rise, and its row and its summaries tell the truth. */
export function isSound({ time, until, count, summaries, blocks: bytes }: Run): boolean {
  let [seen, last] = [0, -Infinity]
  try {
    for (const block of blocksOf(summaries)) {
      if (!(block.count >= 1 && block.count <= samplesInBlock)) return false
      if (seen === 0 && block.from !== time) return false
      const samples = unpackBlock(bytes, block)
      for (const next of samples.times) {
        if (!(next > last)) return false
        last = next
      }
      if (block.hasBreak !== Number(samples.values.includes(noValue))) return false
      const summary = summaryOf(samples)
      const fields = Object.keys(summary) as (keyof Summary)[]
      if (!fields.every((field) => Object.is(summary[field], block[field]))) return false
      seen += block.count
    }
  } catch {
    return false
  }
  return seen === count && last === until
}

/** The first run that is not sound, or that overlaps the one before it. It reads every sample. */
export async function findDamagedRun(
  db: LiveDb,
  signal?: AbortSignal,
): Promise<RunRow | undefined> {
  const runs = { db, name: 'sample_runs', key: ['project_id', 'code', 'time'] } as unknown as Table
  let before: RunRow | undefined
  for await (const page of readPages(runs)) {
    for (const run of page as unknown as RunRow[]) {
      const isSameTrend = before?.project_id === run.project_id && before.code === run.code
      if ((isSameTrend && run.time <= (before?.until ?? 0)) || !isSound(run)) return run
      before = run
      await breathe(signal)
    }
  }
  return undefined
}
