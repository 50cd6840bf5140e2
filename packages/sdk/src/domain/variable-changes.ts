import { aboutScales } from '../sentences/catalogues/scales.ts'
import { errorOf } from './errors.ts'
import { twoPointsFault } from './fields/scale-rules.ts'
import { byNameKey, nameKey } from './names.ts'
import { underOneName } from './renames/rows.ts'
import {
  type DeviceVariables,
  defaultSettings,
  fullVariableName,
  type StoredVariable,
  type Variable,
  type VariableSettings,
} from './variable.ts'

export type { DeviceVariables }

/** How new device files treat what is stored. Both default to true. */
export interface MergeOptions {
  /** Keep the settings of variables that survive. */
  compare?: boolean
  /** Deactivate, and do not delete, the definitions of variables that vanish. */
  keep?: boolean
}

type Properties = VariableSettings & { description: string; address: string }

const defaults: Properties = { description: '', address: '', ...defaultSettings }
const ranks = new Map(Object.keys(defaults).map((key, rank) => [key, rank]))

/** The properties that either side has, in their fixed order. A variable has few of the many. */
function propertiesOf(stored: object, change: object): (keyof Properties)[] {
  const keys: string[] = []
  for (const key in stored) if (ranks.has(key)) keys.push(key)
  for (const key in change) if (ranks.has(key) && !(key in stored)) keys.push(key)
  if (keys.length > 1) keys.sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0))
  return keys as (keyof Properties)[]
}

/**
 * A stored variable with some properties set. The result holds no default value and has its keys in
 * one order, so equal variables give equal JSON.
 */
export function changeVariable(stored: StoredVariable, change: Partial<Variable>): StoredVariable {
  const result: StoredVariable = {
    name: change.name ?? stored.name,
    type: change.type ?? stored.type,
  }
  const properties: Partial<Record<keyof Properties, unknown>> = result
  for (const key of propertiesOf(stored, change)) {
    const value = change[key] === undefined ? stored[key] : change[key]
    if (value === undefined || value === defaults[key]) continue
    if (Array.isArray(value) && value.length === 0) continue
    if (key === 'longUserDesc' && value === result.description) continue
    if (key === 'sentAs' && value === result.name) continue
    properties[key] = value
  }
  // A property that gets another value is an override by that alone.
  const pinned = stored.pinned?.filter(
    (key) => String(Reflect.get(result, key)) === String(Reflect.get(stored, key)),
  )
  if (pinned?.length) result.pinned = pinned
  if (stored.codes) result.codes = stored.codes
  return result
}

/** A variable that has left its device, as it is kept for its Codes. */
export function vanishedOf({ pinned: _pinned, ...variable }: StoredVariable): StoredVariable {
  return changeVariable(variable, { alarm: false, event: false, trend: false })
}

const scaleKeys = ['divider', 'valueOffset', 'rawMin', 'rawMax', 'min', 'max'] as const

/** A file may be right by itself, and yet give two points to a variable that has a divider. */
function mergeVariable(stored: StoredVariable, given: Variable, device?: string): StoredVariable {
  const merged = changeVariable(stored, given)
  const hasPoints = merged.rawMin !== undefined || merged.rawMax !== undefined
  const cause = hasPoints && twoPointsFault({ ...merged })
  if (!cause) return merged
  const kept = scaleKeys.filter((key) => stored[key] !== undefined && given[key] === undefined)
  const clash = aboutScales.clashesWithStored({
    variable: device ? fullVariableName(device, given.name) : given.name,
    stored: kept.map((key) => `${key} ${stored[key]}`).join(', '),
    cause,
  })
  throw errorOf('invalid', clash)
}

/**
 * What a device holds after new files. A variable that comes back regains its Codes and settings,
 * and so does one that the files rename, or know only by the name that it is sent as.
 * It throws when the files and what is stored make no scale together.
 */
export function mergeVariables(
  present: DeviceVariables & { shortname?: string },
  given: readonly Variable[],
  { compare = true, keep = true }: MergeOptions = {},
): DeviceVariables {
  const { stored, incoming } = underOneName(present, given)
  const unmatched = byNameKey([...stored.vanished, ...stored.variables], ({ name }) => name)
  const variables = incoming.map((variable) => {
    const key = nameKey(variable.name)
    const before = unmatched.get(key)
    unmatched.delete(key)
    if (before && compare) return mergeVariable(before, variable, present.shortname)
    return changeVariable(
      { name: variable.name, type: variable.type, sentAs: before?.sentAs, codes: before?.codes },
      variable,
    )
  })
  const vanished = [...unmatched.values()]
    .filter((variable) => variable.codes && (keep || stored.vanished.includes(variable)))
    .map(vanishedOf)
  return { variables, vanished }
}
