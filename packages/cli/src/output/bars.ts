import { type Colors, paint, type Tone } from './colors.ts'
import type { Column } from './columns.ts'
import { fitTable, gap, widthOf } from './fit.ts'

/** A stretch of a bar. Its mark tells it from the others where there is no colour. */
export interface BarPart {
  amount: number
  mark: string
  tone?: Tone
}

const leastRoom = 10
const longestBar = 60

const sumOf = (parts: readonly BarPart[]): number =>
  parts.reduce((sum, { amount }) => sum + amount, 0)

/**
 * A bar on a scale where `most` fills `room`. Every part that is not nothing gets a cell, so that one
 * error among a million other lines still shows.
 */
export function barOf(
  parts: readonly BarPart[],
  most: number,
  room: number,
  colors: Colors,
): string {
  const present = parts.filter(({ amount }) => amount > 0)
  const total = sumOf(present)
  const length = Math.max(present.length, Math.round((total / most) * room))
  const spare = length - present.length
  let [sum, used] = [0, 0]
  const drawn = present.map(({ amount, mark, tone }) => {
    sum += amount
    const more = Math.round((sum / total) * spare) - used
    used += more
    return paint(colors, tone, mark.repeat(1 + more))
  })
  return drawn.join('')
}

/** The lines of a table that has a bar after each row, under `legend`. */
export function barTable<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  bars: { partsOf(row: Row): BarPart[]; legend: string },
  { width, colors }: { width: number; colors: Colors },
): string[] {
  const table = fitTable(rows, columns, { width: width - gap - leastRoom, colors })
  const joined = (cells: string[]): string => cells.join(' '.repeat(gap))
  const room = Math.min(longestBar, width - widthOf(joined(table.headers)) - gap)
  const parts = rows.map(bars.partsOf)
  const most = parts.reduce((largest, some) => Math.max(largest, sumOf(some)), 1)
  const heading = [...table.headers, widthOf(bars.legend) <= room ? bars.legend : '']
  const lines = table.rows.map((cells, at) => [
    ...cells,
    barOf(parts[at] ?? [], most, room, colors),
  ])
  return [heading, ...lines].map((cells) => joined(cells).trimEnd())
}
