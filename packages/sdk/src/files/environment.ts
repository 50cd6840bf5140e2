/** `environments/NAME.csv`: rows that are laid over those of `devices.csv`. */
import { errorOf } from '../domain/errors.ts'
import type { NamedFile, Problem, Reading } from '../domain/file.ts'
import type { Limits } from '../domain/limits.ts'
import { compareNames, nameKey } from '../domain/names.ts'
import { aboutDevices } from '../sentences/catalogues/devices.ts'
import { aboutEnvironments } from '../sentences/catalogues/environments.ts'
import type { Sentence } from '../sentences/keys.ts'
import type { Row } from './csv.ts'
import { type ListedLine, readDeviceTable } from './device-list.ts'
import { isFilled, withoutNone } from './none.ts'
import { Table } from './table.ts'
import { inFileOrder, quote, refuse } from './text.ts'

/** What decides which device a row is, and what its file means. */
const sharedColumns = ['template', 'renamedFrom']

/** Where the file of an environment lies in a project folder. */
export const environmentPath = (name: string): string => `environments/${name}.csv`

/** The environment that a path is the file of, if any. */
export function environmentOfPath(path: string): string | undefined {
  const name = /(?:^|[/\\])environments[/\\]([^/\\]+)\.csv$/i.exec(path)?.[1]
  // Any folder of devices may be called "environments".
  return name?.toLowerCase() === 'devices' ? undefined : name?.normalize('NFC')
}

/** The names of the environments that a project folder's files have. */
export function environmentsIn(files: readonly { name: string }[]): string[] {
  return files.flatMap(({ name }) => environmentOfPath(name) ?? []).sort(compareNames)
}

/** Refuses a name that could not be a file's on every system. */
export function assertEnvironmentName(name: string): void {
  if (/^[\p{L}\p{N}][\p{L}\p{N}._-]{0,49}$/u.test(name) && nameKey(name) !== 'devices') return
  throw errorOf('invalid', aboutEnvironments.badName({ name: quote(name) }))
}

/** Whether a path is the file of an environment. */
export function isFileOfEnvironment(path: string, name: string): boolean {
  const own = environmentOfPath(path)
  return own !== undefined && nameKey(own) === nameKey(name)
}

/** The file of an environment among those of a folder. */
export function environmentFile(files: readonly NamedFile[], name: string): Reading<NamedFile> {
  assertEnvironmentName(name)
  const [file, twin] = files.filter((one) => isFileOfEnvironment(one.name, name))
  if (file && twin) return refuse(twin.name, aboutEnvironments.twice({ file: file.name }))
  if (file) return { ok: true, value: file }
  const names = environmentsIn(files).join(', ')
  const message = names ? aboutEnvironments.otherFiles({ names }) : aboutEnvironments.noFile()
  return refuse(environmentPath(name), message)
}

/** The key of the device that a row names. */
export const keyOfLine = ({ table, row }: ListedLine): string =>
  nameKey(table.text(row, 'shortname'))

/** An environment's rows, by the keys of their devices. */
export function readEnvironment(
  file: NamedFile,
  limits: Limits,
): Reading<{ table: Table<string>; lines: Map<string, ListedLine> }> {
  const reading = readDeviceTable(file, limits)
  if (!reading.ok) return reading
  const table = reading.value
  const lines = new Map<string, ListedLine>()
  for (const row of table.rows) {
    const value = table.text(row, 'shortname')
    const line = lines.get(nameKey(value))?.row.line
    const column = 'shortname'
    if (!value) table.report(row, column, aboutDevices.noName())
    else if (line) table.report(row, column, aboutDevices.repeatedValue({ column, value, line }))
    else lines.set(nameKey(value), { table, row })
  }
  for (const column of sharedColumns) {
    const row = table.rows.find((one) => table.text(one, column))
    if (row) table.report(row, column, aboutEnvironments.sharedColumn({ column }))
  }
  const problems: Problem[] = inFileOrder(table.problems)
  return problems.length > 0 ? { ok: false, problems } : { ok: true, value: { table, lines } }
}

/** The cells of a row by their columns, as the file has them. */
export function cellsByColumn(line: ListedLine | undefined): Map<string, string> {
  const places = line ? [...line.table.places] : []
  return new Map(places.map(([column, place]) => [column, line?.row.cells[place] ?? '']))
}

/** The cells of `devices.csv` with those of an environment on top. */
export function layCells(
  below: ReadonlyMap<string, string>,
  above: ReadonlyMap<string, string>,
): Map<string, string> {
  const cells = new Map(below)
  const gives = (column: string): boolean => isFilled(withoutNone(above.get(column) ?? ''))
  // A device is reached in one way, so the environment's way takes the place of the other.
  const displaced = [
    ...(gives('connection') ? ['host', 'modbusPort'] : []),
    ...(gives('host') ? ['connection'] : []),
    ...(gives('byteOrder') ? ['wordOrder'] : []),
  ]
  for (const column of displaced) if (cells.has(column)) cells.set(column, '')
  if (cells.has('forward') && isFilled(above.get('forwardPort') ?? '')) {
    cells.set('forward', gives('forwardPort') ? 'yes' : 'no')
  }
  // A cell that is blanked has to take its value back, also where devices.csv lacks the column.
  const staysAbsent = (column: string): boolean =>
    sharedColumns.includes(column) ||
    (column === 'forward' && (below.has('forwardPort') || above.has('forwardPort')))
  for (const [column, cell] of above) {
    if (column === 'shortname' && below.has(column)) continue
    if (isFilled(cell)) cells.set(column, withoutNone(cell))
    else if (!cells.has(column) && !staysAbsent(column)) cells.set(column, '')
  }
  return cells
}

/** One row made of two. What is wrong in a cell is told of the file that the cell came from. */
class LaidOver extends Table<string> {
  constructor(
    private readonly below: ListedLine | undefined,
    private readonly above: ListedLine,
  ) {
    super((below ?? above).table.file)
  }

  private sourceOf(column: string): ListedLine {
    const { below, above } = this
    const isLaid = column !== 'shortname' && above.table.text(above.row, column)
    return isLaid || !below ? above : below
  }

  override originOf(_row: Row, column: string): { file: string; line: number } {
    const { table, row } = this.sourceOf(column)
    return table.originOf(row, column)
  }

  override report(_row: Row, column: string, message: Sentence): void {
    const { table, row } = this.sourceOf(column)
    table.report(row, column, message)
  }

  override warn(_row: Row, column: string, message: Sentence): void {
    const { table, row } = this.sourceOf(column)
    table.warn(row, column, message)
  }
}

/** A device's row of `devices.csv`, if it has one, under its row of an environment. */
export function layOver(below: ListedLine | undefined, above: ListedLine): ListedLine {
  const table = new LaidOver(below, above)
  const cells = layCells(cellsByColumn(below), cellsByColumn(above))
  for (const [place, column] of [...cells.keys()].entries()) table.places.set(column, place)
  return { table, row: { line: (below ?? above).row.line, cells: [...cells.values()] } }
}
