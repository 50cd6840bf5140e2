/** Shares what a server says of its devices between `devices.csv` and an environment's file. */
import { InvalidFilesError, valueOrThrow } from '../domain/errors.ts'
import { defaultOf, type Row as FieldRow } from '../domain/fields/field.ts'
import type { NamedFile } from '../domain/file.ts'
import { defaultLimits } from '../domain/limits.ts'
import { nameKey } from '../domain/names.ts'
import { sameJson } from '../domain/records/field-changes.ts'
import { BadCell } from './cells.ts'
import { cellText, encodeLines, quoted } from './csv.ts'
import { listedFields, readDeviceTable } from './device-list.ts'
import { cellsByColumn, layCells, readEnvironment } from './environment.ts'
import { readerOf } from './field-cells.ts'
import { isFilled, shieldedFromNone } from './none.ts'

/** A row's cells by their columns, as a file has them. */
type Cells = Map<string, string>

/** One device in both files. */
interface Pair {
  shared: Cells
  own: Cells
}

const limits = { ...defaultLimits, fileBytes: Number.POSITIVE_INFINITY }

/** What an environment whose file has no columns yet is taken to differ in. */
const usualColumns = ['identificator', 'ipAddress', 'host']

/** Columns that say one thing together, so an environment that has one has all. */
const kindred = [
  ['host', 'modbusPort', 'connection'],
  ['forward', 'forwardPort'],
  ['wordOrder', 'byteOrder'],
]

const pollingColumns = ['modbusPort', 'unit', 'interval', 'wordOrder']

/** Those that displace another come first, so that the other needs no `none`. */
const deciding = ['connection', 'byteOrder', 'forwardPort']
const fieldsInTurn = listedFields.toSorted(
  (a, b) => Number(deciding.includes(b.column)) - Number(deciding.includes(a.column)),
)

const textOf = (cells: Cells, column: string): string => cellText(cells.get(column) ?? '')
const keyOf = (cells: Cells): string => nameKey(textOf(cells, 'shortname'))

function valueIn(cells: Cells, field: FieldRow): unknown {
  const { column, key } = field
  if (key === 'forward' && !cells.has(column)) return textOf(cells, 'forwardPort') !== ''
  const text = textOf(cells, column)
  if (text === '') return defaultOf(field) ?? null
  const value = readerOf(field)(text, cells.get(column))
  if (value instanceof BadCell) return text
  return field.kind === 'labels' ? Object.entries(value ?? {}).sort() : value
}

function saysSame(cells: Cells, stored: Cells, field: FieldRow): boolean {
  const { column } = field
  const isPolled = textOf(stored, 'host') || textOf(stored, 'connection')
  // Another environment may poll the device, and need them.
  if (!isPolled && pollingColumns.includes(column)) return true
  const isBlank = (one: Cells): boolean => textOf(one, column) === ''
  if (isBlank(cells) && isBlank(stored)) return true
  if (column === 'port' && isBlank(cells) && textOf(stored, 'connection')) {
    return textOf(stored, column) === '0'
  }
  // Even their defaults would contradict it.
  if (column === 'wordOrder' && textOf(stored, 'byteOrder')) return false
  if (column === 'modbusPort' && textOf(stored, 'connection')) return false
  if (field.kind === 'labels' && isBlank(cells) !== isBlank(stored)) return false
  return sameJson(valueIn(cells, field), valueIn(stored, field))
}

function rowsOf(file: NamedFile | undefined): { columns: string[]; rows: Cells[] } {
  if (!file) return { columns: [], rows: [] }
  const table = valueOrThrow(readDeviceTable(file, limits))
  if (table.problems.length > 0) throw new InvalidFilesError(table.problems)
  const rows = table.rows.map((row) => cellsByColumn({ table, row }))
  return { columns: [...table.places.keys()], rows }
}

/** Finds a stored device's rows. One that was renamed is known by its identificator. */
function pairFinder(shared: Cells[], own: Cells[], stored: Cells[]): (device: Cells) => Pair {
  const pairs = new Map<string, Pair>()
  for (const cells of shared) pairs.set(keyOf(cells), { shared: cells, own: new Map() })
  for (const cells of own) {
    pairs.set(keyOf(cells), { shared: pairs.get(keyOf(cells))?.shared ?? new Map(), own: cells })
  }
  const identificatorOf = (pair: Pair) => textOf(layCells(pair.shared, pair.own), 'identificator')
  const inUse = new Set(stored.map((device) => textOf(device, 'identificator')))
  const known = [...pairs.values()].filter((pair) => inUse.has(identificatorOf(pair)))
  const byIdentificator = new Map(known.map((pair) => [identificatorOf(pair), pair]))
  const taken = new Set(known)
  return (device) => {
    const named = pairs.get(keyOf(device))
    const pair =
      byIdentificator.get(textOf(device, 'identificator')) ??
      (named && !taken.has(named) ? named : undefined)
    return { shared: new Map(pair?.shared), own: new Map(pair?.own) }
  }
}

/** Changes the fewest cells by which a device's two rows say what is stored. */
function settle({ shared, own }: Pair, stored: Cells, owned: ReadonlySet<string>): void {
  const name = stored.get('shortname') ?? ''
  if (keyOf(own) !== keyOf(stored)) own.set('shortname', name)
  if (textOf(shared, 'shortname') !== cellText(name)) shared.set('shortname', name)
  // Applied, it does nothing, and an export never has it.
  shared.delete('renamedFrom')
  for (const field of fieldsInTurn) {
    const { column } = field
    if (column === 'shortname' || saysSame(layCells(shared, own), stored, field)) continue
    const cell = stored.get(column) ?? ''
    // An identificator never changes, so another one is another server's.
    const isOwn = owned.has(column) || (column === 'identificator' && textOf(shared, column))
    if (isOwn) own.set(column, isFilled(cell) ? shieldedFromNone(cell) : 'none')
    else shared.set(column, cell)
  }
}

function write(columns: string[], rows: Cells[]): Uint8Array<ArrayBuffer> {
  const lines = rows.map((cells) => columns.map((column) => quoted(cells.get(column) ?? '')))
  return encodeLines([columns, ...lines].map((cells) => `${cells.join(';')}\n`))
}

/** The columns that are given or that some row fills, in the order of an export. */
function columnsFor(rows: Cells[], given: readonly string[]): string[] {
  return listedFields
    .map(({ column }) => column)
    .filter((column) => given.includes(column) || rows.some((cells) => textOf(cells, column)))
}

function haveSameCells(before: Cells[], after: Cells[]): boolean {
  const said = (rows: Cells[]) =>
    rows.map((cells) => JSON.stringify([...cells].filter(([, cell]) => cell).sort())).sort()
  return sameJson(said(before), said(after))
}

/**
 * The bytes of `devices.csv` and of an environment's file, which together say what the server's
 * list does. A column that the environment's file has takes the server's values, and any other is
 * shared. A file in which no cell changes keeps its bytes.
 */
export function splitDeviceList(
  list: NamedFile,
  folder: { shared?: NamedFile; own?: NamedFile },
): { shared: Uint8Array; own: Uint8Array } {
  if (folder.own) valueOrThrow(readEnvironment(folder.own, limits))
  const [stored, shared, own] = [rowsOf(list), rowsOf(folder.shared), rowsOf(folder.own)]
  const named = own.columns.length > 1 ? own.columns : usualColumns
  const owned = new Set(named.flatMap((one) => kindred.find((kin) => kin.includes(one)) ?? one))
  owned.delete('template')
  const find = pairFinder(shared.rows, own.rows, stored.rows)
  const pairs = stored.rows.map((device) => {
    const pair = find(device)
    settle(pair, device, owned)
    return pair
  })

  const sharedRows = pairs.map((pair) => pair.shared)
  const isSharedSame = folder.shared && haveSameCells(shared.rows, sharedRows)
  for (const cells of sharedRows) {
    // In a file without that column, the port alone has said it.
    if (!cells.has('forward') && textOf(cells, 'forwardPort')) cells.set('forward', 'yes')
  }
  const listed = new Set(own.rows.map(keyOf))
  const saysMore = (cells: Cells): boolean => columnsFor([cells], []).length > 1
  const ownRows = pairs
    .map((pair) => pair.own)
    .filter((one) => listed.has(keyOf(one)) || saysMore(one))
  const isOwnSame = folder.own && haveSameCells(own.rows, ownRows)
  // The settings of polling are refused in a file that has no column for a host.
  const isPolling = columnsFor(sharedRows, []).some((column) => pollingColumns.includes(column))
  const kept = [...shared.columns, ...(isPolling ? ['host'] : [])]
  const sharedColumns = columnsFor(sharedRows, folder.shared ? kept : stored.columns)
  const ownColumns = columnsFor(ownRows, ['shortname', ...named])
  return {
    shared: (isSharedSame && folder.shared?.bytes) || write(sharedColumns, sharedRows),
    own: (isOwnSame && folder.own?.bytes) || write(ownColumns, ownRows),
  }
}
