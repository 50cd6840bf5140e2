import { variableViews } from '../domain/fields/views.ts'
import { fileName, type NamedFile, type Reading } from '../domain/file.ts'
import { defaultLimits, type Limits } from '../domain/limits.ts'
import { joinList } from '../domain/lists.ts'
import { defaultSettings, type Variable } from '../domain/variable.ts'
import { aboutDevices } from '../sentences/catalogues/devices.ts'
import { verbatim } from '../sentences/keys.ts'
import { type CsvCell, encodeLines, formatRow } from './csv.ts'
import {
  type DeviceFileKind,
  deviceFileKind,
  shortnameOf,
  validateDeviceFileSet,
} from './file-set.ts'
import type { TableShape } from './table.ts'
import { inFileOrder, quote, refuse } from './text.ts'
import { namePartRule } from './variable-columns.ts'
import {
  readVariableTable,
  type VariableColumn,
  type VariableRow,
  type VariableTable,
} from './variable-table.ts'

/** What a device's files say. */
export interface DeviceContents {
  shortname: string
  variables: Variable[]
}

type Shape = TableShape<VariableColumn>

const comextColumns: VariableColumn[] = [
  'name',
  'type',
  'description',
  'address',
  ...variableViews.file.map(({ key }) => key),
]

function shapeOf(kind: DeviceFileKind, alone: boolean): Shape {
  if (kind === 'COM') return { columns: ['name', 'description'], required: ['name'] }
  if (kind === 'MAP') return { columns: ['name', 'type', 'address'], required: ['name', 'type'] }
  return { columns: comextColumns, required: alone ? ['name', 'type'] : ['name'] }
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
  const shortname = shortnameOf(files)
  const refusal = validateDeviceFileSet(files.map(({ name }) => name)) ?? namePartRule(shortname)
  if (refusal) return refuse(files[0]?.name ?? '', verbatim(refusal))

  const read = (kind: DeviceFileKind): VariableTable | undefined => {
    const file = files.find(({ name }) => deviceFileKind(name) === kind)
    return file && readVariableTable(file, shapeOf(kind, files.length === 1), shortname, limits)
  }
  const [com, map, comext] = [read('COM'), read('MAP'), read('COMEXT')]
  const leading = com ?? comext
  if (leading) checkCount(leading, limits)
  const rows =
    com && map
      ? combine(com, map, comext)
      : Array.from(comext?.entries.values() ?? [], ({ variable }) => variable)

  const problems = [com, map, comext].flatMap((table) => inFileOrder(table?.problems ?? []))
  if (problems.length > 0) return { ok: false, problems }
  return { ok: true, value: { shortname, variables: rows.filter(hasType) } }
}

function cellOf(value: Variable[VariableColumn], usual: unknown): CsvCell {
  if (value === undefined || value === usual) return ''
  return Array.isArray(value) ? joinList(value) : value
}

/**
 * Writes a COMEXT file, with defaults as blank cells. `all` columns describe the device whole, as an
 * export must. With only those `given` on some variable, an upload leaves the other settings alone.
 */
export function writeComext(
  variables: readonly Variable[],
  columns: 'all' | 'given' = 'all',
): Uint8Array<ArrayBuffer> {
  const given = new Set<string>()
  for (const variable of columns === 'given' ? variables : []) {
    for (const key in variable) given.add(key)
  }
  const header = comextColumns.filter((column) => columns === 'all' || given.has(column))
  const defaults: Partial<Variable> = defaultSettings
  const usual = header.map((column) => defaults[column])
  const lines = variables.map((variable) => {
    const cells = header.map((column, place) => cellOf(variable[column], usual[place]))
    return formatRow(cells, ';')
  })
  return encodeLines([formatRow(header, ';'), ...lines])
}
