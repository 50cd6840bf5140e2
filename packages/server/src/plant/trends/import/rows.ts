import { aboutTables, aboutTrendImport, type CsvRow, lineEnd, splitRows } from '@velin/sdk/internal'
import type { FileText } from './file-text.ts'
import { Unreadable } from './findings.ts'

/** Room for a column of each of 10,000 variables. */
const longestRow = 2_000_000

/** Where the last whole line ends. A carriage return at the very end may yet get its line feed. */
function endOfLines(text: string): number {
  return Math.max(text.lastIndexOf('\n'), text.slice(0, -1).lastIndexOf('\r')) + 1
}

/** The first lines of a file, among which is its header. */
export async function firstLines(file: FileText, count: number): Promise<string[]> {
  let text = ''
  for await (const piece of file.pieces()) {
    text += piece
    if (text.length > longestRow || text.split(lineEnd, count + 1).length > count) break
  }
  return text.split(lineEnd, count)
}

/** The rows of whole lines, or the line of a quote that they do not close. */
function rowsOf(text: string, delimiter: string, first: number): CsvRow[] | number {
  // The parser takes several times as long, and most files of samples have no quotes.
  if (!text.includes('"')) {
    const lines = text.split(text.includes('\r') ? lineEnd : '\n')
    return lines.map((line, at) => ({ line: first + at, cells: line.split(delimiter) }))
  }
  const rows = splitRows('', text, delimiter, first)
  return rows.ok ? rows.value : (rows.problems[0]?.line ?? first)
}

function afterLines(text: string, count: number): number {
  const ends = new RegExp(lineEnd, 'g')
  for (let line = 0; line < count; line++) if (!ends.test(text)) return -1
  return ends.lastIndex
}

/** The rows below a header, a page at a time, each with the share of the file that has been read. */
export async function* rowsBelow(
  file: FileText,
  header: { line: number; delimiter: string },
): AsyncGenerator<{ rows: CsvRow[]; share: number }> {
  let [rest, read, line, isBelow] = ['', 0, header.line + 1, false]
  for await (const piece of file.pieces()) {
    rest += piece
    read += piece.length
    const isLast = read === file.length
    let end = isLast ? rest.length : endOfLines(rest)
    if (!isBelow) {
      const start = afterLines(rest.slice(0, end), header.line)
      if (start < 0) continue
      ;[rest, end, isBelow] = [rest.slice(start), end - start, true]
    }
    const text = rest.slice(0, end)
    const rows = rowsOf(text, header.delimiter, line)
    if (typeof rows === 'number') {
      // A cell of several lines may go on in the next piece.
      if (!isLast && rest.length <= longestRow) continue
      throw new Unreadable(aboutTables.unclosedQuote(), { line: rows })
    }
    yield { rows, share: read / file.length }
    line += (text.includes('"') ? text.split(lineEnd).length : rows.length) - 1
    rest = rest.slice(end)
    if (isLast) return
    if (rest.length > longestRow) {
      throw new Unreadable(aboutTrendImport.longRow({ most: longestRow }), { line })
    }
  }
}
