import type { Tone } from './colors.ts'
import { visible } from './text.ts'
import { formatTime } from './time.ts'

export type Cell = string | number | boolean | Date | readonly string[] | null | undefined

/** A column of a table, or a field of one thing's details. */
export interface Column<Row> {
  header: string
  value(row: Row): Cell
  tone?(row: Row): Tone | undefined
  align?: 'right'
}

/** A cell as safe text. A terminal gets local times, and a pipe gets RFC 3339. */
export function cellText(cell: Cell, isTerminal: boolean): string {
  if (cell === null || cell === undefined) return ''
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no'
  if (cell instanceof Date) return isTerminal ? formatTime(cell) : cell.toISOString()
  return visible(typeof cell === 'object' ? cell.join(isTerminal ? ', ' : ';') : String(cell))
}
