import stringWidth from 'string-width'
import { type Colors, paint } from './colors.ts'
import { type Cell, type Column, cellText } from './columns.ts'
import { formatLocal, sharedZone } from './time.ts'

/** The space between two columns. */
export const gap = 2
const narrowestColumn = 4
const narrowestProse = 11
const quantity = /^-?\d[\d.e+-]*( \S+)?$/
const graphemes = new Intl.Segmenter()

/** How many terminal cells a text takes. */
export function widthOf(text: string): number {
  return /^[ -~\u00c0-\u024f]*$/.test(text) ? text.length : stringWidth(text)
}

/** The longest start of a text that fits a width. */
export function headOf(text: string, width: number): string {
  const likely = text.slice(0, Math.max(0, width) + 1)
  if (/^[ -~\u00c0-\u024f]*$/.test(likely)) return text.slice(0, Math.max(0, width))
  let room = width
  for (const { segment, index } of graphemes.segment(text)) {
    room -= widthOf(segment)
    if (room < 0) return text.slice(0, index)
  }
  return text
}

/** Cuts a text to a width, ending it with `…` if something was lost. */
export function truncate(text: string, width: number): string {
  if (widthOf(text) <= width) return text
  return width > 0 ? `${headOf(text, width - 1)}…` : ''
}

/** A text cut or padded to exactly a width. */
export function fit(text: string, width: number, align?: 'right'): string {
  const kept = truncate(text, width)
  const padding = ' '.repeat(Math.max(0, width - widthOf(kept)))
  return align === 'right' ? padding + kept : kept + padding
}

/**
 * Narrows the widest columns until all fit: first those of prose, since a name or a time that is cut
 * is of no use, and none below its `least`. The last columns are dropped if that is not enough.
 */
function shareWidth(
  wanted: number[],
  total: number,
  least: number[],
  isProse: boolean[],
): number[] {
  const widths = wanted.map((width) => Math.min(width, total))
  let excess = widths.reduce((sum, width) => sum + width + gap, -gap) - total
  for (; excess > 0; excess--) {
    const loose = widths.map((width, at) => (width > Math.min(least[at] ?? 0, total) ? width : 0))
    const prose = loose.map((width, at) => (isProse[at] && width > narrowestProse ? width : 0))
    const candidates = prose.some(Boolean) ? prose : loose
    const widest = Math.max(...candidates)
    if (widest <= narrowestColumn) return shareWidth(wanted.slice(0, -1), total, least, isProse)
    widths[candidates.lastIndexOf(widest)] = widest - 1
  }
  return widths
}

/** A table whose cells are safe, coloured and all as wide as their column. */
export interface FittedTable {
  headers: string[]
  rows: string[][]
}

/** A column's texts, under its heading. */
interface Texts {
  header: string
  cells: string[]
}

function widthOfColumn({ header, cells }: Texts): number {
  return cells.reduce((most, cell) => Math.max(most, widthOf(cell)), widthOf(header))
}

/** Times that are all of one zone give its name to their heading, which saves room. */
function withZoneAbove(values: Cell[], { header, cells }: Texts): Texts {
  const zone = sharedZone(values.filter((value) => value instanceof Date))
  if (!zone) return { header, cells }
  return {
    header: `${header} (${zone})`,
    cells: values.map((value, at) =>
      value instanceof Date ? formatLocal(value) : (cells[at] ?? ''),
    ),
  }
}

export function fitTable<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  { width, colors }: { width: number; colors: Colors },
): FittedTable {
  const values = columns.map(({ value }) => rows.map((row) => value(row)))
  const full = columns.map(({ header }, at) => ({
    header,
    cells: (values[at] ?? []).map((value) => cellText(value, true)),
  }))
  const fits = full.reduce((sum, one) => sum + widthOfColumn(one) + gap, -gap) <= width
  const texts = fits ? full : full.map((one, at) => withZoneAbove(values[at] ?? [], one))
  const isProse = texts.map(({ cells }, at) =>
    cells.some((cell, index) => cell.includes(' ') && !(values[at]?.[index] instanceof Date)),
  )
  // A number that is cut reads as another number, and a time loses its zone.
  const least = texts.map(({ cells }, at) =>
    cells.reduce((most, cell, index) => {
      const isWhole = quantity.test(cell) || values[at]?.[index] instanceof Date
      return isWhole ? Math.max(most, widthOf(cell)) : most
    }, 0),
  )
  const widths = shareWidth(texts.map(widthOfColumn), width, least, isProse)
  const shown = texts.slice(0, widths.length)
  const fitAt = (text: string, at: number): string => fit(text, widths[at] ?? 0, columns[at]?.align)
  return {
    headers: shown.map(({ header }, at) => colors.bold(fitAt(header.toUpperCase(), at))),
    rows: rows.map((row, index) =>
      shown.map(({ cells }, at) =>
        paint(colors, columns[at]?.tone?.(row), fitAt(cells[index] ?? '', at)),
      ),
    ),
  }
}
