import type { NamedFile, Problem, Reading } from '../domain/file.ts'
import type { Limits } from '../domain/limits.ts'
import { aboutRules } from '../sentences/catalogues/rules.ts'
import { aboutTables } from '../sentences/catalogues/tables.ts'
import { type Sentence, verbatim } from '../sentences/keys.ts'
import { BadCell, type CellReader } from './cells.ts'
import { cellText, delimiters, type Row, splitRows } from './csv.ts'
import { differsByOneLetter, nearestWord, titleKey } from './near-words.ts'
import { decodeText, quote, refuse } from './text.ts'

/** The columns of one kind of file. */
export interface TableShape<Column extends string> {
  columns: readonly Column[]
  required: readonly Column[]
  /** Those that count only in their own spelling, since older files may hold notes under another. */
  exact?: readonly Column[]
  /** What to say of a title that is no column, where more is known than its spelling. */
  adviceFor?(title: string): Sentence | undefined
}

const linesAboveHeader = 1000
const ignoredColumnsNamed = 50

/** The rows of a file under its header, and the problems found in them so far. */
export class Table<Column extends string> {
  readonly file: string
  readonly problems: Problem[] = []
  /** What is ignored. */
  readonly warnings: Problem[] = []
  /** Each column's place in a row. */
  readonly places = new Map<Column, number>()
  readonly rows: Row[] = []

  constructor(file: string) {
    this.file = file
  }

  private cell(row: Row, column: Column): string | undefined {
    return row.cells[this.places.get(column) ?? row.cells.length]
  }

  /** A cell's text: empty when it is blank or its column is absent. */
  text(row: Row, column: Column): string {
    const cell = this.cell(row, column)
    return cell ? cellText(cell) : ''
  }

  /** A cell's value: undefined when it is blank, or is wrong and has been reported. */
  read<T>(row: Row, column: Column, reader: CellReader<T>): T | undefined {
    const text = this.text(row, column)
    if (text === '') return undefined
    const value = reader(text, this.cell(row, column))
    if (!(value instanceof BadCell)) return value
    this.report(row, column, aboutRules.at({ place: column, message: value.message }))
    return undefined
  }

  /** The file and the line in which a row's cell stands. */
  originOf({ line }: Row, _column: Column): { file: string; line: number } {
    return { file: this.file, line }
  }

  report({ line }: Row, column: Column, message: Sentence): void {
    this.reportAt(line, this.places.get(column), message)
  }

  warn({ line }: Row, column: Column, message: Sentence): void {
    const place = this.places.get(column) ?? 0
    this.warnings.push({ file: this.file, line, column: place + 1, message })
  }

  reportAt(line: number, place: number | undefined, message: Sentence): void {
    const column = place === undefined ? {} : { column: place + 1 }
    this.problems.push({ file: this.file, line, ...column, message })
  }
}

interface Header<Column> {
  line: number
  /** Where the text below the header starts. */
  end: number
  delimiter: string
  titles: string[]
  columns: (Column | undefined)[]
}

/** The first line of nothing but known titles, or else the line that has the most of them. */
function findHeader<Column extends string>(
  text: string,
  shape: TableShape<Column>,
): Header<Column> | undefined {
  const byKey = new Map(shape.columns.map((column) => [titleKey(column), column]))
  const columnOf = (title: string): Column | undefined => {
    const column = byKey.get(titleKey(title))
    return column && shape.exact?.includes(column) && title !== column ? undefined : column
  }
  let best: Header<Column> | undefined
  let bestScore = 0
  let line = 0
  for (const match of text.matchAll(/([^\r\n]*)(?:\r\n|\n|\r|$)/g)) {
    const [whole, content = ''] = match
    if (++line > linesAboveHeader) break
    if (content.trimStart().startsWith('#')) continue
    const present = delimiters.filter((delimiter) => content.includes(delimiter))
    for (const delimiter of present.length > 0 ? present : [';']) {
      const split = splitRows('', content, delimiter)
      const titles = split.ok ? (split.value[0]?.cells.map(cellText) ?? []) : []
      const columns = titles.map(columnOf)
      const header = { line, end: match.index + whole.length, delimiter, titles, columns }
      const known = columns.filter(Boolean).length
      const complete = shape.required.every((column) => columns.includes(column))
      if (complete && known > titles.filter(Boolean).length / 2) return header
      const score = known + (complete ? shape.columns.length : 0)
      if (score > bestScore) [best, bestScore] = [header, score]
    }
  }
  return best
}

function placeColumns<Column extends string>(
  table: Table<Column>,
  { line, titles, columns }: Header<Column>,
  shape: TableShape<Column>,
): void {
  for (const [place, column] of columns.entries()) {
    if (column && table.places.has(column)) {
      table.reportAt(line, place, aboutTables.repeatedColumn({ column }))
    } else if (column) {
      table.places.set(column, place)
    } else {
      // A column of notes does no harm, but a misspelt setting would be lost without a word.
      const title = titles[place] ?? ''
      const meant = shape.columns
        .filter((known) => known.length > 4 && !columns.includes(known))
        .filter((known) => !shape.exact?.includes(known))
        .find((known) => differsByOneLetter(titleKey(known), titleKey(title)))
      if (meant)
        table.reportAt(line, place, aboutTables.misspeltColumn({ title: quote(title), meant }))
    }
  }
}

function adviceOn(title: string, shape: TableShape<string>): Sentence {
  const meant = nearestWord(title, shape.columns)
  const isOnlySpelling = meant && titleKey(meant) === titleKey(title)
  if (isOnlySpelling) return aboutTables.exactSpelling({ meant })
  return shape.adviceFor?.(title) ?? (meant ? aboutTables.perhaps({ meant }) : aboutTables.notes())
}

function warnOfIgnored<Column extends string>(
  table: Table<Column>,
  { line, titles, columns }: Header<Column>,
  shape: TableShape<Column>,
): void {
  const isFilled = (place: number): boolean => table.rows.some(({ cells }) => cells[place]?.trim())
  const ignored = [...titles.entries()].filter(
    ([place, title]) => !columns[place] && (title || isFilled(place)),
  )
  for (const [place, title] of ignored.slice(0, ignoredColumnsNamed)) {
    const message = title
      ? aboutTables.ignoredColumn({ title: quote(title), advice: adviceOn(title, shape) })
      : aboutTables.untitledColumn()
    table.warnings.push({ file: table.file, line, column: place + 1, message })
  }
  const count = ignored.length - ignoredColumnsNamed
  if (count <= 0) return
  table.warnings.push({ file: table.file, line, message: aboutTables.moreIgnored({ count }) })
}

/** Whether a row is neither blank nor a `#` comment. */
function holdsData({ cells }: Row): boolean {
  const first = cells[0]?.trim() ?? ''
  return first ? !first.startsWith('#') : cells.some((cell) => cell.trim() !== '')
}

/** Reads delimited text with a header, however it was saved. */
export function readTable<Column extends string>(
  file: NamedFile,
  shape: TableShape<Column>,
  limits: Limits,
): Reading<Table<Column>> {
  const decoded = decodeText(file, limits)
  if (!decoded.ok) return decoded
  const { text } = decoded.value
  const header = findHeader(text, shape)
  const missing = shape.required.filter((column) => !header?.columns.includes(column))
  const columns = missing.map((column) => verbatim(quote(column)))
  if (!header) return refuse(file.name, aboutTables.noHeader({ columns }), { line: 1 })
  if (missing.length > 0)
    return refuse(file.name, aboutTables.missingColumns({ columns }), { line: header.line })

  const rows = splitRows(file.name, text.slice(header.end), header.delimiter, header.line + 1)
  if (!rows.ok) return rows
  const table = new Table<Column>(file.name)
  placeColumns(table, header, shape)
  const width = header.titles.findLastIndex(Boolean) + 1
  for (const row of rows.value) {
    if (!holdsData(row)) continue
    table.rows.push(row)
    if (row.cells.length <= width) continue
    const stray = row.cells.findIndex((cell, place) => place >= width && cell.trim() !== '')
    if (stray < 0) continue
    table.reportAt(row.line, stray, aboutTables.strayCell())
  }
  warnOfIgnored(table, header, shape)
  return { ok: true, value: table }
}
