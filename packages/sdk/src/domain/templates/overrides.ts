import { defaultOf } from '../fields/field.ts'
import { variableRows } from '../fields/views.ts'
import { nameKey } from '../names.ts'
import { sameJson } from '../records/field-changes.ts'
import type { DataType, StoredVariable, Variable } from '../variable.ts'
import { filledVariables, prepare, type TemplateContents } from './filled.ts'
import { longestRise } from './order.ts'
import type { Naming } from './placeholders.ts'

/**
 * What a device says of one variable, against its template. A property that is present overrides,
 * also with its default, and one that is absent is inherited. Its texts are literal.
 */
export interface Override extends Omit<Variable, 'type'> {
  /**
   * With a name that the template lacks it adds a variable, and `none` leaves one out. Only beside
   * a type does the case of the name count.
   */
  type?: DataType | 'none'
  /** The variable that it follows, or null for the first place. */
  after?: string | null
}

/** As much of a device as its overrides are derived from. */
export interface InstanceContents extends Naming {
  variables: readonly StoredVariable[]
}

const rows = new Map(variableRows.map((row) => [row.key as string, row]))

/** What a variable has in a property, which may be its default. */
export function propertyOf(variable: object, field: string): unknown {
  const value: unknown = Reflect.get(variable, field)
  if (value !== undefined) return value
  const row = rows.get(field)
  return row ? defaultOf(row) : ''
}

const isProperty = (key: string): boolean => key !== 'name' && key !== 'codes' && key !== 'pinned'

/** Whether a stored variable has in a property what the template gives. */
export function inherits(own: Variable, given: Variable, field: string): boolean {
  if (field === 'type' && own.name !== given.name) return false
  // A long description that equals the description is never stored.
  const isUnstored = field === 'longUserDesc' && given.longUserDesc === own.description
  return sameJson(Reflect.get(own, field), isUnstored ? undefined : Reflect.get(given, field))
}

function overrideOf(own: StoredVariable, given: Variable | undefined): Override | undefined {
  let fields: string[] | undefined = own.pinned && [...own.pinned]
  for (const field in own) {
    if (!isProperty(field) || (given && inherits(own, given, field))) continue
    fields ??= []
    fields.push(field)
  }
  for (const field in given) {
    if (field in own || inherits(own, given, field)) continue
    fields ??= []
    fields.push(field)
  }
  if (!fields) return undefined
  const values = fields.sort().map((field) => [field, propertyOf(own, field)])
  return { name: own.name, ...Object.fromEntries(values) }
}

/** The indexes of the variables that are not where the template and the end of the list put them. */
function misplaced(places: readonly (number | undefined)[]): Set<number> {
  if (places.every((place, index) => place === index)) return new Set()
  const inTurn = longestRise(places)
  const last = places.findLastIndex((place) => place !== undefined)
  return new Set([...places.keys()].filter((index) => index <= last && !inTurn.has(index)))
}

/** All that a device has and its template does not give: in its own order, and then what it lacks. */
export function overridesOf(device: InstanceContents, template: TemplateContents): Override[] {
  const given = filledVariables(template, device)
  const { places: known } = prepare(template)
  const places = device.variables.map(({ name }, index) =>
    given[index]?.name === name ? index : known.get(nameKey(name)),
  )
  const moved = misplaced(places)
  const overrides: Override[] = []
  let inherited = 0
  for (const [index, own] of device.variables.entries()) {
    const place = places[index]
    if (place !== undefined) inherited++
    const override = overrideOf(own, place === undefined ? undefined : given[place])
    const after = moved.has(index) ? (device.variables[index - 1]?.name ?? null) : undefined
    if (after !== undefined) overrides.push({ name: own.name, ...override, after })
    else if (override) overrides.push(override)
  }
  if (inherited === given.length) return overrides
  const had = new Set(places)
  const lacking = given.filter((_, place) => !had.has(place))
  return [...overrides, ...lacking.map(({ name }): Override => ({ name, type: 'none' }))]
}

/** The properties that an override sets, with `type` and `after`. */
export function fieldsOf(override: Override): string[] {
  return Object.entries(override).flatMap(([key, value]) =>
    key === 'name' || value === undefined ? [] : key,
  )
}
