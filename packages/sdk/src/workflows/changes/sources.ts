import { type DeviceFields, defaultDeviceFields } from '../../domain/device.ts'
import { type DisplayFile, defaultDisplayFields } from '../../domain/display.ts'
import { fileName, type NamedFile, type Problem, type Reading } from '../../domain/file.ts'
import { defaultLimits, type Limits } from '../../domain/limits.ts'
import { nameKey } from '../../domain/names.ts'
import type { RecordKind, Records } from '../../domain/records/records.ts'
import { thingOf } from '../../domain/records/thing.ts'
import type { Variable } from '../../domain/variable.ts'
import { mergeVariables } from '../../domain/variable-changes.ts'
import { readDeviceFiles, settingsLeftByExport } from '../../files/device-files.ts'
import { type FolderDevice, listDeviceFolder } from '../../files/device-folder.ts'
import { readDisplayFile } from '../../files/display-file.ts'
import { withListedFields } from '../../files/listed-fields.ts'
import { validateNewDevice } from '../../rules/devices.ts'
import { isBackgroundName, validateBackgrounds } from '../../rules/displays.ts'
import { aboutDevices } from '../../sentences/catalogues/devices.ts'
import { aboutDisplays } from '../../sentences/catalogues/displays.ts'
import { aboutTables } from '../../sentences/catalogues/tables.ts'
import { type Sentence, verbatim } from '../../sentences/keys.ts'
import type { NewDeviceDefaults } from '../../wire/changes.ts'
import type { RecordChange } from './difference.ts'
import type { Draft } from './draft.ts'
import { withUnescapedName } from './file-names.ts'

/** What some files say of one record. */
export interface Source<Kind extends RecordKind> {
  kind: Kind
  name: string
  /** The record that they make of a stored one, or of none. Undefined after a problem. */
  build(stored: Records[Kind] | undefined): Promise<Records[Kind] | undefined>
}

/** What only the server at hand knows about identificators. */
export interface Identificators {
  /** The next one that is neither reserved nor ever used, and none of those given. */
  next(taken: ReadonlySet<number>): Promise<number>
  /** Whether a device of another project has it. */
  isTaken(identificator: number): Promise<boolean>
}

/** How device files are read. */
export interface DeviceReading {
  limits: Limits
  defaults: NewDeviceDefaults
  identificators: Identificators
  /** Reads a device's variables in place of our readers. Null leaves the stored ones. */
  variablesOf?(device: ListedDevice, stored?: Records['device']): Variable[] | null
}

/** A device's files and its row of `devices.csv`, not yet read. */
export type ListedDevice = Omit<FolderDevice, 'variables'>

/** The devices among some files, whose names may be escaped as in a project folder. */
export function listDevices(
  files: readonly NamedFile[],
  limits: Limits = defaultLimits,
): { devices: ListedDevice[]; problems: Problem[]; warnings: Problem[] } {
  return listDeviceFolder(files.map(withUnescapedName), limits)
}

function report(draft: Draft, problems: Problem[]): undefined {
  for (const problem of problems) draft.problems.push(problem)
}

/** The value of a reading. Its problems or warnings go to the draft. */
function take<T>(draft: Draft, reading: Reading<T>): T | undefined {
  if (!reading.ok) return report(draft, reading.problems)
  draft.ignored.push(...(reading.warnings ?? []))
  return reading.value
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
  const { devices, problems, warnings } = listDevices(files, limits)
  const holders = new Map(draft.original.device.map((one) => [one.identificator, one.shortname]))
  const spokenFor = new Set(devices.flatMap(({ fields }) => fields.identificator ?? []))
  for (const { shortname, files } of devices) draft.deviceFiles.set(nameKey(shortname), files)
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
      return refuse(device, aboutDevices.identificatorHeld({ id: identificator, name: holder }))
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

  function variablesOf(device: ListedDevice, stored?: Records['device']) {
    if (reading.variablesOf) return reading.variablesOf(device, stored)
    const variables = take(draft, readDeviceFiles(device.files, limits))?.variables
    const file = device.files.at(-1)?.name ?? ''
    for (const kept of settingsLeftByExport(stored?.variables ?? [], variables ?? [])) {
      draft.ignored.push({ file, message: aboutTables.columnKept(kept) })
    }
    return variables
  }

  return devices.map((device) => ({
    kind: 'device',
    name: device.shortname,
    listed: device,
    async build(stored) {
      const variables = variablesOf(device, stored)
      const fields = stored ? changedFields(device, stored) : await newFields(device)
      const errors = Object.values(fields ? validateNewDevice(fields) : {})
      for (const message of errors) refuse(device, verbatim(message))
      if (variables === undefined || !fields || errors.length > 0) return undefined
      const present = stored ?? { variables: [], vanished: [] }
      return {
        id: stored?.id ?? (await draft.store.newId('device')),
        ...fields,
        ...(variables ? mergeVariables(present, variables) : present),
      }
    },
  }))
}

/**
 * Makes a reader of display files, which refuses a name that comes twice. A file whose display's
 * name is already known is not read until it is built.
 */
export function displayReader(
  draft: Draft,
  limits: Limits,
): (file: NamedFile, knownName?: string) => Source<'display'> | undefined {
  const firstFiles = new Map<string, string>()
  let lastOrder = draft.original.display.reduce((last, { order }) => Math.max(last, order), 0)

  function read(file: NamedFile): DisplayFile | undefined {
    return take(draft, readDisplayFile(file, limits))
  }

  async function build(display: DisplayFile | undefined, stored?: Records['display']) {
    if (!display) return undefined
    if (stored) return { ...stored, ...display }
    const order = display.order ?? lastOrder + 1
    lastOrder = Math.max(lastOrder, order)
    const id = await draft.store.newId('display')
    return { id, ...defaultDisplayFields, order, elements: {}, ...display }
  }

  return (file, knownName) => {
    const display = knownName === undefined ? read(file) : undefined
    const name = knownName ?? display?.name
    if (name === undefined) return undefined
    const first = firstFiles.get(nameKey(name))
    if (first !== undefined) {
      const message = aboutDisplays.alreadyInFile({ quotedName: `"${name}"`, file: first })
      return report(draft, [{ file: file.name, message }])
    }
    firstFiles.set(nameKey(name), file.name)
    return { kind: 'display', name, build: (stored) => build(display ?? read(file), stored) }
  }
}

/** The source of a background. `keep` stores the image, or only names it, and gives its hash. */
export function backgroundSource(
  draft: Draft,
  { name, file }: { name: string; file: NamedFile },
  keep: (bytes: Uint8Array) => Promise<string>,
): Source<'background'> {
  const slash = name.lastIndexOf('/')
  const errors = validateBackgrounds({
    files: [{ name: fileName(name), bytes: file.bytes }],
    subfolder: name.slice(0, Math.max(slash, 0)),
  })
  return {
    kind: 'background',
    name,
    async build(stored) {
      const misplaced = !isBackgroundName(name) && aboutDevices.misplacedImage()
      const [message = misplaced] = Object.values(errors)
      if (message) return report(draft, [{ file: file.name, message }])
      const id = stored?.id ?? (await draft.store.newId('background'))
      return {
        id,
        name: stored?.name ?? name,
        hash: await keep(file.bytes),
        size: file.bytes.length,
      }
    },
  }
}

/** Makes a record what its source says, and tells whether that made a difference. */
export async function putSource<Kind extends RecordKind>(
  draft: Draft,
  { kind, name, build }: Source<Kind>,
): Promise<boolean> {
  const before = await draft.find(kind, name)
  const after = await build(before && (await draft.ripples.follow(kind, before)))
  if (!after) return false
  const differs = await draft.put({ kind, before, after } as RecordChange<Kind>)
  if (!differs) draft.notes.unchanged.push(thingOf(kind, name))
  return differs
}
