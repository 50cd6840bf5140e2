import type { DeviceFields } from '../domain/device.ts'
import { accepted, type NamedFile, type Problem, type Reading } from '../domain/file.ts'
import { defaultLimits, type Limits } from '../domain/limits.ts'
import { nameKey } from '../domain/names.ts'
import { aboutDevices } from '../sentences/catalogues/devices.ts'
import { aboutTables } from '../sentences/catalogues/tables.ts'
import { type DeviceContents, readDeviceFiles } from './device-files.ts'
import { isDeviceListName, readDeviceList } from './device-list.ts'
import { deviceFileKind, groupByBaseName } from './file-set.ts'
import { nearestWord } from './near-words.ts'
import { quote } from './text.ts'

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

type ListedRow = Required<Pick<FolderDevice, 'shortname' | 'fields' | 'row'>> &
  Pick<FolderDevice, 'renamedFrom'>

const unusedRowsNamed = 10
/** Each unused row is compared with each device that has no row, up to so many of either. */
const namesCompared = 200

function readLists(files: readonly NamedFile[], limits: Limits) {
  const listed = new Map<string, ListedRow>()
  const problems: Problem[][] = []
  const warnings: Problem[] = []
  for (const file of files.filter(({ name }) => isDeviceListName(name))) {
    const reading = readDeviceList(file, limits)
    if (!reading.ok) problems.push(reading.problems)
    else warnings.push(...(reading.warnings ?? []))
    for (const { shortname, line, renamedFrom, ...fields } of reading.ok ? reading.value : []) {
      const row = { file: file.name, line }
      const first = listed.get(nameKey(shortname))?.row
      const message = first && aboutDevices.repeatedRow({ name: shortname, file: first.file })
      if (message) problems.push([{ ...row, message }])
      else
        listed.set(nameKey(shortname), {
          shortname,
          fields,
          row,
          ...(renamedFrom && { renamedFrom }),
        })
    }
  }
  return { listed, problems, warnings }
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
): { devices: Omit<FolderDevice, 'variables'>[]; problems: Problem[]; warnings: Problem[] } {
  const { listed, problems, warnings } = readLists(files, limits)
  const sets = groupByBaseName(files.filter(({ name }) => deviceFileKind(name)))
  const withoutRow: string[] = []
  const devices = sets.map((set) => {
    const found = listed.get(nameKey(set.shortname))
    listed.delete(nameKey(set.shortname))
    if (!found) withoutRow.push(set.shortname)
    return found ? { ...found, ...set } : { ...set, fields: {} }
  })
  warnings.push(...unusedRowWarnings([...listed.values()], withoutRow))
  return { devices, problems: problems.flat(), warnings }
}

/**
 * Reads every device among the files, in name order, each with its row of `devices.csv`. Files of
 * other kinds are left out, and so, with a warning, are rows that have no files.
 */
export function readDeviceFolder(
  files: readonly NamedFile[],
  limits: Limits = defaultLimits,
): Reading<FolderDevice[]> {
  const folder = listDeviceFolder(files, limits)
  const devices: FolderDevice[] = []
  const problems = [folder.problems]
  for (const device of folder.devices) {
    const reading = readDeviceFiles(device.files, limits)
    if (reading.ok) {
      devices.push({ ...device, ...reading.value })
      folder.warnings.push(...(reading.warnings ?? []))
    } else problems.push(reading.problems)
  }
  const all = problems.flat()
  return all.length > 0 ? { ok: false, problems: all } : accepted(devices, folder.warnings)
}
