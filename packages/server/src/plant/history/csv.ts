import {
  type CsvColumns,
  csvTable,
  type EuropeanForm,
  encodeLines,
  localeOf,
} from '@velin/sdk/internal'
import type { Scope } from '../scope.ts'

const byteOrderMark = 3

/** Which form an export's query asks for. */
export interface CsvChoice {
  european?: boolean
}

export async function formOf(
  { project }: Scope,
  { european }: CsvChoice,
): Promise<EuropeanForm | undefined> {
  return european ? { timeZone: localeOf(await project.fields()).timeZone } : undefined
}

/** A table as one CSV file, written a page at a time. */
export async function* csvOf<Row>(
  columns: CsvColumns<Row>,
  pages: AsyncIterable<Row[]> | Iterable<Row[]>,
  form: EuropeanForm | undefined,
): AsyncGenerator<Uint8Array> {
  const table = csvTable(columns, form)
  yield encodeLines([table.header])
  for await (const rows of pages) {
    if (rows.length > 0) yield encodeLines(rows.map(table.line)).subarray(byteOrderMark)
  }
}
