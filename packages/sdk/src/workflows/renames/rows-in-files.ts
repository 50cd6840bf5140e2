import type { NamedFile, Problem } from '../../domain/file.ts'
import type { Limits } from '../../domain/limits.ts'
import { nameKey } from '../../domain/names.ts'
import type { NamedRow } from '../../domain/renames/rows.ts'
import { readDeviceFiles } from '../../files/device-files.ts'
import { type ListedDevice, overridesFileOf } from '../../files/device-folder.ts'
import { deviceFileKind } from '../../files/file-set.ts'
import { readOverrideFile } from '../../files/override-file.ts'
import { readVariableTable, type VariableColumn } from '../../files/variable-table.ts'

const headerBytes = 8192
const decoder = new TextDecoder()

/** Whether a file may have a column that renames. Most have none, and are read only once. */
export function namesInHeader({ bytes }: NamedFile): boolean {
  // In UTF-16 every other byte of these words is 0.
  return /r\0?e\0?n\0?a\0?m\0?e\0?d\0?F|s\0?e\0?n\0?t\0?A\0?s/.test(
    decoder.decode(bytes.subarray(0, headerBytes)),
  )
}

/** Undefined for files with problems, which whoever builds their record reports. */
export function rowsOfDevice(
  device: ListedDevice,
  isInstance: boolean,
  limits: Limits,
): NamedRow[] | undefined {
  const file = isInstance && overridesFileOf(device)
  if (file) {
    const overrides = readOverrideFile(file, device.shortname, limits)
    return overrides.ok ? overrides.value.overrides : undefined
  }
  const reading = readDeviceFiles(device.files, limits)
  return reading.ok ? reading.value.variables : undefined
}

/** Where a variable's `renamedFrom` stands among its files. */
export function placeOfRow(
  files: NamedFile[],
  module: string,
  name: string,
  limits: Limits,
): Omit<Problem, 'message'> {
  const file = files.find((one) => deviceFileKind(one.name) === 'COMEXT')
  if (!file) return { file: files[0]?.name ?? '' }
  const columns: VariableColumn[] = ['name', 'renamedFrom']
  const { table, entries } = readVariableTable(file, { columns, required: [] }, module, limits)
  const [line, place] = [entries.get(nameKey(name))?.row.line, table?.places.get('renamedFrom')]
  return { file: file.name, ...(line && { line, column: (place ?? 0) + 1 }) }
}
