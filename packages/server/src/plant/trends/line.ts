import { firstWhere } from '../../platform/first-where.ts'
import type { LiveDb } from '../store/live-db.ts'
import type { Missing } from './missing.ts'
import { isSummary, readPieces, type Summary, type TrendKey } from './store/index.ts'
import { type Line, narrowGapsOf, stretchOf, Thinner, type ThinningOptions } from './thinning.ts'

/** Tells, block after block, whether the thinner would keep no more of it than its summary has. */
function summaryTest(options: ThinningOptions, missing: Missing): (block: Summary) => boolean {
  const [width, keptGaps] = [stretchOf(options), narrowGapsOf(options)]
  /** The longest gap of some blocks before, longest first. */
  const gaps: number[] = []
  let seen = 0
  return (block) => {
    if (missing.mayBeIn(block)) return false
    const isThinned = seen > options.points
    seen += block.count
    if (!isThinned || block.to - block.from > width) return false
    if (block.longestStep <= options.gap) return true
    const rank = firstWhere(gaps, (length) => length < block.longestStep)
    gaps.splice(rank, 0, block.longestStep)
    gaps.splice(keptGaps)
    return rank >= keptGaps
  }
}

/** A trend's raw line for a chart, and whether its last sample was no value. */
export async function readLine(
  db: LiveDb,
  trend: TrendKey,
  options: ThinningOptions & { missing: Missing; signal?: AbortSignal },
): Promise<Line & { endsInBreak: boolean }> {
  const { missing, signal } = options
  const thinner = new Thinner(options)
  const suffices = summaryTest(options, missing)
  let followsBreak = false
  for await (const page of readPieces(db, trend, options, { suffices, signal })) {
    for (const piece of page) {
      if (isSummary(piece)) {
        thinner.addSummary(piece, followsBreak)
        followsBreak = false
        continue
      }
      for (let index = 0; index < piece.times.length; index++) {
        const value = piece.values[index] ?? 0
        const isBreak = missing.has(value)
        if (!isBreak) thinner.add({ time: piece.times[index] ?? 0, value, followsBreak })
        followsBreak = isBreak
      }
    }
  }
  return { ...thinner.finish(), endsInBreak: followsBreak }
}
