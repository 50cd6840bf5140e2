import { searchKey } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { matcherOf } from '../search.ts'

type CellValue = string | number | boolean | Date | null | undefined

export interface Column<Row> {
  /** Names the column in the address. */
  key: string
  header: string
  /** What is sorted and, if it is text or a number, filtered. It must depend on the row alone. */
  value?(row: Row): CellValue
  /** What is shown, when that is not the value. */
  cell?(row: Row): ReactNode
  /** A column with a value is sortable unless this is false. */
  sortable?: boolean
  width?: number | string
  align?: 'center' | 'right'
  mono?: boolean
  /** Puts the column after Actions, which is otherwise the last. */
  afterActions?: boolean
}

export interface Sort {
  key: string
  descending: boolean
}

/** Makes a filter that works out each row's text once, so that typing only compares. */
export function rowFilter<Row extends object>(): (
  rows: readonly Row[],
  columns: Column<Row>[],
  filter: string,
) => readonly Row[] {
  const texts = new WeakMap<Row, string>()

  function textOf(row: Row, columns: Column<Row>[]): string {
    let text = texts.get(row)
    if (text === undefined) {
      const values = columns.map((column) => column.value?.(row))
      const shown = values.filter((value) => typeof value === 'string' || typeof value === 'number')
      text = searchKey(shown.join(' '))
      texts.set(row, text)
    }
    return text
  }

  return (rows, columns, filter) => {
    if (filter.trim() === '') return rows
    const matches = matcherOf(filter)
    return rows.filter((row) => matches(textOf(row, columns)))
  }
}

/** Sorts as a reader would: by the language's alphabet, and `Pump 2` before `Pump 10`. */
export function sortRows<Row>(
  rows: readonly Row[],
  column: Column<Row> | undefined,
  descending: boolean,
  language: string,
): readonly Row[] {
  if (!column?.value) return rows
  const { compare } = new Intl.Collator(language, { numeric: true })
  const order = (a: CellValue, b: CellValue): number =>
    typeof a === 'string' || typeof b === 'string'
      ? compare(String(a ?? ''), String(b ?? ''))
      : Number(a ?? -Number.MAX_VALUE) - Number(b ?? -Number.MAX_VALUE)
  return rows
    .map((row) => ({ row, value: column.value?.(row) }))
    .sort((a, b) => (descending ? order(b.value, a.value) : order(a.value, b.value)))
    .map(({ row }) => row)
}
