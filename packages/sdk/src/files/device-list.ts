import type { DeviceFields } from '../domain/device.ts'
import { identificatorRule } from '../domain/fields/device-table.ts'
import { byColumn } from '../domain/fields/errors.ts'
import { type Row as FieldRow, isDefault, valueIn } from '../domain/fields/field.ts'
import { deviceRows, deviceViews, pollingRows } from '../domain/fields/views.ts'
import { accepted, fileName, type NamedFile, type Reading } from '../domain/file.ts'
import { defaultLimits, type Limits } from '../domain/limits.ts'
import { nameKey } from '../domain/names.ts'
import { connectionRows } from '../protocols/modbus/connection-settings.ts'
import { validateDevice } from '../rules/devices.ts'
import { fieldErrors } from '../rules/field-errors.ts'
import { baseNameRule } from '../rules/new-names.ts'
import { aboutDevices } from '../sentences/catalogues/devices.ts'
import { aboutEnvironments } from '../sentences/catalogues/environments.ts'
import { aboutLabels } from '../sentences/catalogues/labels.ts'
import { verbatim } from '../sentences/keys.ts'
import { type CsvCell, cellText, type Row, writeCsv } from './csv.ts'
import { cellOf } from './field-cells.ts'
import type { ListedFields } from './listed-fields.ts'
import { pollingCellsOf, readField, readPollingCells } from './listed-polling.ts'
import { readTable, type Table } from './table.ts'
import { decodeText, inFileOrder } from './text.ts'
import { adviceForDeviceTitle } from './usual-titles.ts'
import { namePartRule } from './variable-columns.ts'

/** A row of `devices.csv`. A field is absent when its column is. */
export interface DeviceListRow extends ListedFields {
  shortname: string
  line: number
  /** The device's earlier shortname. */
  renamedFrom?: string
}

function withPollingParts(rows: readonly FieldRow[]): FieldRow[] {
  return rows.flatMap((field) => (field.key === 'polling' ? pollingRows : field))
}

function columnsOf(rows: readonly FieldRow[]): string[] {
  return withPollingParts(rows).map(({ column }) => column)
}

const releasedRows = deviceRows.filter(({ feature }) => !feature)

/** Those that count only in their own spelling, and are written only where they are used. */
const newerRows: FieldRow[] = [...connectionRows, ...deviceRows.filter(({ feature }) => feature)]

/** The field of each column, in the order of an export. */
export const listedFields = withPollingParts([...releasedRows, ...newerRows])

const shape = {
  columns: [...columnsOf([...releasedRows, ...newerRows]), 'renamedFrom'],
  required: ['shortname'],
  exact: [...columnsOf(newerRows), 'renamedFrom'],
  adviceFor: adviceForDeviceTitle,
}

/** Whether a file is a `devices.csv`. */
export function isDeviceListName(name: string): boolean {
  return fileName(name).toLowerCase() === 'devices.csv'
}

function readFields(table: Table<string>, row: Row): DeviceListRow {
  const fields: Record<string, unknown> = {}
  for (const field of deviceViews.read) {
    const { key, column, switchedBy } = field
    if (key === 'polling' || !table.places.has(column)) continue
    if (key === 'identificator' && /^auto$/i.test(table.text(row, column))) continue
    const value = readField(table, row, field)
    // With no default, a blank leaves the field to the stored device or to the command.
    if (value !== undefined) fields[key] = value
    if (switchedBy && !table.places.has(switchedBy)) fields[switchedBy] = value !== null
  }
  const renamedFrom = table.text(row, 'renamedFrom').normalize('NFC')
  if (renamedFrom) fields.renamedFrom = renamedFrom
  const shortname = table.text(row, 'shortname').normalize('NFC')
  return { shortname, line: row.line, ...fields, ...readPollingCells(table, row) }
}

/** Unquoted, `district=East;kind=pump` is two cells, and its second half would be lost. */
function warnOfSpiltLabel(table: Table<string>, row: Row): void {
  const place = table.places.get('labels')
  if (place === undefined || !table.text(row, 'labels')) return
  const text = cellText(row.cells[place + 1] ?? '')
  if (/^\p{L}[^\s=]{0,50}=[^=]{1,100}$/u.test(text)) {
    table.warn(row, 'labels', aboutLabels.spilt({ text }))
  }
}

function checkFields(table: Table<string>, row: Row, device: DeviceListRow): void {
  const { shortname, identificator } = device
  const errors = fieldErrors({
    // An instance may have no file, whose name would show a dot.
    shortname: device.template ? baseNameRule(shortname) : namePartRule(shortname),
    identificator: identificator !== undefined && identificatorRule(identificator),
    // A port that the file does not give may be stored already.
    ...validateDevice({ port: 0, forwardPort: 0, ...device }),
  })
  for (const [column, message] of Object.entries(byColumn(errors))) {
    table.report(row, column, verbatim(message))
  }
}

/** A row with the table that it stands in. */
export interface ListedLine {
  table: Table<string>
  row: Row
}

/** The cells of `devices.csv`, or of an environment's file, not yet read. */
export function readDeviceTable(file: NamedFile, limits: Limits): Reading<Table<string>> {
  return readTable(file, shape, limits)
}

/** Makes the reader of one list's rows. Their problems and warnings go to their tables. */
export function deviceRowReader(): (line: ListedLine) => DeviceListRow {
  const firsts = new Map<string, { file: string; line: number }>()
  return ({ table, row }) => {
    const device = readFields(table, row)
    checkFields(table, row, device)
    warnOfSpiltLabel(table, row)
    for (const column of ['shortname', 'identificator'] as const) {
      const value = String(device[column] ?? '')
      const key = `${column} ${nameKey(value)}`
      const [first, origin] = [firsts.get(key), table.originOf(row, column)]
      const say =
        first?.file === origin.file ? aboutDevices.repeatedValue : aboutEnvironments.repeatedIn
      if (first)
        table.report(
          row,
          column,
          say({ column, value, line: first.line, file: fileName(first.file) }),
        )
      else if (value) firsts.set(key, origin)
    }
    return device
  }
}

/** Reads `devices.csv`. A blank `identificator` or `port` is absent; other blanks are defaults. */
export function readDeviceList(
  file: NamedFile,
  limits: Limits = defaultLimits,
): Reading<DeviceListRow[]> {
  const reading = readDeviceTable(file, limits)
  if (!reading.ok) return reading
  const table = reading.value
  const read = deviceRowReader()
  const devices = table.rows.map((row) => read({ table, row }))
  if (table.problems.length > 0) return { ok: false, problems: inFileOrder(table.problems) }
  return accepted(devices, table.warnings)
}

/** Whether a file is a `devices.csv` that has the column `template`. */
export function namesTemplates(file: NamedFile, limits: Limits = defaultLimits): boolean {
  if (!isDeviceListName(file.name)) return false
  const text = decodeText(file, limits)
  // Most lists are spared being split into cells once more.
  if (!text.ok || !text.value.text.includes('template')) return false
  const table = readDeviceTable(file, limits)
  return table.ok && table.value.places.has('template')
}

function cellsOf(device: DeviceFields, rows: readonly FieldRow[]): CsvCell[] {
  return rows.flatMap((field) =>
    field.key === 'polling' ? pollingCellsOf(device) : cellOf(field, valueIn(device, field)),
  )
}

/** Writes `devices.csv` in the order given. A column that 0.1.0 lacks is there only if it is used. */
export function writeDeviceList(devices: readonly DeviceFields[]): Uint8Array<ArrayBuffer> {
  const isUsed = (row: FieldRow): boolean =>
    devices.some((device) => !isDefault(row, valueIn(device, row) ?? row.default))
  const rows = [...releasedRows, ...newerRows.filter(isUsed)]
  return writeCsv([columnsOf(rows), ...devices.map((device) => cellsOf(device, rows))], ';')
}
