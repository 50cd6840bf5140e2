import { setImmediate as nextTurn } from 'node:timers/promises'
import { sql } from 'kysely'
import { readOnly } from '../../../platform/storage/queries.ts'
import type { LiveDb } from '../../store/live-db.ts'
import { freshOf, readFresh } from './fresh-samples.ts'
import { type Block, blocksOf, unpackBlock } from './run.ts'
import { ofTrend } from './run-table.ts'
import { joined, merged, type Range, type Samples, type TrendKey, within } from './samples.ts'
import type { Summary } from './summary.ts'

const runsAtOnce = 400
const rowsAtOnce = 10_000
/** About so many are unpacked before the thread does other work. */
const samplesInPage = 16_000

/** Samples, or the summary that stands for some. */
export type Piece = Samples | Summary

export function isSummary(piece: Piece): piece is Summary {
  return 'count' in piece
}

export interface ReadingOptions {
  /**
   * Whether a block's summary will do. It is asked in order, ahead of the reading, about each block
   * that lies wholly in the range and has no break.
   */
  suffices?: (summary: Summary) => boolean
  signal?: AbortSignal
}

/** A stretch of a trend as it was at one moment, with the bytes of the blocks to be unpacked. */
interface Stretch extends Range {
  blocks: { block: Block; run: number; isUnpacked: boolean }[]
  bytes: Map<number, Uint8Array>
  fresh: ReturnType<typeof freshOf>
}

function readSummaries(
  db: LiveDb,
  trend: TrendKey,
  { from, to }: Range,
): Promise<{ time: number; until: number; summaries: Uint8Array }[]> {
  const runs = db.selectFrom('sample_runs').where(ofTrend(trend))
  const begun = runs.select('time').where('time', '<=', from).orderBy('time', 'desc').limit(1)
  return runs
    .select(['time', 'until', 'summaries'])
    .where('time', '>=', sql<number>`coalesce(${begun}, ${from})`)
    .where('time', '<', to)
    .orderBy('time')
    .limit(runsAtOnce)
    .execute()
}

async function readBytes(db: LiveDb, trend: TrendKey, runs: number[]): Promise<Stretch['bytes']> {
  if (runs.length === 0) return new Map()
  const query = db.selectFrom('sample_runs').select(['time', 'blocks']).where(ofTrend(trend))
  const rows = await query.where('time', 'in', runs).execute()
  return new Map(rows.map(({ time, blocks }) => [time, blocks]))
}

async function readStretch(
  db: LiveDb,
  trend: TrendKey,
  range: Range,
  suffices: (summary: Summary) => boolean,
): Promise<Stretch> {
  const { from } = range
  const runs = await readSummaries(db, trend, range)
  const runsEnd = Math.min(range.to, (runs[runsAtOnce - 1]?.until ?? Infinity) + 1)
  const rows = await readFresh(db, trend, { from, to: runsEnd }, rowsAtOnce)
  const to = Math.min(runsEnd, (rows[rowsAtOnce - 1]?.time ?? Infinity) + 1)
  const blocks: Stretch['blocks'] = []
  const needed = new Set<number>()
  let next = 0
  for (const { time: run, summaries } of runs.filter(({ time }) => time < to)) {
    for (const block of blocksOf(summaries)) {
      if (block.to < from || block.from >= to) continue
      while ((rows[next]?.time ?? Infinity) < block.from) next++
      const isWhole = block.from >= from && block.to < to && (rows[next]?.time ?? to) > block.to
      const isUnpacked = !isWhole || block.hasBreak === 1 || !suffices(block)
      if (isUnpacked) needed.add(run)
      blocks.push({ block, run, isUnpacked })
    }
  }
  return { from, to, blocks, bytes: await readBytes(db, trend, [...needed]), fresh: freshOf(rows) }
}

function* piecesOf({ blocks, bytes, fresh, ...range }: Stretch): Generator<Piece> {
  let { from } = range
  const firstFresh = fresh.samples.times[0] ?? Infinity
  for (const { block, run, isUnpacked } of blocks) {
    // The samples that wait belong before a summary, and before or among a block's own.
    const to = isUnpacked ? block.to + 1 : block.from
    const late = firstFresh < to ? within(fresh.samples, { from, to }) : undefined
    if (isUnpacked) {
      const all = unpackBlock(bytes.get(run) ?? new Uint8Array(), block)
      const packed = block.from < range.from || block.to >= range.to ? within(all, range) : all
      yield late?.times.length ? merged(packed, late, fresh.replacing).samples : packed
    } else {
      if (late) yield late
      yield block
    }
    from = block.to + 1
  }
  yield within(fresh.samples, { from, to: range.to })
}

/** A trend in order, a page at a time. Nothing is held in the database while a page is used. */
export async function* readPieces(
  db: LiveDb,
  trend: TrendKey,
  range: Range,
  { suffices = () => false, signal }: ReadingOptions = {},
): AsyncGenerator<Piece[]> {
  const to = Math.ceil(Math.min(range.to, Number.MAX_SAFE_INTEGER))
  for (let from = Math.ceil(Math.max(range.from, Number.MIN_SAFE_INTEGER)); from < to; ) {
    signal?.throwIfAborted()
    const stretch = await readOnly(db, (db) => readStretch(db, trend, { from, to }, suffices))
    let page: Piece[] = []
    let count = 0
    for (const piece of piecesOf(stretch)) {
      const size = isSummary(piece) ? 1 : piece.times.length
      if (size > 0) page.push(piece)
      count += size
      if (count < samplesInPage) continue
      yield page
      ;[page, count] = [[], 0]
      await nextTurn()
      signal?.throwIfAborted()
    }
    if (page.length > 0) yield page
    await nextTurn()
    from = stretch.to
  }
}

/** A trend's raw samples in order, a page at a time. */
export async function* readSamples(
  db: LiveDb,
  trend: TrendKey,
  range: Range,
  signal?: AbortSignal,
): AsyncGenerator<Samples> {
  for await (const pieces of readPieces(db, trend, range, { signal })) {
    yield joined(pieces.filter((piece): piece is Samples => !isSummary(piece)))
  }
}
