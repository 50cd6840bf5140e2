import { defaultDeviceFields } from '../../domain/device.ts'
import { defaultDisplayFields, elementKinds } from '../../domain/display.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import {
  type DeviceRecord,
  type RecordKind,
  type Records,
  recordName,
} from '../../domain/records/records.ts'
import { definitionKinds } from '../../domain/variable.ts'
import type { Difference, FieldChange } from '../../wire/changes.ts'
import {
  added,
  elementChanges,
  fieldChanges,
  listChanges,
  removed,
  sameJson,
  settingChanges,
  variableChanges,
} from './field-changes.ts'
import { elementsByName, extraConfByName, type ReferenceNames, trendsByName } from './references.ts'

/** A record before and after a change. It is absent where it does not exist. */
export type RecordChange<Kind extends RecordKind = RecordKind> = {
  [K in Kind]: { kind: K; before?: Records[K]; after?: Records[K] }
}[Kind]

/** How one kind of record is compared. */
interface Comparison<R> {
  /** The record's own fields. */
  fields(record: R, names: ReferenceNames): object
  /** Values that go without saying when the whole record is added or removed. */
  usual?: object
  /** What stands for its parts when the whole record is added or removed. */
  outline?(record: R, names: ReferenceNames): object
  parts?(before: R, after: R, names: ReferenceNames): FieldChange[]
}

/** A variable's definitions outlive it, switched off, unless they are deleted with it. */
function deletedDefinitions(before: DeviceRecord, after: DeviceRecord): FieldChange[] {
  const defined = before.variables.filter(({ codes }) => codes)
  if (defined.length === 0) return []
  const known = byNameKey([...after.variables, ...after.vanished], ({ name }) => name)
  return defined
    .filter(({ name }) => !known.has(nameKey(name)))
    .map(({ name }) => removed('', 'definitions', name))
}

/** A definition that outlives its variable can still be edited or deleted. */
function vanishedChanges(before: DeviceRecord, after: DeviceRecord): FieldChange[] {
  if (before.vanished.length === 0) return []
  const present = byNameKey(after.variables, ({ name }) => name)
  const vanished = byNameKey(after.vanished, ({ name }) => name)
  return before.vanished.flatMap((old) => {
    const fresh = vanished.get(nameKey(old.name))
    if (fresh) return settingChanges(old, fresh)
    return present.has(nameKey(old.name)) ? [] : [removed('', 'definitions', old.name)]
  })
}

const comparisons: { [K in RecordKind]: Comparison<Records[K]> } = {
  project: { fields: ({ id: _id, ...fields }) => fields, usual: { location: '', description: '' } },
  smsSet: { fields: ({ phoneNumbers, active }) => ({ phoneNumbers, active }) },
  background: { fields: ({ name, size, hash }) => ({ name, size, hash: hash.slice(0, 16) }) },
  member: {
    fields: ({ role, level, extraConf }, { displays }) => ({
      role,
      level,
      extraConf: extraConfByName(extraConf, displays),
    }),
    usual: { level: 0, extraConf: '' },
  },
  preset: {
    fields: ({ name }) => ({ name }),
    outline: ({ trends }, names) => ({ trends: trendsByName(trends, names.trends) }),
    parts: (before, after, { trends }) =>
      listChanges(
        'trends',
        trendsByName(before.trends, trends),
        trendsByName(after.trends, trends),
      ),
  },
  device: {
    fields: ({ id: _id, variables: _variables, vanished: _vanished, ...fields }) => fields,
    usual: { ...defaultDeviceFields, alarms: 0, events: 0, trends: 0 },
    outline: ({ variables }) => ({
      variables: variables.length,
      ...Object.fromEntries(
        definitionKinds.map((kind) => [`${kind}s`, variables.filter((one) => one[kind]).length]),
      ),
    }),
    parts: (before, after) => [
      ...variableChanges(before.variables, after.variables),
      ...deletedDefinitions(before, after),
      ...vanishedChanges(before, after),
    ],
  },
  display: {
    fields: ({ id: _id, elements: _elements, ...fields }) => fields,
    usual: defaultDisplayFields,
    outline: ({ elements }) => ({
      elements: elementKinds.reduce((sum, kind) => sum + (elements[kind]?.length ?? 0), 0),
    }),
    parts: (before, after, { presets }) =>
      elementChanges(
        elementsByName(before.elements, presets),
        elementsByName(after.elements, presets),
      ),
  },
}

const nameFields = ['name', 'shortname', 'phoneNumbers']

function outlineOf<R>(comparison: Comparison<R>, record: R, names: ReferenceNames) {
  const usual = new Map(Object.entries(comparison.usual ?? {}))
  const all = { ...comparison.outline?.(record, names), ...comparison.fields(record, names) }
  return Object.entries(all).filter(
    ([field, value]) => !nameFields.includes(field) && !sameJson(value, usual.get(field)),
  )
}

/** How a record differs, with references by name. Undefined when nothing that people set does. */
export function differenceOf<Kind extends RecordKind>(
  { kind, before, after }: RecordChange<Kind>,
  names: ReferenceNames,
): Difference | undefined {
  const comparison: Comparison<Records[Kind]> = comparisons[kind]
  if (before && after) {
    const fields = [
      ...fieldChanges('', comparison.fields(before, names), comparison.fields(after, names)),
      ...(comparison.parts?.(before, after, names) ?? []),
    ]
    if (fields.length === 0) return undefined
    return { kind, name: recordName(after), action: 'change', fields, omitted: 0 }
  }
  const record = after ?? before
  if (!record) return undefined
  const line = after ? added : removed
  const fields = outlineOf(comparison, record, names).map(([field, value]) =>
    line('', field, value),
  )
  return { kind, name: recordName(record), action: after ? 'add' : 'remove', fields, omitted: 0 }
}

/** A difference with at most so many lines. The rest are counted. */
export function shortenDifference(difference: Difference, lines: number): Difference {
  const { fields, omitted } = difference
  if (fields.length <= lines) return difference
  return { ...difference, fields: fields.slice(0, lines), omitted: omitted + fields.length - lines }
}
