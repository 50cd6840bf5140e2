import { newerVariableRows, variableViews } from '../domain/fields/views.ts'
import { accepted, fileName, type NamedFile, type Reading } from '../domain/file.ts'
import { defaultLimits, type Limits } from '../domain/limits.ts'
import { joinList } from '../domain/lists.ts'
import { byNameKey, nameKey } from '../domain/names.ts'
import { defaultSettings, type Variable } from '../domain/variable.ts'
import { aboutDevices } from '../sentences/catalogues/devices.ts'
import { aboutTables } from '../sentences/catalogues/tables.ts'
import { type Sentence, verbatim } from '../sentences/keys.ts'
import { type CsvCell, encodeLines, formatRow } from './csv.ts'
import {
  type DeviceFileKind,
  deviceFileKind,
  shortnameOf,
  validateDeviceFileSet,
} from './file-set.ts'
import { titleKey } from './near-words.ts'
import type { TableShape } from './table.ts'
import { inFileOrder, quote, refuse } from './text.ts'
import { adviceForVariableTitle } from './usual-titles.ts'
import { namePartRule } from './variable-columns.ts'
import {
  readVariableTable,
  type VariableColumn,
  type VariableRow,
  type VariableRules,
  type VariableTable,
} from './variable-table.ts'

/** What a device's files say. */
export interface DeviceContents {
  shortname: string
  variables: Variable[]
}

type Shape = TableShape<VariableColumn>

/** The columns of a COMEXT file, in the order of an export. */
export const comextColumns: VariableColumn[] = [
  'name',
  'type',
  'description',
  'address',
  ...variableViews.file.map(({ key }) => key),
  'renamedFrom',
]

const defaults: Partial<Variable> = defaultSettings
/** Those that count only in their own spelling. */
export const newerColumns: VariableColumn[] = [
  ...newerVariableRows.map(({ key }) => key),
  'renamedFrom',
]

/** How many overlay rows that match nothing are named in one file. */
const unusedRowsNamed = 20

function shapeOf(kind: DeviceFileKind, alone: boolean): Shape {
  const adviceFor = (title: string): Sentence | undefined =>
    comextColumns.some((column) => titleKey(column) === titleKey(title))
      ? aboutTables.otherFile({ kind })
      : undefined
  if (kind === 'COM') return { columns: ['name', 'description'], required: ['name'], adviceFor }
  if (kind === 'MAP') {
    return { columns: ['name', 'type', 'address'], required: ['name', 'type'], adviceFor }
  }
  return {
    columns: comextColumns,
    required: alone ? ['name', 'type'] : ['name'],
    exact: newerColumns,
    adviceFor: adviceForVariableTitle,
  }
}

function hasType(variable: VariableRow): variable is Variable {
  return variable.type !== undefined
}

function overlaid(variable: VariableRow, overlay: VariableRow): VariableRow {
  const result = {
    ...variable,
    ...overlay,
    name: variable.name,
    type: overlay.type ?? variable.type,
  }
  // A blank in the overlay does not erase what the COM or the MAP says.
  if (!overlay.description && variable.description) result.description = variable.description
  if (!overlay.address && variable.address) result.address = variable.address
  return result
}

function combine(com: VariableTable, map: VariableTable, overlay?: VariableTable): VariableRow[] {
  return Array.from(com.entries, ([key, { row, variable }]) => {
    const mapped = map.entries.get(key)?.variable
    if (!mapped && map.table) {
      const [name, file] = [quote(variable.name), fileName(map.table.file)]
      com.table?.report(row, 'name', aboutDevices.notInMap({ name, file }))
    }
    const joined = { ...mapped, ...variable, type: mapped?.type }
    const extra = overlay?.entries.get(key)?.variable
    return extra ? overlaid(joined, extra) : joined
  })
}

/** The controller knows nothing of a computed variable, so an overlay may add one. */
function computedIn({ table, entries }: VariableTable, com: VariableTable): VariableRow[] {
  return [...entries].flatMap(([key, { row, variable }]) => {
    if (com.entries.has(key) || !variable.expression) return []
    if (!table?.text(row, 'type')) table?.report(row, 'type', aboutDevices.noType())
    return variable
  })
}

function warnOfUnusedRows({ table, entries }: VariableTable, com: VariableTable): void {
  const file = fileName(com.table?.file ?? '')
  const unused = [...entries].filter(
    ([key, { variable }]) => !com.entries.has(key) && !variable.expression,
  )
  for (const [, { row, variable }] of unused.slice(0, unusedRowsNamed)) {
    table?.warn(row, 'name', aboutTables.unusedOverlayRow({ name: quote(variable.name), file }))
  }
  const count = unused.length - unusedRowsNamed
  if (count <= 0) return
  table?.warnings.push({ file: table.file, message: aboutTables.moreWarnings({ count }) })
}

function checkCount({ table, problems }: VariableTable, limits: Limits): void {
  if (!table) return
  const { file, rows } = table
  if (rows.length === 0) problems.push({ file, message: aboutDevices.noVariables() })
  const firstTooMany = rows[limits.variables]
  if (!firstTooMany) return
  const message = aboutDevices.tooManyVariables({ count: rows.length, max: limits.variables })
  table.report(firstTooMany, 'name', message)
}

/** Reads one device from its COMEXT, its COM and MAP, or all three. */
export function readDeviceFiles(
  files: readonly NamedFile[],
  limits: Limits = defaultLimits,
): Reading<DeviceContents> {
  return readDeviceRows(files, limits)
}

/** Reads a set of device files, with rules for their rows other than a device's. */
export function readDeviceRows(
  files: readonly NamedFile[],
  limits: Limits,
  rules?: VariableRules,
): Reading<DeviceContents> {
  const shortname = shortnameOf(files)
  const refusal = validateDeviceFileSet(files.map(({ name }) => name)) ?? namePartRule(shortname)
  if (refusal) return refuse(files[0]?.name ?? '', verbatim(refusal))

  const read = (kind: DeviceFileKind): VariableTable | undefined => {
    const file = files.find(({ name }) => deviceFileKind(name) === kind)
    const shape = shapeOf(kind, files.length === 1)
    return file && readVariableTable(file, shape, shortname, limits, rules)
  }
  const [com, map, comext] = [read('COM'), read('MAP'), read('COMEXT')]
  const leading = com ?? comext
  if (leading) checkCount(leading, limits)
  const rows =
    com && map
      ? combine(com, map, comext).concat(comext ? computedIn(comext, com) : [])
      : Array.from(comext?.entries.values() ?? [], ({ variable }) => variable)
  if (com?.table && rows.length > com.entries.size && rows.length > limits.variables) {
    const message = aboutDevices.tooManyVariables({ count: rows.length, max: limits.variables })
    com.problems.push({ file: com.table.file, message })
  }

  const problems = [com, map, comext].flatMap((table) => inFileOrder(table?.problems ?? []))
  if (problems.length > 0) return { ok: false, problems }
  if (com && comext) warnOfUnusedRows(comext, com)
  const warnings = [com, map, comext].flatMap((one) => one?.table?.warnings ?? [])
  return accepted({ shortname, variables: rows.filter(hasType) }, warnings)
}

function uses(variable: Variable, column: VariableColumn): boolean {
  return cellOf(variable[column], defaults[column]) !== ''
}

/**
 * The newer settings that stored variables keep only because an export from elsewhere, which seems
 * to say everything, has no column for them. Each comes with the first variable that has it.
 */
export function settingsLeftByExport(
  stored: readonly Variable[],
  given: readonly Variable[],
): { column: string; name: string }[] {
  const [first = {}] = given
  const absent = comextColumns.filter((column) => !(column in first))
  if (absent.some((column) => !newerColumns.includes(column))) return []
  return absent.flatMap((column) => {
    // A rename sets it so that the files need not.
    if (column === 'sentAs') return []
    const holders = stored.filter((variable) => uses(variable, column))
    const names = holders.length > 0 ? byNameKey(given, ({ name }) => name) : undefined
    const kept = holders.find(({ name }) => names?.has(nameKey(name)))
    return kept ? { column, name: kept.name } : []
  })
}

function cellOf(value: Variable[VariableColumn], usual: unknown): CsvCell {
  if (value === undefined || value === usual) return ''
  return Array.isArray(value) ? joinList(value) : value
}

/**
 * Writes a COMEXT file, with defaults as blank cells. `all` columns describe the device whole, as an
 * export must: those of the first release, and the newer ones that are used. With only those `given`
 * on some variable, an upload leaves the other settings alone.
 */
export function writeComext(
  variables: readonly Variable[],
  columns: 'all' | 'given' = 'all',
): Uint8Array<ArrayBuffer> {
  const given = new Set<string>()
  for (const variable of columns === 'given' ? variables : []) {
    for (const key in variable) given.add(key)
  }
  const isExported = (column: VariableColumn): boolean =>
    !newerColumns.includes(column) || variables.some((variable) => uses(variable, column))
  const header = comextColumns.filter((column) =>
    columns === 'all' ? isExported(column) : given.has(column),
  )
  const usual = header.map((column) => defaults[column])
  const lines = variables.map((variable) => {
    const cells = header.map((column, place) => cellOf(variable[column], usual[place]))
    return formatRow(cells, ';')
  })
  return encodeLines([formatRow(header, ';'), ...lines])
}
