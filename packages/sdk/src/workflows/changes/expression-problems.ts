import { type ComputedFault, ExpressionEdits } from '../../domain/expressions/edits.ts'
import { faultText } from '../../domain/expressions/fault-text.ts'
import { inputName } from '../../domain/expressions/names.ts'
import { type Computed, lookupOf, type ReadDevice } from '../../domain/expressions/project.ts'
import type { NamedFile, Problem } from '../../domain/file.ts'
import { defaultLimits } from '../../domain/limits.ts'
import { nameKey } from '../../domain/names.ts'
import { deviceFileKind, shortnameOf } from '../../files/file-set.ts'
import { readVariableTable } from '../../files/variable-table.ts'
import { aboutExpressions } from '../../sentences/catalogues/expressions.ts'

/** The files of each device, by the key of its shortname. */
export type FilesByDevice = Map<string, readonly NamedFile[]>

const shape = {
  columns: ['name', 'type', 'expression', 'suppressWhen'],
  required: ['name'],
  exact: ['expression', 'suppressWhen'],
} as const

type Place = Omit<Problem, 'message'>

/** Tells where the variables of a file stand. Only a refusal asks, so the file is read again. */
function placesIn(file: NamedFile) {
  const limits = { ...defaultLimits, fileBytes: Number.POSITIVE_INFINITY }
  const { table, entries } = readVariableTable(file, shape, shortnameOf([file]), limits)
  return ({ variable, setting }: Computed): { place: Place; isFilled: boolean } => {
    const at = table?.places.get(setting)
    const row = entries.get(nameKey(variable.name))?.row
    const column = row && at !== undefined && { column: at + 1 }
    const place = { file: file.name, ...(row && { line: row.line }), ...column }
    return { place, isFilled: Boolean(row && table?.text(row, setting)) }
  }
}

/** Faults as problems of the files that their variables came from: a device's, or its template's. */
export function placeFaults(faults: readonly ComputedFault[], files: FilesByDevice): Problem[] {
  const finders = new Map<NamedFile, ReturnType<typeof placesIn>>()
  function placeOf(reader: Computed): Place {
    const own = files.get(nameKey(reader.shortname)) ?? []
    const comexts = own.filter(({ name }) => deviceFileKind(name) === 'COMEXT')
    const found = (comexts.length > 0 ? comexts : own.slice(0, 1)).map((file) => {
      const find = finders.get(file) ?? placesIn(file)
      finders.set(file, find)
      return find(reader)
    })
    return (found.find(({ isFilled }) => isFilled) ?? found[0])?.place ?? { file: reader.shortname }
  }
  // A fault of a template is one of each of its devices, and is said for the first.
  const said = new Map<string, string>()
  return faults.flatMap((fault) => {
    const { shortname } = fault.reader
    const place = placeOf(fault.reader)
    const key = JSON.stringify(place)
    if (place.line !== undefined && (said.get(key) ?? shortname) !== shortname) return []
    said.set(key, shortname)
    return { ...place, message: faultText(fault) }
  })
}

/**
 * Checks the expressions of some devices with no server. A device that is not among them may well
 * be in the project, so the first mention of each is only a warning.
 */
export async function checkExpressions(
  devices: readonly (ReadDevice & { files: readonly NamedFile[] })[],
): Promise<{ problems: Problem[]; warnings: Problem[] }> {
  const edits = new ExpressionEdits()
  for (const device of devices) edits.note(undefined, device)
  const { faults, excused } = await edits.judge(lookupOf(devices), ({ why }) => why === 'noDevice')
  const unchecked = new Map<string, ComputedFault>()
  for (const { reader, input } of excused) {
    const { device = '' } = input
    if (unchecked.has(nameKey(device))) continue
    const cause = aboutExpressions.unchecked({ name: inputName(input, reader.shortname), device })
    unchecked.set(nameKey(device), { reader, cause })
  }
  const files = new Map(devices.map((device) => [nameKey(device.shortname), device.files]))
  return {
    problems: placeFaults(faults, files),
    warnings: placeFaults([...unchecked.values()], files),
  }
}
