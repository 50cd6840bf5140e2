import { type CsvCell, writeCsv } from '@velin/sdk'

const byteOrderMark = 3

/** A table as one CSV file, written a page at a time. */
export async function* csvOf<Row>(
  columns: Record<string, (row: Row) => CsvCell>,
  pages: AsyncIterable<Row[]>,
): AsyncGenerator<Uint8Array> {
  const cells = Object.values(columns)
  yield writeCsv([Object.keys(columns)])
  for await (const rows of pages) {
    if (rows.length === 0) continue
    yield writeCsv(rows.map((row) => cells.map((cell) => cell(row)))).subarray(byteOrderMark)
  }
}
