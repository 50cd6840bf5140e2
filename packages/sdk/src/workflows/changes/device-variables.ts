/** The variables that a device's files make: whole, or as overrides of a template. */
import type { DeviceFields } from '../../domain/device.ts'
import type { Problem } from '../../domain/file.ts'
import type { Limits } from '../../domain/limits.ts'
import { nameKey } from '../../domain/names.ts'
import type { DeviceRecord } from '../../domain/records/device.ts'
import type { TemplateRecord } from '../../domain/records/template.ts'
import { detached, instantiate, withEditedFields } from '../../domain/templates/instantiate.ts'
import type { Variable } from '../../domain/variable.ts'
import { type DeviceVariables, mergeVariables } from '../../domain/variable-changes.ts'
import { readDeviceFiles, settingsLeftByExport } from '../../files/device-files.ts'
import { type ListedDevice, overridesFileOf } from '../../files/device-folder.ts'
import { isAllTyped, readInstance, repeatsTemplate } from '../../files/instance-file.ts'
import { nearestWord } from '../../files/near-words.ts'
import { readOverrideFile } from '../../files/override-file.ts'
import { quote } from '../../files/text.ts'
import { aboutOverrides } from '../../sentences/catalogues/overrides.ts'
import { aboutTables } from '../../sentences/catalogues/tables.ts'
import type { Draft } from './draft.ts'
import { take } from './sources.ts'

/** How the variables of devices are read. */
export interface VariableReading {
  limits: Limits
  /** The files are a project folder, in which a device that is written out whole has no template. */
  isProject?: boolean
  /** Reads a device's variables in place of our readers. Null leaves the stored ones. */
  variablesOf?(device: ListedDevice, stored?: DeviceRecord): Variable[] | null
}

/** One device in the making. Without `fields` its files are only checked. */
interface Making {
  device: ListedDevice
  fields: DeviceFields | undefined
  stored: DeviceRecord | undefined
}

type Made = DeviceVariables & Pick<DeviceFields, 'template'>

const nothing: DeviceVariables = { variables: [], vanished: [] }

/** Reads the variables of the devices of one upload or folder. */
export class DeviceVariableReader {
  /** The columns of each device that was read from files of all its variables. */
  readonly columns = new Map<ListedDevice, string[]>()
  private readonly missing = new Set<string>()

  constructor(
    private readonly draft: Draft,
    private readonly reading: VariableReading,
  ) {}

  /** A device's variables, and its template where the files end that. Undefined after a problem. */
  async read(making: Making): Promise<Made | undefined> {
    const { device, stored } = making
    const name = device.fields.template ?? stored?.template
    if (!name) return this.whole(making, stored?.template ? detached(stored) : stored)
    const template = await this.draft.templates.find(name)
    if (template) return this.instance(making, template)
    // The folder has pruned the template, and says nothing of it.
    if (stored && device.fields.template === undefined) return this.detaching(making, stored)
    this.refuseTemplate(name, device)
    const file = overridesFileOf(device)
    if (file) take(this.draft, readOverrideFile(file, device.shortname, this.reading.limits))
    return undefined
  }

  private whole({ device, fields, stored }: Making, base: DeviceVariables | undefined) {
    const variables = this.reading.variablesOf
      ? this.reading.variablesOf(device, stored)
      : this.readFiles(device, base)
    if (variables === undefined || !fields) return undefined
    const present = base ?? nothing
    if (variables) return mergeVariables(present, variables)
    return { variables: present.variables, vanished: present.vanished }
  }

  private readFiles(device: ListedDevice, base?: DeviceVariables): Variable[] | undefined {
    const { draft } = this
    const { limits } = this.reading
    const variables = take(draft, readDeviceFiles(device.files, limits))?.variables
    this.columns.set(device, Object.keys(variables?.[0] ?? {}))
    const file = device.files.at(-1)?.name ?? ''
    for (const kept of settingsLeftByExport(base?.variables ?? [], variables ?? [])) {
      draft.ignored.push({ file, message: aboutTables.columnKept(kept) })
    }
    const only = !variables && draft.templateFiles.size > 0 && overridesFileOf(device)
    if (only && readOverrideFile(only, device.shortname, limits).ok) {
      draft.problems.push({ file, message: aboutOverrides.noRow({ name: device.shortname }) })
    }
    return variables
  }

  private instance(making: Making, template: TemplateRecord): Made | undefined {
    const { device, fields, stored } = making
    const { limits } = this.reading
    const only = overridesFileOf(device)
    if (device.files.length > 0 && !only) return this.writtenOut(making, template)
    const reading = only && readOverrideFile(only, device.shortname, limits)
    const listed = this.draft.templateFiles.get(nameKey(template.name))
    if (reading?.ok && device.fields.template === undefined) {
      // Files from before the device had a template keep their meaning.
      const isForeign = this.reading.isProject && !listed && isAllTyped(reading.value)
      if (isForeign || repeatsTemplate(reading.value, template)) {
        return this.writtenOut(making, template)
      }
    }
    const read = reading && take(this.draft, reading)
    const file = read && {
      ...read,
      overrides: this.draft.renames.readOverrides(read.overrides, template.name, device.shortname),
    }
    if ((reading && !file) || !fields) return undefined
    // Against the template that the files were to replace, faults would be false alarms.
    if (this.draft.problems.length > 0 && listed?.read().ok === false) return undefined
    const inFolder = (): Variable[] | undefined => {
      const read = listed?.read()
      return read?.ok ? read.value.variables : undefined
    }
    const parts = { template, inFolder, device: fields, row: placeOfRow(device), file, stored }
    return take(this.draft, readInstance({ ...parts, limits }))
  }

  /** Files that list every variable. What differs from the template is then the overrides. */
  private writtenOut(making: Making, template: TemplateRecord): Made | undefined {
    const { device, fields, stored } = making
    if (stored && this.reading.isProject && device.fields.template === undefined) {
      return this.detaching(making, stored)
    }
    if (device.row && device.fields.template === undefined) {
      const message = aboutTables.columnKept({ column: 'template', name: device.shortname })
      this.draft.ignored.push({ ...device.row, message })
    }
    const follows = nameKey(stored?.template ?? '') === nameKey(template.name)
    if (!fields) return this.whole(making, stored)
    if (!stored || !follows) return this.whole(making, instantiate(template, fields, [], stored))
    const same = { from: template, to: template }
    return this.whole(making, withEditedFields(stored, { ...stored, ...fields }, same))
  }

  private detaching(making: Making, stored: DeviceRecord): Made | undefined {
    const made = this.whole(making, detached(stored))
    return made && { ...made, template: '' }
  }

  /** Said once for a name, which forty rows may have. */
  private refuseTemplate(name: string, device: ListedDevice): void {
    const { draft, missing } = this
    const key = nameKey(name)
    if (missing.has(key)) return
    missing.add(key)
    // Its own files have said what is wrong with it.
    const listed = draft.templateFiles.get(key)
    if (listed?.read().ok === false) return
    if (listed) {
      const message = aboutOverrides.removedOnServer({ name })
      draft.problems.push({ ...placeOfRow(device), message })
      return
    }
    const known = [...draft.templateFiles.values(), ...draft.original.template]
      .map((one) => one.name)
      .filter((one) => nameKey(one) !== key)
    const meant = nearestWord(name, known)
    const unknown = this.reading.isProject
      ? aboutOverrides.notInFolder({ name })
      : aboutOverrides.noTemplate({ name: quote(name) })
    const message = meant
      ? aboutOverrides.misspeltTemplate({ name: quote(name), meant: quote(meant) })
      : unknown
    draft.problems.push({ ...placeOfRow(device), message })
  }
}

function placeOfRow({ row, files: [first] }: ListedDevice): Omit<Problem, 'message'> {
  return { file: first?.name ?? '', ...row }
}
