// package.json maps this to the parser's build for Node, or to the one that brings its own Buffer.
import { CsvError, type Options, parse } from '#csv-parse'
import type { Reading } from '../domain/file.ts'
import { aboutTables } from '../sentences/catalogues/tables.ts'
import { refuse } from './text.ts'

/** The separators that are recognised, the likeliest first. */
export const delimiters = [';', ',', '\t']

/** One record of a table, and the line on which it starts. */
export interface Row {
  line: number
  cells: string[]
}

/** Any line end. */
export const lineEnd = /\r\n|\n|\r/

const unclosedQuote = aboutTables.unclosedQuote()

const lineBreaks = (cell: string): number =>
  cell.includes('\n') || cell.includes('\r') ? cell.split(lineEnd).length - 1 : 0

function tryParse(text: string, options: Options): string[][] | CsvError {
  try {
    return parse(text, options)
  } catch (error) {
    if (error instanceof CsvError) return error
    throw error
  }
}

/** Lets stray quotes through, but never one that would swallow the rows below it. */
function splitLeniently(
  file: string,
  text: string,
  strict: Options,
  first: number,
): Reading<Row[]> {
  const options = { ...strict, relax_quotes: true, ltrim: true }
  const parsed = tryParse(text, options)
  const failed = parsed instanceof CsvError
  // The records before the faulty one tell on which line it starts.
  const upTo = (to: number): string[][] => (to > 0 ? parse(text, { ...options, to }) : [])

  const rows: Row[] = []
  let line = first
  let searchFrom = 0
  for (const cells of failed ? upTo(Number(parsed.records)) : parsed) {
    rows.push({ line, cells: cells.map((cell) => cell.replace(/^"([^"]*)"\s+$/, '$1')) })
    for (const [index, cell] of cells.entries()) {
      if (lineBreaks(cell) === 0) continue
      searchFrom = text.indexOf(`"${cell.replaceAll('"', '""')}"`, searchFrom)
      if (searchFrom < 0) return refuse(file, unclosedQuote, { line, column: index + 1 })
      line += lineBreaks(cell)
    }
    line++
  }
  return failed ? refuse(file, unclosedQuote, { line }) : { ok: true, value: rows }
}

/** Splits delimited text into rows. `first` is the number of its first line. */
export function splitRows(
  file: string,
  text: string,
  delimiter: string,
  first = 1,
): Reading<Row[]> {
  const lineEnds = text.includes('\r') ? ['\r\n', '\n', '\r'] : ['\n']
  const options = { delimiter, record_delimiter: lineEnds, relax_column_count: true }
  // The parser is slow on a row of another width than the first, so empty lines are kept from it.
  const records = tryParse(text, { ...options, skip_empty_lines: true })
  if (records instanceof CsvError) return splitLeniently(file, text, options, first)

  const lines = text.split(lineEnd)
  const rows: Row[] = []
  let line = first
  function addEmptyRows(): void {
    while (lines[line - first] === '') rows.push({ line: line++, cells: [''] })
  }
  for (const cells of records) {
    addEmptyRows()
    rows.push({ line, cells })
    line += cells.reduce((count, cell) => count + lineBreaks(cell), 1)
  }
  addEmptyRows()
  return { ok: true, value: rows }
}

/**
 * Text that a spreadsheet would run or turn into a number or date, or that a reader would trim or
 * take for a comment. It is written after an apostrophe.
 */
const fragile = /^'*(?:[=+\-@#\s]|0\d|\d{12}|\d+(?:[.,]\d+[eE]|[-.,/:eE])[-+\d.,/:]+$)|\s$/

/** Whether a cell's text stands after a protecting apostrophe, and so is meant as it is. */
export function isProtected(cell: string): boolean {
  const text = cell.trimStart()
  return text.startsWith("'") && fragile.test(text.slice(1))
}

/** What a cell says: trimmed, or exactly what follows a protecting apostrophe. */
export function cellText(cell: string): string {
  const text = cell.trim()
  if (text.startsWith("'") && isProtected(cell)) return cell.trimStart().slice(1)
  return text.startsWith('="') ? text.replace(/^="([^"]*)"$/, '$1') : text
}

/** A value to write. Numbers stay numbers in a spreadsheet, and text stays text. */
export type CsvCell = string | number | boolean | null | undefined

/** Most text needs neither an apostrophe nor quotes, and one test tells so. */
const plainText = /^[A-Za-z](?:[^";,\t\r\n]*[^";,\s])?$/

/** One value as a line holds it. */
export function formatCell(value: CsvCell): string {
  if (value === '') return value
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value !== 'string') return String(value ?? '')
  if (plainText.test(value)) return value
  return quoted(fragile.test(value) ? `'${value}` : value)
}

/** A cell's characters as a line holds them. */
export function quoted(text: string): string {
  // Every separator is quoted, since a spreadsheet may split at another one than ours.
  return /[";,\t\r\n]|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** One row as a line of text, with its line end. */
export function formatRow(row: readonly CsvCell[], delimiter: string): string {
  return `${row.map(formatCell).join(delimiter)}\n`
}

/** Lines as UTF-8, with the byte order mark by which a spreadsheet knows it. */
export function encodeLines(lines: string[]): Uint8Array<ArrayBuffer> {
  // The mark would turn the whole text into two bytes a letter, so it is added after encoding.
  const text = new TextEncoder().encode(lines.join(''))
  const bytes = new Uint8Array(text.length + 3)
  bytes.set([0xef, 0xbb, 0xbf])
  bytes.set(text, 3)
  return bytes
}

/** Writes rows as UTF-8 with a byte order mark, so that a spreadsheet runs and loses nothing. */
export function writeCsv(
  rows: readonly (readonly CsvCell[])[],
  delimiter: ',' | ';' = ',',
): Uint8Array<ArrayBuffer> {
  return encodeLines(rows.map((row) => formatRow(row, delimiter)))
}
