import { defaultsOf } from '../domain/fields/field.ts'
import { variableViews } from '../domain/fields/views.ts'
import type { NamedFile, Problem } from '../domain/file.ts'
import type { Limits } from '../domain/limits.ts'
import { nameKey } from '../domain/names.ts'
import type { Variable, VariableSettings } from '../domain/variable.ts'
import { validateSettings } from '../rules/settings.ts'
import { aboutDevices } from '../sentences/catalogues/devices.ts'
import { aboutExpressions } from '../sentences/catalogues/expressions.ts'
import { verbatim } from '../sentences/keys.ts'
import { BadCell } from './cells.ts'
import type { Row } from './csv.ts'
import { readerOf } from './field-cells.ts'
import { readTable, type Table, type TableShape } from './table.ts'
import { quote } from './text.ts'
import { readDataType, readVariableName } from './variable-columns.ts'

/** A column of a device file. */
export type VariableColumn = keyof Variable

/** What one row says of a variable. A COM or an overlay may give no type. */
export type VariableRow = Partial<Variable> & { name: string }

/** One device file. Without `table` it could not be read at all. */
export interface VariableTable {
  table?: Table<VariableColumn>
  /** By the key of the name, in the file's order. */
  entries: Map<string, { row: Row; variable: VariableRow }>
  problems: Problem[]
}

/** What is particular to the rows of a template, in place of a device's rules. */
export interface VariableRules {
  /** The text that is read as the name. */
  nameOf(text: string): string
  check(table: Table<VariableColumn>, row: Row, variable: VariableRow): void
}

const rememberedCombinations = 32

function isSameAt(places: number[], a: string[], b: string[]): boolean {
  for (const place of places) if (a[place] !== b[place]) return false
  return true
}

/**
 * Makes the function that gives a row's variable with its settings. The rows of a file mostly
 * repeat a few combinations of settings, so each is read and checked once and then copied.
 */
function createSettingsReader(
  table: Table<VariableColumn>,
  validate: typeof validateSettings,
): (row: Row) => VariableRow {
  const settings = variableViews.file.filter(({ key }) => key !== 'sentAs' && table.places.has(key))
  const readers = settings.map((setting) => ({ key: setting.key, reader: readerOf(setting) }))
  const keys = settings.map(({ key }) => key)
  const places = keys.map((key) => table.places.get(key) ?? 0)
  const blank: VariableRow = { name: '', type: undefined }
  if (table.places.has('description')) blank.description = ''
  if (table.places.has('address')) blank.address = ''
  const defaults = { ...blank, ...defaultsOf<Partial<VariableSettings>>(settings) }
  const known: { cells: string[]; variable: VariableRow }[] = []

  return (row) => {
    for (const { cells, variable } of known) {
      if (isSameAt(places, cells, row.cells)) return { ...variable }
    }

    const problemsBefore = table.problems.length
    const variable: VariableRow = { ...defaults }
    const values: Record<string, unknown> = variable
    for (const { key, reader } of readers) {
      const value = table.read(row, key, reader)
      if (value !== undefined) values[key] = value
    }
    // Outer limits out of order are only warned of: they can be stored, so an export may have them.
    const { highHigh: _high, lowLow: _low, ...errors } = validate(variable)
    for (const key of keys) if (errors[key]) table.report(row, key, verbatim(errors[key]))
    if (table.problems.length === problemsBefore && known.length < rememberedCombinations) {
      known.push({ cells: row.cells, variable: { ...variable } })
    }
    return variable
  }
}

/** Both are written as a name is. A blank `sentAs` leaves the one that a rename has set. */
function readOtherNames(
  table: Table<VariableColumn>,
  row: Row,
  variable: VariableRow,
  module: string,
): void {
  const read = (text: string): string | BadCell => readVariableName(text, module)
  const renamedFrom = table.read(row, 'renamedFrom', read)
  const sentAs = table.read(row, 'sentAs', read)
  if (renamedFrom) variable.renamedFrom = renamedFrom
  if (sentAs || (table.places.has('sentAs') && !renamedFrom)) variable.sentAs = sentAs ?? ''
}

/** Reads the rows of a COM, MAP or COMEXT file of the device `module`. */
export function readVariableTable(
  file: NamedFile,
  shape: TableShape<VariableColumn>,
  module: string,
  limits: Limits,
  rules?: VariableRules,
): VariableTable {
  const entries: VariableTable['entries'] = new Map()
  const reading = readTable(file, shape, limits)
  if (!reading.ok) return { entries, problems: reading.problems }
  const table = reading.value
  const withSettings = createSettingsReader(table, rules ? () => ({}) : validateSettings)
  const hasNames = table.places.has('renamedFrom') || table.places.has('sentAs')
  const needsType = shape.required.includes('type')

  for (const row of table.rows) {
    const written = table.text(row, 'name')
    const name = readVariableName(rules?.nameOf(written) ?? written, module)
    const variable = withSettings(row)
    const type = table.read(row, 'type', readDataType)
    if (type) variable.type = type
    else if (needsType && !table.text(row, 'type')) {
      table.report(row, 'type', aboutDevices.noType())
    }
    if (variable.description === '') variable.description = table.text(row, 'description')
    if (variable.address === '') variable.address = table.text(row, 'address')
    if (variable.expression && variable.address) {
      table.warn(row, 'address', aboutExpressions.addressIgnored())
    }

    if (name instanceof BadCell) {
      table.report(row, 'name', name.message)
      continue
    }
    variable.name = name
    if (hasNames) readOtherNames(table, row, variable, module)
    rules?.check(table, row, variable)
    const key = nameKey(name)
    const line = entries.get(key)?.row.line
    if (line === undefined) entries.set(key, { row, variable })
    else table.report(row, 'name', aboutDevices.repeatedName({ name: quote(name), line }))
  }
  return { table, entries, problems: table.problems }
}
