import type { NamedFile, Reading } from '../domain/file.ts'
import type { Limits } from '../domain/limits.ts'
import { templateVariableFaults } from '../domain/templates/faults.ts'
import { aboutOverrides } from '../sentences/catalogues/overrides.ts'
import { type DeviceContents, readDeviceRows } from './device-files.ts'
import type { VariableRules } from './variable-table.ts'

/** The first placeholder in a text that a template would fill. */
export function placeholderIn(text: string): string | undefined {
  return /\{(device|longname|location|label\.[^{}]+)\}/.exec(text)?.[0]
}

const rules: VariableRules = {
  // A full name starts with the device, as on a display.
  nameOf: (text) => text.replace(/^\{device\}\.(?=.*\.)/, ''),
  check(table, row, variable) {
    for (const [field, cause] of templateVariableFaults(variable)) {
      const column = [...table.places.keys()].find((one) => one === field)
      table.report(row, column ?? 'name', cause)
    }
    const text = placeholderIn(variable.name)
    if (text) table.warn(row, 'name', aboutOverrides.placeholderInName({ text }))
  },
}

/** Reads a template's files, which are those of a device with placeholders in their texts. */
export function readTemplateFiles(
  files: readonly NamedFile[],
  limits: Limits,
): Reading<DeviceContents> {
  return readDeviceRows(files, limits, rules)
}

/** A template's files, which are read once, and only if something asks. */
export interface ListedTemplate {
  name: string
  files: NamedFile[]
  read(): Reading<DeviceContents>
}
