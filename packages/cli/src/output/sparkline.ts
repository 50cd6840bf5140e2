import { extremesOf, type Samples, slicesOf, type TimeRange, valuesIn } from './slices.ts'

const blocks = [...'▁▂▃▄▅▆▇█']
/** Not a space, which would let a narrow table take the line for prose and cut it first. */
const blank = '\u00a0'

/**
 * A line in one row, from its lowest value to its highest. A gap is blank. A cell of several
 * samples shows the one that is furthest from the usual, so that neither a peak nor a dip is lost.
 */
export function sparkline(line: Samples, range: TimeRange, width: number): string {
  const cells = slicesOf(line, range, width).map(valuesIn)
  const all = cells.flat().sort((a, b) => a - b)
  const usual = all[Math.floor(all.length / 2)] ?? 0
  const [lowest, highest] = extremesOf(all) ?? [0, 0]

  function blockOf(values: number[]): string | undefined {
    const extremes = extremesOf(values)
    if (!extremes) return undefined
    // A pump that has run all the time must not look like one that has stood.
    if (lowest === highest) return blocks[lowest === 0 ? 0 : 3]
    const [low, high] = extremes
    const value = usual - low > high - usual ? low : high
    return blocks[Math.round(((value - lowest) / (highest - lowest)) * (blocks.length - 1))]
  }
  return cells.map((values) => blockOf(values) ?? blank).join('')
}
