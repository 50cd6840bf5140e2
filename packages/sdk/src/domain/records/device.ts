import { isDeviceListName } from '../../files/device-list.ts'
import { deviceFileKind } from '../../files/file-set.ts'
import { defaultConnectionSettings } from '../../protocols/modbus/connection-settings.ts'
import { disagreementIn } from '../../protocols/modbus/edits.ts'
import { etalonOf } from '../../protocols/udp/etalon.ts'
import { validateDevice } from '../../rules/devices.ts'
import { aboutUndo } from '../../sentences/catalogues/undo.ts'
import { verbatim } from '../../sentences/keys.ts'
import type { FieldChange } from '../../wire/changes.ts'
import { mergeEdits } from '../../workflows/edits/merge.ts'
import { type DeviceFields, defaultDeviceFields, defaultPolling } from '../device.ts'
import { type Labels, labelEntries } from '../duty/labels.ts'
import { hasSuppression, isComputed } from '../expressions/computed.ts'
import { byNameKey, nameKey } from '../names.ts'
import type { StoredVariable } from '../variable.ts'
import type { DeviceVariables } from '../variable-changes.ts'
import { pairVariables } from '../variable-identity.ts'
import { type FiledEntry, fillIn, type Stages } from './entry.ts'
import { removed, sameJson, settingChanges, variableChanges } from './field-changes.ts'
import { countsOf } from './template.ts'

/** A device with its variables and their definitions. */
export interface DeviceRecord extends DeviceFields, DeviceVariables {
  id: number
}

/** What a list tells of a device's variables. */
export interface DeviceFacts {
  etalon: number
  variableCount: number
  /** Absent when none is computed. */
  computedCount?: number
  /** How many have a `suppressWhen`. Absent when none does. */
  suppressionCount?: number
  /** How many have a `sentAs`. Absent when none does. */
  sentAsCount?: number
}

/**
 * Each label is a field of its own. Beside a connection, the host and the port of `polling` are
 * blanks that nobody set.
 */
function comparedFields(device: DeviceRecord): object {
  const { id: _id, variables: _variables, vanished: _vanished, labels, ...own } = device
  const each = labelEntries(labels).map(([key, value]) => [`labels.${key}`, value] as const)
  const fields = { ...own, ...Object.fromEntries(each) }
  if (!fields.connection || !fields.polling) return fields
  const { host: _host, port: _port, ...polling } = fields.polling
  return { ...fields, polling }
}

/** A variable's definitions outlive it, switched off, unless they are deleted with it. */
function deletedDefinitions(before: DeviceRecord, after: DeviceRecord): FieldChange[] {
  const defined = before.variables.filter(({ codes }) => codes)
  if (defined.length === 0) return []
  const known = byNameKey([...after.variables, ...after.vanished], ({ name }) => name)
  const lacking = defined.filter(({ name }) => !known.has(nameKey(name)))
  if (lacking.length === 0) return []
  const renamed = new Set(pairVariables(before.variables, after.variables).values())
  return lacking
    .filter((variable) => !renamed.has(variable))
    .map(({ name }) => removed('', 'definitions', name))
}

const codesOf = ({ codes }: StoredVariable): string =>
  `${codes?.alarm} ${codes?.event} ${codes?.trend}`

/** A definition that outlives its variable can still be edited or deleted. */
function vanishedChanges(before: DeviceRecord, after: DeviceRecord): FieldChange[] {
  if (before.vanished.length === 0) return []
  const present = byNameKey(after.variables, ({ name }) => name)
  const vanished = byNameKey(after.vanished, ({ name }) => name)
  const byCodes = new Map([...after.variables, ...after.vanished].map((one) => [codesOf(one), one]))
  return before.vanished.flatMap((old) => {
    // A rename may have moved it.
    const moved = byCodes.get(codesOf(old))
    const fresh = moved && after.vanished.includes(moved) ? moved : vanished.get(nameKey(old.name))
    if (fresh) return settingChanges(old, fresh)
    return moved || present.has(nameKey(old.name)) ? [] : [removed('', 'definitions', old.name)]
  })
}

/** A change of settings alone can be taken back beside later renames and changes to other variables. */
function revertSettings({ before, after, now }: Stages<StoredVariable[]>) {
  const layout = (variables: StoredVariable[]) => variables.map(({ name, type }) => [name, type])
  if (!sameJson(layout(before), layout(after))) return undefined
  const later = new Map([...pairVariables(after, now)].map(([fresh, old]) => [old, fresh]))
  const reverted = new Map<StoredVariable, StoredVariable>()
  for (const [index, changed] of after.entries()) {
    const [old = changed, current] = [before[index], later.get(changed)]
    if (sameJson(old, changed)) continue
    if (!current) return undefined
    const isRenamed = current.name !== changed.name && old.sentAs === changed.sentAs
    const names = isRenamed && { name: current.name, sentAs: current.sentAs }
    if (!sameJson(current, { ...changed, ...names })) return undefined
    reverted.set(current, { ...old, ...names })
  }
  return now.map((variable) => reverted.get(variable) ?? variable)
}

/** An undo renames a device back before it looks at the rest of it. */
function revertShortname({ before, now }: Stages<string>): string | undefined {
  return now === before ? before : undefined
}

/** A change of one label can be taken back beside later changes to others. */
function revertLabels({ before = {}, after = {}, now = {} }: Stages<Labels | undefined>) {
  const { clashes, preferringMine } = mergeEdits({ base: after, mine: before, theirs: now })
  return clashes.length > 0 ? undefined : preferringMine
}

function facts({ variables }: DeviceRecord): DeviceFacts {
  const computedCount = variables.filter(isComputed).length
  const suppressionCount = variables.filter(hasSuppression).length
  const sentAsCount = variables.filter(({ sentAs }) => sentAs).length
  return {
    etalon: etalonOf(variables),
    variableCount: variables.length,
    ...(computedCount > 0 && { computedCount }),
    ...(suppressionCount > 0 && { suppressionCount }),
    ...(sentAsCount > 0 && { sentAsCount }),
  }
}

/** Only what others can refer to, or can take away: its variables' names, trends and inputs. */
function sketch(device: DeviceRecord, newId: () => number): DeviceRecord {
  const variables = device.variables.map(
    ({ name, type, trend, codes, expression, alarm, suppressWhen }) => {
      const known =
        expression || suppressWhen
          ? { name, type, expression, alarm, suppressWhen }
          : { name, type }
      if (!trend && !codes?.trend) return known
      return { ...known, trend, codes: { trend: codes?.trend ?? newId() } }
    },
  )
  return { ...device, variables }
}

export const device: FiledEntry<DeviceRecord, Omit<DeviceRecord, keyof DeviceVariables>> = {
  upgrades: [],
  // A variable needs nothing, as it is stored without its defaults.
  fillDefaults(stored) {
    fillIn(stored, defaultDeviceFields)
    if (stored.polling) fillIn(stored.polling, defaultPolling)
  },
  laterDefaults: { ...defaultConnectionSettings, labels: {}, template: '' },
  name: ({ shortname }) => shortname,
  unique: { name: true, idOnServer: true },
  content: {
    split: ({ variables, vanished, ...outline }) => ({ outline, content: { variables, vanished } }),
    digest: ({ variables, vanished }): DeviceVariables => ({
      variables: variables.filter(({ codes }) => codes),
      vanished,
    }),
    facts,
    isEditedApart: true,
    brokenLimit: ({ variables }, limits) =>
      variables.length > limits.variables ? 'variables' : undefined,
    sketch,
  },
  references: { refersTo: [] },
  difference: {
    fields: comparedFields,
    nameField: 'shortname',
    usual: { ...defaultDeviceFields, alarms: 0, events: 0, trends: 0 },
    summary: ({ variables }) => countsOf(variables),
    parts: (before, after) => [
      ...variableChanges(before.variables, after.variables),
      ...deletedDefinitions(before, after),
      ...vanishedChanges(before, after),
    ],
  },
  undo: {
    grantsAccess: () => false,
    obstacle(_now, next) {
      const [error = disagreementIn(next)] = Object.values(validateDevice(next))
      return error ? aboutUndo.invalid({ name: next.shortname, error: verbatim(error) }) : undefined
    },
    revert: { shortname: revertShortname, variables: revertSettings, labels: revertLabels },
  },
  files: {
    top: 'devices',
    depth: 1,
    holds: (path) => Boolean(deviceFileKind(path)) || isDeviceListName(path),
  },
}
