import type { DeviceFields } from '../domain/device.ts'
import type { NamedFile, Problem, Reading } from '../domain/file.ts'
import { defaultLimits, type Limits } from '../domain/limits.ts'
import { nameKey } from '../domain/names.ts'
import { aboutDevices } from '../sentences/catalogues/devices.ts'
import { type DeviceContents, readDeviceFiles } from './device-files.ts'
import { isDeviceListName, readDeviceList } from './device-list.ts'
import { deviceFileKind, groupByBaseName } from './file-set.ts'

/** One device of a folder. */
export interface FolderDevice extends DeviceContents {
  /** Its COM, MAP and COMEXT files. */
  files: NamedFile[]
  /** What its row in `devices.csv` gives. Empty when it has none. */
  fields: Partial<Omit<DeviceFields, 'shortname'>>
  /** Where that row is. */
  row?: { file: string; line: number }
}

type Listed = Required<Pick<FolderDevice, 'fields' | 'row'>>

function readLists(files: readonly NamedFile[], limits: Limits) {
  const listed = new Map<string, Listed>()
  const problems: Problem[][] = []
  for (const file of files.filter(({ name }) => isDeviceListName(name))) {
    const reading = readDeviceList(file, limits)
    if (!reading.ok) problems.push(reading.problems)
    for (const { shortname, line, ...fields } of reading.ok ? reading.value : []) {
      const row = { file: file.name, line }
      const first = listed.get(nameKey(shortname))?.row
      const message = first && aboutDevices.repeatedRow({ name: shortname, file: first.file })
      if (message) problems.push([{ ...row, message }])
      else listed.set(nameKey(shortname), { fields, row })
    }
  }
  return { listed, problems }
}

/** A folder's devices with their rows of `devices.csv`. No device file is read or checked yet. */
export function listDeviceFolder(
  files: readonly NamedFile[],
  limits: Limits,
): { devices: Omit<FolderDevice, 'variables'>[]; problems: Problem[] } {
  const { listed, problems } = readLists(files, limits)
  const sets = groupByBaseName(files.filter(({ name }) => deviceFileKind(name)))
  const devices = sets.map((set) => ({ ...set, fields: {}, ...listed.get(nameKey(set.shortname)) }))
  return { devices, problems: problems.flat() }
}

/**
 * Reads every device among the files, in name order, each with its row of `devices.csv`. Files of
 * other kinds, and rows that have no files, are left out.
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
    if (reading.ok) devices.push({ ...device, ...reading.value })
    else problems.push(reading.problems)
  }
  const all = problems.flat()
  return all.length > 0 ? { ok: false, problems: all } : { ok: true, value: devices }
}
