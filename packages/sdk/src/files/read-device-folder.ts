import { defaultDeviceFields } from '../domain/device.ts'
import { accepted, type NamedFile, type Problem, type Reading } from '../domain/file.ts'
import { defaultLimits, type Limits } from '../domain/limits.ts'
import { nameKey } from '../domain/names.ts'
import type { TemplateContents } from '../domain/templates/filled.ts'
import { changeVariable } from '../domain/variable-changes.ts'
import { aboutOverrides } from '../sentences/catalogues/overrides.ts'
import { readDeviceFiles } from './device-files.ts'
import {
  type FolderDevice,
  type ListedDevice,
  listDeviceFolder,
  overridesFileOf,
} from './device-folder.ts'
import { groupByBaseName } from './file-set.ts'
import { readInstance } from './instance-file.ts'
import { readOverrideFile } from './override-file.ts'
import { readTemplateFiles } from './template-files.ts'
import { quote } from './text.ts'
import { uploadPartsOf } from './upload-parts.ts'

/**
 * Reads every device among the files, in name order, each with its row of `devices.csv`. A device
 * that has a template gets the variables that the files in `templates/` give it. Files of other
 * kinds are left out, and so, with a warning, are rows that have neither files nor a template, and
 * devices whose template is not among the files.
 */
export function readDeviceFolder(
  files: readonly NamedFile[],
  limits: Limits = defaultLimits,
): Reading<FolderDevice[]> {
  const parts = uploadPartsOf(files, limits)
  const folder = listDeviceFolder(parts.devices, limits, parts)
  const problems: Problem[][] = [folder.problems]
  function take<T>(reading: Reading<T>): T | undefined {
    if (reading.ok) folder.warnings.push(...(reading.warnings ?? []))
    else problems.push(reading.problems)
    return reading.ok ? reading.value : undefined
  }

  const templates = new Map<string, TemplateContents | undefined>()
  for (const { shortname: name, files: own } of groupByBaseName(parts.templates)) {
    const given = take(readTemplateFiles(own, limits))?.variables
    const variables = given?.map((one) => changeVariable({ name: one.name, type: one.type }, one))
    templates.set(nameKey(name), variables && { name, variables })
  }

  function instanceOf(listed: ListedDevice, name: string): FolderDevice | undefined {
    const { shortname, fields } = listed
    const row = { file: '', ...listed.row }
    if (!templates.has(nameKey(name))) {
      folder.warnings.push({ ...row, message: aboutOverrides.unchecked({ name: quote(name) }) })
      templates.set(nameKey(name), undefined)
    }
    const only = overridesFileOf(listed)
    const file = only && take(readOverrideFile(only, shortname, limits))
    const template = templates.get(nameKey(name))
    if (!template || (only && !file)) return undefined
    const device = { ...defaultDeviceFields, ...fields, shortname }
    const made = take(readInstance({ template, device, row, file, limits }))
    return (
      made && { ...listed, variables: made.variables.map(({ pinned: _pinned, ...one }) => one) }
    )
  }

  // Without its row, a file of overrides would be taken for a broken device.
  const isUnsure = folder.usesTemplates && folder.problems.length > 0
  const devices = (isUnsure ? [] : folder.devices).flatMap((listed) => {
    const { template } = listed.fields
    const isInstance = template && (listed.files.length === 0 || overridesFileOf(listed))
    if (isInstance) return instanceOf(listed, template) ?? []
    const contents = take(readDeviceFiles(listed.files, limits))
    return contents ? { ...listed, ...contents } : []
  })
  const all = problems.flat()
  return all.length > 0 ? { ok: false, problems: all } : accepted(devices, folder.warnings)
}
