/** The COMEXT file of a device that has a template: only what differs. */
import { defaultOf, type Field } from '../domain/fields/field.ts'
import { variableViews } from '../domain/fields/views.ts'
import { accepted, type NamedFile, type Problem, type Reading } from '../domain/file.ts'
import type { Limits } from '../domain/limits.ts'
import { joinList } from '../domain/lists.ts'
import { nameKey } from '../domain/names.ts'
import { fieldsOf, type Override } from '../domain/templates/overrides.ts'
import { aboutDevices } from '../sentences/catalogues/devices.ts'
import { aboutOverrides } from '../sentences/catalogues/overrides.ts'
import { BadCell, type CellReader, readText } from './cells.ts'
import { type CsvCell, type Row, writeCsv } from './csv.ts'
import { comextColumns, newerColumns } from './device-files.ts'
import { readerOf } from './field-cells.ts'
import { isNone, shieldedFromNone, withoutNone } from './none.ts'
import { readTable, type Table } from './table.ts'
import { placeholderIn } from './template-files.ts'
import { inFileOrder, quote } from './text.ts'
import { adviceForVariableTitle } from './usual-titles.ts'
import { readDataType, readVariableName } from './variable-columns.ts'

/** What a device's file says against its template. */
export interface OverrideFile {
  overrides: Override[]
  /** Whether it has a column. */
  has(column: string): boolean
  /** Where the row of a variable is, and its cell in a column if that is filled. */
  placeOf(name: string, column?: string): Omit<Problem, 'message'>
}

const columns: string[] = [...comextColumns, 'after']

const shape = {
  columns,
  required: ['name'],
  exact: [...newerColumns, 'after'],
  adviceFor: adviceForVariableTitle,
}

const settings = new Map<string, Field>(variableViews.file.map((row) => [row.key, row]))

function readerFor(column: string, module: string): CellReader<unknown> {
  if (column === 'type') return readDataType
  if (['after', 'sentAs', 'renamedFrom'].includes(column)) {
    return (text) => readVariableName(text, module)
  }
  const setting = settings.get(column)
  return setting ? readerOf(setting) : readText
}

function meaningOfNone(column: string): unknown {
  if (column === 'type') return 'none'
  if (column === 'after') return null
  const setting = settings.get(column)
  return setting ? defaultOf(setting) : ''
}

function readCells(table: Table<string>, row: Row, module: string): Record<string, unknown> {
  const plain = { ...row, cells: row.cells.map(withoutNone) }
  const values: Record<string, unknown> = {}
  for (const [column, place] of table.places) {
    if (column === 'name') continue
    const value = isNone(row.cells[place] ?? '')
      ? meaningOfNone(column)
      : table.read(plain, column, readerFor(column, module))
    if (value === undefined) continue
    values[column] = value
    const text = placeholderIn(table.text(row, column))
    if (text) table.warn(row, column, aboutOverrides.literalPlaceholder({ text }))
  }
  return values
}

/** Reads the cells of a device's overrides. Only its template tells whether they are right. */
export function readOverrideFile(
  file: NamedFile,
  shortname: string,
  limits: Limits,
): Reading<OverrideFile> {
  const reading = readTable(file, shape, limits)
  if (!reading.ok) return reading
  const table = reading.value
  const rows = new Map<string, Row>()
  const overrides: Override[] = []
  for (const row of table.rows) {
    const name = readVariableName(table.text(row, 'name'), shortname)
    const values = readCells(table, row, shortname)
    if (name instanceof BadCell) {
      table.report(row, 'name', name.message)
      continue
    }
    const line = rows.get(nameKey(name))?.line
    if (line) table.report(row, 'name', aboutDevices.repeatedName({ name: quote(name), line }))
    else rows.set(nameKey(name), row)
    const override: Override = { name, ...values }
    if (override.type === 'none' && fieldsOf(override).length > 1) {
      table.warn(row, 'type', aboutOverrides.besideNone({ name: quote(name) }))
    }
    overrides.push(override)
  }
  if (table.problems.length > 0) return { ok: false, problems: inFileOrder(table.problems) }

  function placeOf(name: string, column = 'name'): Omit<Problem, 'message'> {
    const row = rows.get(nameKey(name))
    const place = row && table.places.get(table.text(row, column) ? column : 'name')
    return { file: file.name, ...(row && { line: row.line, column: (place ?? 0) + 1 }) }
  }
  return accepted({ overrides, has: (column) => table.places.has(column), placeOf }, table.warnings)
}

function cellOf(override: Override, column: string): CsvCell {
  const value: unknown = Reflect.get(override, column)
  if (value === undefined) return ''
  if (typeof value === 'number' || typeof value === 'boolean') return value
  const text = Array.isArray(value) ? joinList(value) : String(value ?? '')
  if (column === 'type') return text
  return text === '' ? 'none' : shieldedFromNone(text)
}

/** Writes a device's overrides, with only the columns that they use. */
export function writeOverrideFile(overrides: readonly Override[]): Uint8Array<ArrayBuffer> {
  const used = new Set(['name', ...overrides.flatMap(fieldsOf)])
  const header = columns.filter((column) => used.has(column))
  const rows = overrides.map((override) => header.map((column) => cellOf(override, column)))
  return writeCsv([header, ...rows], ';')
}
