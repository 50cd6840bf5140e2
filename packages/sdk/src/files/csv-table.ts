/** Tables of data for export, in the usual form and as a European spreadsheet opens them. */

import { UtcOffsets } from '../domain/duty/utc-offsets.ts'
import { type CsvCell, formatCell } from './csv.ts'

/** A number that travels as text, since a double may not hold it: a 64-bit value. */
export interface Digits {
  digits: string
}

export type TableCell = CsvCell | Digits

/** A column of times, in milliseconds since 1970. */
export interface TimeColumn<Row> {
  time(row: Row): number | null
  /** Leaves the milliseconds out of local times. A spreadsheet hides the date of one that has them. */
  toSeconds?: boolean
}

/** A table's columns by their titles. */
export type CsvColumns<Row> = Record<string, ((row: Row) => TableCell) | TimeColumn<Row>>

/** Semicolons, decimal commas, and the times of this zone. */
export interface EuropeanForm {
  timeZone: string
}

/** Lines of text with their ends, which `encodeLines` makes a file of. */
export interface CsvTable<Row> {
  header: string
  line(row: Row): string
}

const minute = 60_000
/** A spreadsheet puts zeros in the place of any further ones. */
const digitsOfSpreadsheet = 15

const isDigits = (cell: TableCell): cell is Digits => typeof cell === 'object' && cell !== null

const usualCell = (cell: TableCell): string => formatCell(isDigits(cell) ? cell.digits : cell)

const withComma = (number: string): string => number.replace('.', ',').replace('e', 'E')

function europeanCell(cell: TableCell): string {
  if (typeof cell === 'number' && Number.isFinite(cell)) return withComma(String(cell))
  if (!isDigits(cell) || !/^-?\d+(\.\d+)?(e[-+]?\d+)?$/.test(cell.digits)) return usualCell(cell)
  const significant = cell.digits.replace(/e.*|\D/g, '').replace(/^0+|0+$/g, '')
  return `${significant.length > digitsOfSpreadsheet ? "'" : ''}${withComma(cell.digits)}`
}

/** Such as `2027-10-31 02:30:00`, which a spreadsheet of any country takes for a time. */
export function localTimeText(time: number, offset: number, toSeconds = false): string {
  const text = new Date(time + offset * minute).toISOString()
  const fraction = toSeconds || time % 1000 === 0 ? '' : `,${text.slice(-4, -1)}`
  return `${text.slice(0, -14)} ${text.slice(-13, -5)}${fraction}`
}

/** Such as `UTC+02:00`. Without the letters a spreadsheet would take it for a formula. */
export function offsetText(offset: number): string {
  const twoDigits = (number: number): string => String(Math.floor(number)).padStart(2, '0')
  const size = Math.abs(offset)
  return `UTC${offset < 0 ? '-' : '+'}${twoDigits(size / 60)}:${twoDigits(size % 60)}`
}

type Writers<Row> = [title: string, write: (row: Row) => string][]

function ofTime<Row>({ time }: TimeColumn<Row>, write: (time: number) => string) {
  return (row: Row): string => {
    const moment = time(row)
    return moment === null ? '' : write(moment)
  }
}

function usualWriters<Row>(columns: CsvColumns<Row>): Writers<Row> {
  return Object.entries(columns).map(([title, column]) => [
    title,
    typeof column === 'function'
      ? (row) => usualCell(column(row))
      : ofTime(column, (time) => new Date(time).toISOString()),
  ])
}

function europeanWriters<Row>(columns: CsvColumns<Row>, { timeZone }: EuropeanForm): Writers<Row> {
  const offsets = new UtcOffsets(timeZone)
  const writers: Writers<Row> = []
  const zones: Writers<Row> = []
  for (const [title, column] of Object.entries(columns)) {
    if (typeof column === 'function') {
      writers.push([title, (row) => europeanCell(column(row))])
      continue
    }
    const local = (time: number): string => localTimeText(time, offsets.at(time), column.toSeconds)
    writers.push([title, ofTime(column, local)])
    zones.push([`${title}Zone`, ofTime(column, (time) => offsetText(offsets.at(time)))])
  }
  return [...writers, ...zones]
}

/**
 * Writes a table a row at a time. The European form has one more column for each of times, such as
 * `timeZone` for `time`, which tells the two hours apart that autumn's clocks show alike. These
 * come last, so that the other columns have the same places in both forms.
 */
export function csvTable<Row>(columns: CsvColumns<Row>, european?: EuropeanForm): CsvTable<Row> {
  const writers = european ? europeanWriters(columns, european) : usualWriters(columns)
  const delimiter = european ? ';' : ','
  return {
    header: `${writers.map(([title]) => formatCell(title)).join(delimiter)}\n`,
    line: (row) => `${writers.map(([, write]) => write(row)).join(delimiter)}\n`,
  }
}
