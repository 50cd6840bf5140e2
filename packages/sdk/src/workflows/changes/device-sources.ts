import { type DeviceFields, defaultDeviceFields } from '../../domain/device.ts'
import type { NamedFile } from '../../domain/file.ts'
import { defaultLimits, type Limits } from '../../domain/limits.ts'
import { nameKey } from '../../domain/names.ts'
import {
  type DeviceFolder,
  type ListedDevice,
  type ListingTerms,
  listDeviceFolder,
} from '../../files/device-folder.ts'
import { withListedFields } from '../../files/listed-fields.ts'
import { validateNewDevice } from '../../rules/devices.ts'
import { aboutDevices } from '../../sentences/catalogues/devices.ts'
import { aboutRenames } from '../../sentences/catalogues/renames.ts'
import { type Sentence, verbatim } from '../../sentences/keys.ts'
import type { NewDeviceDefaults } from '../../wire/changes.ts'
import { DeviceVariableReader, type VariableReading } from './device-variables.ts'
import type { Draft } from './draft.ts'
import { withUnescapedName } from './file-names.ts'
import { report, type Source } from './sources.ts'

/** What only the server at hand knows about identificators. */
export interface Identificators {
  /** The next one that is neither reserved nor ever used, and none of those given. */
  next(taken: ReadonlySet<number>): Promise<number>
  /** Whether a device of another project has it. */
  isTaken(identificator: number): Promise<boolean>
}

/** How device files are read. */
export interface DeviceReading extends VariableReading, ListingTerms {
  defaults: NewDeviceDefaults
  identificators: Identificators
}

/** The devices among some files, whose names may be escaped as in a project folder. */
export function listDevices(
  files: readonly NamedFile[],
  limits: Limits = defaultLimits,
  terms: ListingTerms = {},
): DeviceFolder {
  return listDeviceFolder(files.map(withUnescapedName), limits, terms)
}

function givenDefaults({ identificator, ...defaults }: NewDeviceDefaults): Partial<DeviceFields> {
  const given = Object.entries(defaults).filter(([, value]) => value !== undefined)
  return {
    ...Object.fromEntries(given),
    ...(typeof identificator === 'number' && { identificator }),
    ...(defaults.forwardPort !== undefined && { forward: true }),
  }
}

/** One source for each device among the files. Its variables are read only when it is built. */
export function deviceSources(
  draft: Draft,
  files: readonly NamedFile[],
  reading: DeviceReading,
): (Source<'device'> & { listed: ListedDevice })[] {
  const { limits, defaults, identificators } = reading
  const { devices, problems, warnings, usesTemplates } = listDevices(files, limits, reading)
  const holders = new Map(
    draft.original.device.map((one) => [one.identificator, draft.nameNow('device', one)]),
  )
  const spokenFor = new Set(devices.flatMap(({ fields }) => fields.identificator ?? []))
  for (const { shortname, files, fields } of devices) {
    if (fields.template) fields.template = draft.templates.nameNow(fields.template)
    const inherited = draft.templateFiles.get(nameKey(fields.template ?? ''))?.files
    draft.deviceFiles.set(nameKey(shortname), inherited ? [...files, ...inherited] : files)
  }
  report(draft, problems)
  draft.ignored.push(...warnings)

  function refuse({ row, files: [first] }: ListedDevice, message: Sentence): undefined {
    // Without the rows of a devices.csv that could not be read, these would be false alarms.
    if (problems.length === 0) draft.problems.push({ file: first?.name ?? '', ...row, message })
  }

  function withRow<Stored extends Partial<DeviceFields>>(device: ListedDevice, stored: Stored) {
    const { fields, warnings } = withListedFields(device.shortname, stored, device.fields)
    for (const message of warnings) draft.ignored.push({ file: '', ...device.row, message })
    return fields
  }

  async function newFields(device: ListedDevice): Promise<DeviceFields | undefined> {
    const { shortname } = device
    const fields = withRow(device, { ...defaultDeviceFields, ...givenDefaults(defaults) })
    if (defaults.identificator === 'auto') {
      fields.identificator ??= await identificators.next(spokenFor)
      spokenFor.add(fields.identificator)
    }
    const { identificator, port } = fields
    if (identificator === undefined || port === undefined) {
      const { needsBoth, needsIdentificator, needsPort } = aboutDevices
      const needsOne = port === undefined ? needsPort : needsIdentificator
      const needs = (identificator ?? port) === undefined ? needsBoth : needsOne
      return refuse(device, needs({ name: shortname }))
    }
    const holder = holders.get(identificator)
    if (holder !== undefined && draft.has('device', holder)) {
      const isListed = devices.some((one) => nameKey(one.shortname) === nameKey(holder))
      const cause = aboutDevices.identificatorHeld({ id: identificator, name: holder })
      return refuse(
        device,
        isListed || !reading.isProject
          ? cause
          : aboutRenames.heldByFormer({ cause, former: holder }),
      )
    }
    if (holder === undefined && (await identificators.isTaken(identificator))) {
      return refuse(device, aboutDevices.identificatorElsewhere({ id: identificator }))
    }
    holders.set(identificator, shortname)
    return { shortname, ...fields, identificator, port }
  }

  function changedFields(device: ListedDevice, stored: DeviceFields): DeviceFields | undefined {
    const { identificator = stored.identificator } = device.fields
    if (identificator === stored.identificator) return withRow(device, stored)
    const fixed = { name: stored.shortname, id: stored.identificator, given: identificator }
    return refuse(device, aboutDevices.identificatorFixed(fixed))
  }

  const reader = new DeviceVariableReader(draft, reading)

  return devices.map((device) => ({
    kind: 'device',
    name: device.shortname,
    listed: device,
    keys: () => [
      ...Object.keys(device.fields),
      ...(reader.columns.get(device) ?? []).map((column) => `variables.${column}`),
    ],
    async build(stored) {
      const known = draft.problems.length
      const given = stored ? changedFields(device, stored) : await newFields(device)
      const errors = Object.values(given ? validateNewDevice(given) : {})
      for (const message of errors) refuse(device, verbatim(message))
      // The problems of a device's files are listed before those of its row.
      const ofFields = draft.problems.splice(known)
      const fields = errors.length > 0 ? undefined : given
      // Without its row, a file of overrides would be taken for a broken device.
      if (problems.length > 0 && usesTemplates) return undefined
      const variables = await reader.read({ device, fields, stored })
      report(draft, ofFields)
      if (!variables || !fields) return undefined
      return { id: stored?.id ?? (await draft.store.newId('device')), ...fields, ...variables }
    },
  }))
}
