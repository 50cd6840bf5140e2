/** A device's overrides beside its template: what is wrong in them, and what they make. */
import { nearestName } from '../domain/expressions/meant.ts'
import { accepted, type NamedFile, type Problem, type Reading } from '../domain/file.ts'
import type { Limits } from '../domain/limits.ts'
import { byNameKey, nameKey } from '../domain/names.ts'
import { instanceFaults } from '../domain/templates/faults.ts'
import { prepare, type TemplateContents } from '../domain/templates/filled.ts'
import { instantiate, strayOverrides } from '../domain/templates/instantiate.ts'
import type { Override } from '../domain/templates/overrides.ts'
import type { Naming } from '../domain/templates/placeholders.ts'
import type { Variable } from '../domain/variable.ts'
import type { DeviceVariables } from '../domain/variable-changes.ts'
import { validateSettings } from '../rules/settings.ts'
import { aboutDevices } from '../sentences/catalogues/devices.ts'
import { aboutOverrides } from '../sentences/catalogues/overrides.ts'
import { type Sentence, verbatim } from '../sentences/keys.ts'
import { type DeviceContents, readDeviceFiles } from './device-files.ts'
import { overridesFileOf } from './device-folder.ts'
import { titleKey } from './near-words.ts'
import { type OverrideFile, readOverrideFile } from './override-file.ts'
import { inFileOrder, quote } from './text.ts'

/** What an instance is made of. */
export interface InstanceParts {
  template: TemplateContents
  /** The template's variables as the same folder has them, which a server may have changed since. */
  inFolder?(): readonly Variable[] | undefined
  device: Naming
  /** Where the device is given its template. */
  row: Omit<Problem, 'message'>
  file?: OverrideFile | undefined
  stored?: DeviceVariables | undefined
  limits: Limits
}

/** Each is compared with every variable of the template. */
const namesGuessed = 20

const hasType = ({ type }: Override): boolean => type !== undefined && type !== 'none'

/** Whether every row has a type, as in the file of a device that has no template. */
export function isAllTyped({ overrides }: OverrideFile): boolean {
  return overrides.length > 0 && overrides.every(hasType)
}

/** Whether a file says most of a template's variables again, with the types that they have there. */
export function repeatsTemplate(file: OverrideFile, template: TemplateContents): boolean {
  if (!isAllTyped(file)) return false
  const { places } = prepare(template)
  const repeated = file.overrides.filter(
    ({ name, type }) => template.variables[places.get(nameKey(name)) ?? -1]?.type === type,
  )
  return repeated.length > template.variables.length / 2
}

/** Reads the files of all of a device's variables. An instance's file of overrides is told apart. */
export function readNewFiles(
  files: NamedFile[],
  limits: Limits,
  { shortname = '', template }: { shortname?: string; template?: string } = {},
): Reading<DeviceContents> {
  const reading = readDeviceFiles(files, limits)
  const only = overridesFileOf({ files })
  if (reading.ok || !template || !only) return reading
  const overrides = readOverrideFile(only, shortname, limits)
  if (!overrides.ok || isAllTyped(overrides.value)) return reading
  const advice = { file: only.name, message: aboutOverrides.notWhole({ template }) }
  return { ok: false, problems: [...reading.problems, advice] }
}

const isCalled = (text: string | undefined, name: string): boolean =>
  text !== undefined && nameKey(text) === nameKey(name)

function orphanFault(name: string, parts: InstanceParts, mayGuess: boolean): Sentence {
  const { name: template, variables } = parts.template
  const about = { template, name: quote(name) }
  const renamed =
    parts.inFolder?.()?.find(({ renamedFrom }) => isCalled(renamedFrom, name)) ??
    variables.find(({ sentAs }) => isCalled(sentAs, name))
  if (renamed) return aboutOverrides.renamedVariable({ ...about, meant: quote(renamed.name) })
  const names = mayGuess ? variables.map((one) => one.name) : []
  const meant = nearestName(name, names)
  if (!meant) return aboutOverrides.noVariable(about)
  return aboutOverrides.misspeltVariable({ ...about, meant: quote(meant) })
}

/** A folder that is right in itself stays so when the server renames or removes a variable. */
function caughtUp(file: OverrideFile, parts: InstanceParts, warnings: Problem[]): Override[] {
  const { template } = parts
  const { places } = prepare(template)
  const isUnknown = (name?: string | null): boolean => !!name && !places.has(nameKey(name))
  if (!file.overrides.some(({ name, after }) => isUnknown(name) || isUnknown(after))) {
    return file.overrides
  }
  const inFolder = byNameKey(parts.inFolder?.() ?? [], ({ name }) => name)
  const sent = byNameKey(template.variables, ({ name, sentAs }) => sentAs || name)
  const nameNow = (name: string): string | undefined => {
    const was = isUnknown(name) && inFolder.get(nameKey(name))
    return was ? sent.get(nameKey(was.sentAs || was.name))?.name : name
  }
  return file.overrides.flatMap((override) => {
    const name = nameNow(override.name) ?? (hasType(override) ? override.name : undefined)
    const after = override.after && nameNow(override.after)
    if (name) return { ...override, name, after }
    const gone = { template: template.name, name: quote(override.name) }
    warnings.push({ ...file.placeOf(override.name), message: aboutOverrides.goneFromServer(gone) })
    return []
  })
}

/** A rename sets `sentAs` so that the files need not. */
function withSentNames(overrides: Override[], file: OverrideFile, parts: InstanceParts) {
  const { places } = prepare(parts.template)
  const sent = parts.stored?.variables.filter((one) => one.sentAs && !places.has(nameKey(one.name)))
  if (!sent?.length) return overrides
  const byName = byNameKey(sent, ({ name }) => name)
  return overrides.map((override) => {
    const sentAs = byName.get(nameKey(override.name))?.sentAs
    const isSaid = override.sentAs !== undefined || (file.has('sentAs') && !override.renamedFrom)
    return sentAs && !isSaid ? { ...override, sentAs } : override
  })
}

function strayFaults(overrides: Override[], file: OverrideFile, parts: InstanceParts): Problem[] {
  const { orphans, adrift } = strayOverrides(parts.template, overrides)
  return [
    ...orphans.map(({ name }, at) => ({
      ...file.placeOf(name),
      message: orphanFault(name, parts, at < namesGuessed),
    })),
    ...adrift.map(({ name, after }) => ({
      ...file.placeOf(name, 'after'),
      message: aboutOverrides.adrift({ name: quote(name), after: quote(after ?? '') }),
    })),
  ]
}

/** A cell may be right by itself, and wrong beside what its variable inherits. */
function settingFaults(variables: Variable[], overrides: Override[], file: OverrideFile) {
  const overridden = byNameKey(overrides, ({ name }) => name)
  return variables
    .filter(({ name }) => overridden.has(nameKey(name)))
    .flatMap((variable): Problem[] => {
      // Outer limits out of order can be stored, so an export may have them.
      const { highHigh: _high, lowLow: _low, ...errors } = validateSettings(variable)
      return Object.entries(errors).map(([column, error]) => ({
        ...file.placeOf(variable.name, column),
        message: verbatim(error),
      }))
    })
}

function countFaults(count: number, file: OverrideFile, parts: InstanceParts): Problem[] {
  const max = parts.limits.variables
  const message =
    (count === 0 && aboutOverrides.noneLeft({ template: parts.template.name })) ||
    (count > max && aboutDevices.tooManyVariables({ count, max }))
  return message ? [{ ...file.placeOf(''), message }] : []
}

function doubtsOf(file: OverrideFile, { template }: InstanceParts): Problem[] {
  if (repeatsTemplate(file, template)) {
    const message = aboutOverrides.repeatsTemplate({ template: template.name })
    return [{ ...file.placeOf(''), message }]
  }
  const { places } = prepare(template)
  const added = file.overrides.filter((one) => hasType(one) && !places.has(nameKey(one.name)))
  // P3.RUN beside P2.RUN is no slip, so only another spelling of the same name counts.
  return added.slice(0, namesGuessed).flatMap(({ name }) => {
    const meant = template.variables.find((one) => titleKey(one.name) === titleKey(name))
    if (!meant) return []
    const near = { name: quote(name), meant: quote(meant.name), template: template.name }
    return { ...file.placeOf(name), message: aboutOverrides.nearlyInTemplate(near) }
  })
}

/** The variables of a device that has a template. Its file is all of its overrides. */
export function readInstance(parts: InstanceParts): Reading<DeviceVariables> {
  const { template, device, file, stored } = parts
  const warnings = file ? doubtsOf(file, parts) : []
  const overrides = file ? withSentNames(caughtUp(file, parts, warnings), file, parts) : []
  const made = instantiate(template, device, overrides, stored)
  const { variables } = made
  const problems = file
    ? [
        ...strayFaults(overrides, file, parts),
        ...settingFaults(variables, overrides, file),
        ...countFaults(variables.length, file, parts),
      ]
    : []
  if (problems.length > 0) return { ok: false, problems: inFileOrder(problems) }
  const hasPlaceholders = prepare(template).braced.size > 0
  const faults = hasPlaceholders ? instanceFaults({ ...device, variables }, template) : []
  if (faults.length === 0) return accepted(made, warnings)
  return { ok: false, problems: faults.map((message) => ({ ...parts.row, message })) }
}
