import type { FieldChange } from '../../wire/changes.ts'
import { isJsonObject } from '../json.ts'
import { defaultSettings, type StoredVariable } from '../variable.ts'
import { pairVariables } from '../variable-identity.ts'

/** Whether two JSON values are equal, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]))
  }
  if (!isJsonObject(a) || !isJsonObject(b)) return false
  for (const key in a) if (!sameJson(a[key], b[key])) return false
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false
  return true
}

/** One line for each key whose value differs. */
export function fieldChanges(part: string, before: object, after: object): FieldChange[] {
  const [old, fresh] = [new Map(Object.entries(before)), new Map(Object.entries(after))]
  return [...new Set([...old.keys(), ...fresh.keys()])]
    .filter((field) => !sameJson(old.get(field), fresh.get(field)))
    .map((field) => ({
      action: 'change',
      part,
      field,
      before: old.get(field) ?? null,
      after: fresh.get(field) ?? null,
    }))
}

/** The line for something that is added. */
export function added(part: string, field: string, value: unknown): FieldChange {
  return { action: 'add', part, field, before: null, after: value }
}

/** The line for something that is removed. */
export function removed(part: string, field: string, value: unknown): FieldChange {
  return { action: 'remove', part, field, before: value, after: null }
}

/** The first place where the items that both lists hold come in another order. */
function orderChange(field: string, before: string[], after: string[]): FieldChange[] {
  const at = before.findIndex((name, index) => name !== after[index])
  if (at < 0) return []
  const around = (names: string[]): string[] => names.slice(at, at + 3)
  return [{ action: 'change', part: '', field, before: around(before), after: around(after) }]
}

/** The items that a list of names gains and loses, and a change of their order. */
export function listChanges(field: string, before: string[], after: string[]): FieldChange[] {
  const [old, fresh] = [new Set(before), new Set(after)]
  return [
    ...before.filter((name) => !fresh.has(name)).map((name) => removed('', field, name)),
    ...after.filter((name) => !old.has(name)).map((name) => added('', field, name)),
    ...orderChange(
      `${field} order`,
      before.filter((name) => fresh.has(name)),
      after.filter((name) => old.has(name)),
    ),
  ]
}

function propertiesOf({ name: _name, codes: _codes, ...properties }: StoredVariable): object {
  return properties
}

function withDefaults({ codes: _codes, name, ...variable }: StoredVariable): object {
  return { name, description: '', address: '', ...defaultSettings, ...variable }
}

/** How the settings of one variable differ. Codes are the server's, and no part of a difference. */
export function settingChanges(before: StoredVariable, after: StoredVariable): FieldChange[] {
  if (sameJson(before, after)) return []
  return fieldChanges(after.name, withDefaults(before), withDefaults(after))
}

/** How a device's variables differ. A renamed one has a line for its `name`. */
export function variableChanges(before: StoredVariable[], after: StoredVariable[]): FieldChange[] {
  if (sameJson(before, after)) return []
  const pairs = pairVariables(before, after)
  const survivors: string[] = []
  const changes = after.flatMap((variable) => {
    const old = pairs.get(variable)
    if (!old) return [added(variable.name, '', propertiesOf(variable))]
    survivors.push(old.name)
    return settingChanges(old, variable)
  })
  const staying = new Set(pairs.values())
  const formerOrder = before.filter((old) => staying.has(old)).map(({ name }) => name)
  const gone = before.filter((old) => !staying.has(old))
  return [
    ...gone.map((old) => removed(old.name, '', propertiesOf(old))),
    ...changes,
    ...orderChange('variables order', formerOrder, survivors),
  ]
}
