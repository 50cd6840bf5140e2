import { noValue } from '../../values/no-value.ts'
import { BitReader, BitWriter } from './bits.ts'
import { putColumn, takeColumn } from './column.ts'
import { emptySamples, joined, partOf, type Samples } from './samples.ts'
import { type Summary, summaryOf } from './summary.ts'

/** A block is read on its own, and has a summary. */
export const samplesInBlock = 256
export const samplesInRun = 8 * samplesInBlock

const format = 1

/** Neighbouring samples of one trend, compressed. `docs/storage.md` has the format. */
export interface Run {
  /** Of its first sample, and of its last. */
  time: number
  until: number
  count: number
  summaries: Uint8Array
  blocks: Uint8Array
}

export interface Block extends Summary {
  /** 1 if a `noValue` is among its samples. */
  hasBreak: number
  /** Where its bytes begin in the run's `blocks`. */
  start: number
}

/** In the order in which they are stored. */
const fields = [
  ...(['count', 'from', 'to', 'first', 'last', 'low', 'lowAt', 'high', 'highAt'] as const),
  ...(['sum', 'longestStep', 'falls', 'hasBreak', 'start'] as const),
]

export function packRun(samples: Samples): Run {
  const blocks: Block[] = []
  const packed: Buffer[] = []
  for (let at = 0, start = 0; at < samples.times.length; at += samplesInBlock) {
    const part = partOf(samples, at, at + samplesInBlock)
    const out = new BitWriter()
    putColumn(out, part.times)
    putColumn(out, part.values)
    const bytes = out.finish()
    blocks.push({ ...summaryOf(part), hasBreak: Number(part.values.includes(noValue)), start })
    packed.push(bytes)
    start += bytes.length
  }
  const out = new BitWriter()
  out.put(format, 8)
  out.put(blocks.length, 8)
  for (const field of fields) putColumn(out, Float64Array.from(blocks.map((block) => block[field])))
  const { times } = samples
  const span = { time: times[0] ?? 0, until: times.at(-1) ?? 0, count: times.length }
  return { ...span, summaries: out.finish(), blocks: Buffer.concat(packed) }
}

/** A year's chart reads thousands of runs, so the columns for each number of blocks are kept. */
const knownColumns: Record<keyof Block, Float64Array>[] = []

function columnsFor(count: number): Record<keyof Block, Float64Array> {
  knownColumns[count] ??= Object.fromEntries(
    fields.map((field) => [field, new Float64Array(count)]),
  ) as Record<keyof Block, Float64Array>
  return knownColumns[count]
}

export function blocksOf(summaries: Uint8Array): Block[] {
  const from = new BitReader(summaries)
  if (from.take(8) !== format) throw new Error('A run of samples has an unknown format.')
  const count = from.take(8)
  const columns = columnsFor(count)
  for (const field of fields) takeColumn(from, columns[field])
  const blocks: Block[] = []
  for (let index = 0; index < count; index++) {
    blocks.push({
      count: columns.count[index] ?? 0,
      from: columns.from[index] ?? 0,
      to: columns.to[index] ?? 0,
      first: columns.first[index] ?? 0,
      last: columns.last[index] ?? 0,
      low: columns.low[index] ?? 0,
      lowAt: columns.lowAt[index] ?? 0,
      high: columns.high[index] ?? 0,
      highAt: columns.highAt[index] ?? 0,
      sum: columns.sum[index] ?? 0,
      longestStep: columns.longestStep[index] ?? 0,
      falls: columns.falls[index] ?? 0,
      hasBreak: columns.hasBreak[index] ?? 0,
      start: columns.start[index] ?? 0,
    })
  }
  return blocks
}

/** `samples` takes them, and must be as long as the block. */
export function unpackBlock(
  bytes: Uint8Array,
  { start, count }: Block,
  samples: Samples = emptySamples(count),
): Samples {
  const from = new BitReader(bytes.subarray(start))
  takeColumn(from, samples.times)
  takeColumn(from, samples.values)
  return samples
}

export function unpackRun({ summaries, blocks }: Pick<Run, 'summaries' | 'blocks'>): Samples {
  return joined(blocksOf(summaries).map((block) => unpackBlock(blocks, block)))
}
