import type { TrendFigures } from '@velin/sdk'
import type { Scale } from '@velin/sdk/internal'
import type { Range } from '../store/index.ts'
import type { Consumption, Counted } from './consumption.ts'
import type { Tabulated } from './tabulate.ts'
import type { Sums } from './tally.ts'

function sumOf<Row>(rows: readonly Row[], value: (row: Row) => number): number {
  return rows.reduce((sum, row) => sum + value(row), 0)
}

function totalOfSums(rows: readonly Sums[]): Sums {
  return {
    count: sumOf(rows, ({ count }) => count),
    low: Math.min(...rows.map(({ low }) => low)),
    high: Math.max(...rows.map(({ high }) => high)),
    sum: sumOf(rows, ({ sum }) => sum),
    covered: sumOf(rows, ({ covered }) => covered),
  }
}

function totalOfCounted({ rows, isIncomplete }: Consumption): Counted {
  const known = rows.filter(({ amount }) => amount !== null)
  const marks = new Set(rows.flatMap(({ marks }) => [...marks]))
  // What one period lacks is mostly in a later one.
  if (isIncomplete && known.length > 0) marks.add('incomplete')
  else marks.delete('incomplete')
  return {
    amount: known.length > 0 ? sumOf(known, ({ amount }) => amount ?? 0) : null,
    fromGaps: sumOf(rows, ({ fromGaps }) => fromGaps),
    marks,
  }
}

/** Drops the digits that are only the noise of sums of numbers of some size. */
function rounded(value: number, size: number, digits: number): number | null {
  if (!Number.isFinite(value)) return null
  const decimals = digits - 1 - Math.floor(Math.log10(Math.max(size, Math.abs(value))))
  return Number(value.toFixed(Math.min(100, Math.max(0, decimals)))) + 0
}

/** Raw sums as people see them: a row for each period, and their total. */
export function figuresOf(
  { sums, consumption }: Tabulated,
  periods: readonly Range[],
  scale: Scale,
): { rows: TrendFigures[]; total: TrendFigures } {
  const perStep = (consumption?.dial.direction ?? 1) * scale.settings.divider

  function shown(raw: number): number | null {
    const value = Number.isFinite(raw) ? scale.shown(raw, 'LREAL') : null
    return value === null ? null : Number(value)
  }

  /** A difference of readings has their noise. A glitch among them must not cost it its digits. */
  function used(raw: number, size: number): number | null {
    const value = raw / perStep
    return rounded(value, Number.isInteger(raw) ? 0 : Math.min(size, Math.abs(value) * 1e8), 14)
  }

  function figures(row: Sums, length: number, counted: Counted | undefined): TrendFigures {
    const { count, low, high, sum, covered } = row
    const size = count > 0 ? Math.max(Math.abs(low), Math.abs(high)) / Math.abs(perStep) : 0
    const { amount = null, fromGaps = 0, marks = [] } = counted ?? {}
    const mean = shown(low === high ? low : sum / count)
    return {
      count,
      // Rounded down, so that 1 means all of it.
      coverage: count > 0 ? Math.floor((covered * 10_000) / length) / 10_000 : 0,
      lowest: shown(scale.keepsOrder ? low : high),
      highest: shown(scale.keepsOrder ? high : low),
      mean: mean === null || low === high ? mean : rounded(mean, size, 12),
      consumption: amount === null ? null : used(amount, size),
      fromGaps: amount === null ? null : used(fromGaps, size),
      marks: [...marks].sort(),
    }
  }

  const lengths = periods.map(({ from, to }) => to - from)
  const counted = consumption && totalOfCounted(consumption)
  return {
    rows: sums.map((row, index) => figures(row, lengths[index] ?? 0, consumption?.rows[index])),
    total: figures(totalOfSums(sums), sumOf(lengths, Number), counted),
  }
}
