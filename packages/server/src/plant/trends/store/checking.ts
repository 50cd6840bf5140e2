import { breathe } from '../../../platform/breathe.ts'
import { readPages, type Table } from '../../../platform/storage/steps.ts'
import type { LiveDb, LiveTables } from '../../store/live-db.ts'
import { noValue } from '../../values/no-value.ts'
import { type Block, blocksOf, type Run, samplesInBlock, unpackBlock } from './run.ts'
import { emptySamples, partOf } from './samples.ts'
import { type Summary, summaryOf } from './summary.ts'

type RunRow = LiveTables['sample_runs']

function isRising(times: Float64Array): boolean {
  for (let index = 1; index < times.length; index++) {
    if (!((times[index] ?? 0) > (times[index - 1] ?? 0))) return false
  }
  return true
}

/** Making new arrays for each block would take longer than unpacking it. */
const scratch = emptySamples(samplesInBlock)

function holdsWhatItSays(bytes: Uint8Array, block: Block): boolean {
  if (!(block.count >= 1 && block.count <= samplesInBlock)) return false
  const samples = unpackBlock(bytes, block, partOf(scratch, 0, block.count))
  const summary = summaryOf(samples)
  const fields = Object.keys(summary) as (keyof Summary)[]
  return (
    isRising(samples.times) &&
    block.hasBreak === Number(samples.values.includes(noValue)) &&
    fields.every((field) => Object.is(summary[field], block[field]))
  )
}

/** Whether a run can be read, its times rise, and its row and its summaries tell the truth. */
export function isSound({ time, until, count, summaries, blocks: bytes }: Run): boolean {
  try {
    const blocks = blocksOf(summaries)
    return (
      blocks[0]?.from === time &&
      blocks.at(-1)?.to === until &&
      blocks.reduce((sum, block) => sum + block.count, 0) === count &&
      blocks.every((block, index) => block.from > (blocks[index - 1]?.to ?? -Infinity)) &&
      blocks.every((block) => holdsWhatItSays(bytes, block))
    )
  } catch {
    return false
  }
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
