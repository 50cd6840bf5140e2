import type { DeviceFields } from '../domain/device.ts'
import type { NamedFile, Problem, Reading } from '../domain/file.ts'
import type { Limits } from '../domain/limits.ts'
import { compareNames, nameKey } from '../domain/names.ts'
import { aboutDevices } from '../sentences/catalogues/devices.ts'
import { aboutEnvironments } from '../sentences/catalogues/environments.ts'
import { aboutTables } from '../sentences/catalogues/tables.ts'
import type { DeviceContents } from './device-files.ts'
import {
  deviceRowReader,
  isDeviceListName,
  type ListedLine,
  readDeviceTable,
} from './device-list.ts'
import { keyOfLine, layOver, readEnvironment } from './environment.ts'
import {
  type DeviceFileSet,
  deviceFileKind,
  groupByBaseName,
  validateDeviceFileSet,
} from './file-set.ts'
import { nearestWord } from './near-words.ts'
import { inFileOrder, quote } from './text.ts'

/** One device of a folder. */
export interface FolderDevice extends DeviceContents {
  /** Its COM, MAP and COMEXT files. */
  files: NamedFile[]
  /** What its row in `devices.csv` gives. Empty when it has none. */
  fields: Partial<Omit<DeviceFields, 'shortname'>>
  /** Where that row is. */
  row?: { file: string; line: number }
  /** The earlier shortname that the row gives. */
  renamedFrom?: string
}

/** A device's files and its row of `devices.csv`, not yet read. One with a template may have no file. */
export type ListedDevice = Omit<FolderDevice, 'variables'>

/** The devices of a folder, and what is wrong in their rows. */
export interface DeviceFolder {
  devices: ListedDevice[]
  problems: Problem[]
  warnings: Problem[]
  /** Whether a `devices.csv` has the column `template`. */
  usesTemplates: boolean
}

/** What else is known of a folder of devices. */
export interface ListingTerms {
  /** The file whose rows are laid over those of `devices.csv`. */
  environment?: NamedFile | undefined
  /** Only some of its files are given, so a row that has none is no device without overrides. */
  isPart?: boolean
}

type ListedRow = Required<Pick<FolderDevice, 'shortname' | 'fields' | 'row'>> &
  Pick<FolderDevice, 'renamedFrom'>

const unusedRowsNamed = 10
/** Each unused row is compared with each device that has no row, up to so many of either. */
const namesCompared = 200

/** The rows of an environment whose devices have no row of their own. */
function linesBeside(above: Map<string, ListedLine>, names: string[], withFiles: string[]) {
  const known = new Set(withFiles.map(nameKey))
  return [...above].flatMap(([key, line], at) => {
    if (known.has(key)) return layOver(undefined, line)
    const name = line.table.text(line.row, 'shortname')
    const meant = at < namesCompared && nearestWord(name, [...names, ...withFiles])
    const message = meant
      ? aboutEnvironments.misspeltDevice({ name: quote(name), meant: quote(meant) })
      : aboutEnvironments.noDevice({ name: quote(name) })
    line.table.report(line.row, 'shortname', message)
    return []
  })
}

function readLists(
  files: readonly NamedFile[],
  sets: DeviceFileSet[],
  limits: Limits,
  terms: ListingTerms,
) {
  const problems: Problem[][] = []
  const opened = <T>(reading: Reading<T>): T | undefined => {
    if (!reading.ok) problems.push(reading.problems)
    return reading.ok ? reading.value : undefined
  }
  const environment = terms.environment && opened(readEnvironment(terms.environment, limits))
  const above = new Map(environment?.lines)
  const lists = files.filter(({ name }) => isDeviceListName(name))
  const tables = lists.flatMap((file) => opened(readDeviceTable(file, limits)) ?? [])
  const listed = new Map<string, ListedRow>()
  const repeated: Problem[] = []

  function add(line: ListedLine, read: ReturnType<typeof deviceRowReader>): void {
    const { shortname, line: number, renamedFrom, ...fields } = read(line)
    const row = { file: line.table.file, line: number }
    const first = listed.get(nameKey(shortname))?.row
    if (!first)
      listed.set(nameKey(shortname), {
        shortname,
        fields,
        row,
        ...(renamedFrom && { renamedFrom }),
      })
    else if (!tables.some(({ file, problems }) => file === row.file && problems.length > 0)) {
      repeated.push({
        ...row,
        message: aboutDevices.repeatedRow({ name: shortname, file: first.file }),
      })
    }
  }

  let read = deviceRowReader()
  for (const table of tables) {
    read = deviceRowReader()
    for (const row of table.rows) {
      const line = { table, row }
      const laid = above.size > 0 ? above.get(keyOfLine(line)) : undefined
      if (laid) above.delete(keyOfLine(line))
      const blank = environment && { table: environment.table, row: { line: row.line, cells: [] } }
      const own = laid ?? blank
      add(own ? layOver(line, own) : line, read)
    }
  }
  if (above.size > 0 && problems.length === 0) {
    const names = [...listed.values()].map(({ shortname }) => shortname)
    const withFiles = sets.map(({ shortname }) => shortname)
    // Of a folder that is given in part, a row may be of a file that was left out.
    const isGiven = new Set(withFiles.map(nameKey))
    if (terms.isPart) for (const key of above.keys()) if (!isGiven.has(key)) above.delete(key)
    for (const line of linesBeside(above, names, withFiles)) add(line, read)
  }
  const all = environment ? [...tables, environment.table] : tables
  problems.push(...all.map((table) => inFileOrder(table.problems)), repeated)
  const isSound = problems.every(({ length }) => length === 0)
  return {
    listed: isSound ? listed : new Map<string, ListedRow>(),
    problems: problems.flat(),
    warnings: isSound ? all.flatMap((table) => table.warnings) : [],
    usesTemplates: tables.some(({ places }) => places.has('template')),
  }
}

/** One device of a folder may be uploaded alone, so many unused rows make one warning. */
function unusedRowWarnings(unused: ListedRow[], withoutRow: string[]): Problem[] {
  const candidates = withoutRow.slice(0, namesCompared)
  const warnings: Problem[] = []
  const others = unused.filter(({ shortname, row }, at) => {
    const meant = at < namesCompared && nearestWord(shortname, candidates)
    if (!meant) return true
    const message = aboutTables.misspeltRow({ name: quote(shortname), meant: quote(meant) })
    warnings.push({ ...row, message })
    return false
  })
  const [first] = others
  if (!first) return warnings
  const named = others.slice(0, unusedRowsNamed).map(({ shortname }) => quote(shortname))
  const names = [...named, ...(others.length > named.length ? ['…'] : [])].join(', ')
  const message =
    others.length === 1
      ? aboutTables.unusedRow({ name: names })
      : aboutTables.unusedRows({ count: others.length, names })
  return [...warnings, { ...first.row, message }]
}

/** A folder's devices with their rows of `devices.csv`. No device file is read or checked yet. */
export function listDeviceFolder(
  files: readonly NamedFile[],
  limits: Limits,
  terms: ListingTerms = {},
): DeviceFolder {
  const sets = groupByBaseName(files.filter(({ name }) => deviceFileKind(name)))
  const { listed, ...folder } = readLists(files, sets, limits, terms)
  const withoutRow: string[] = []
  const devices = sets.map((set): ListedDevice => {
    const found = listed.get(nameKey(set.shortname))
    listed.delete(nameKey(set.shortname))
    if (!found) withoutRow.push(set.shortname)
    return found ? { ...found, ...set } : { ...set, fields: {} }
  })
  const unused: ListedRow[] = []
  for (const row of listed.values()) {
    if (row.fields.template && !terms.isPart) devices.push({ ...row, files: [] })
    else unused.push(row)
  }
  if (devices.length > sets.length) devices.sort((a, b) => compareNames(a.shortname, b.shortname))
  folder.warnings.push(...unusedRowWarnings(unused, withoutRow))
  return { devices, ...folder }
}

/** The file that would hold a device's overrides: its COMEXT, when that stands alone. */
export function overridesFileOf({ files }: Pick<ListedDevice, 'files'>): NamedFile | undefined {
  const [only] = files
  const isAlone = only && files.length === 1 && deviceFileKind(only.name) === 'COMEXT'
  return isAlone && !validateDeviceFileSet([only.name]) ? only : undefined
}
