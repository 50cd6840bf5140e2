import { byNameKey, nameKey } from '../../domain/names.ts'
import { sameJson } from '../../domain/records/field-changes.ts'
import { prepare, type TemplateContents } from '../../domain/templates/filled.ts'
import {
  type InstanceContents,
  type Override,
  overridesOf,
} from '../../domain/templates/overrides.ts'
import { defaultSettings, type StoredVariable } from '../../domain/variable.ts'
import { pairVariables, sentTwice } from '../../domain/variable-identity.ts'
import { validateSettings } from '../../rules/settings.ts'
import type { EditSides } from './merge.ts'
import { type Both, eachSide, eitherWay, mergeFields, mergeItems } from './merge-items.ts'

const withoutCodes = ({ codes: _codes, ...variable }: StoredVariable): StoredVariable => variable

const byName = <Named extends { name: string }>(list: readonly Named[]): Map<string, Named> =>
  byNameKey(list, ({ name }) => name)

const isNamedTwice = (variables: StoredVariable[]): boolean =>
  byName(variables).size < variables.length || sentTwice(variables) !== undefined

/** Merges variables setting by setting, also where one side has renamed them. Codes are left out. */
export function mergeVariableLists(sides: EditSides<StoredVariable[]>): Both<StoredVariable[]> {
  const merged = mergeItems(
    eachSide(sides, (side) => {
      const origins = pairVariables(sides.base, side)
      return new Map(
        side.map((variable) => {
          const origin = origins.get(variable)
          const key = origin ? `=${nameKey(origin.name)}` : `+${nameKey(variable.name)}`
          return [key, withoutCodes(variable)]
        }),
      )
    }),
  )
  // One side has given a variable the name that the other has given to another.
  const isClash = isNamedTwice(merged.mine) && !isNamedTwice(sides.mine)
  return isClash ? eitherWay((winner) => sides[winner].map(withoutCodes)) : merged
}

/**
 * Merges what three instances of one template say against it. So an override that equals the
 * template's value clashes like any other, and texts that follow the device's name never do.
 */
export function mergeOverrides(
  sides: EditSides<InstanceContents>,
  template: TemplateContents,
): Both<Override[]> {
  const { places } = prepare(template)
  const said = eachSide(sides, (side) => byName(overridesOf(side, template)))
  const named = new Map([...said.base, ...said.mine, ...said.theirs])
  const inherited = [...named].filter(([key]) => places.has(key))
  // A variable that a side lacks is absent here too, which clashes with an edit of it.
  const shared = mergeFields(
    eachSide(said, (side) => {
      const entries = inherited.map(([key, { name }]) => [key, side.get(key) ?? { name }] as const)
      return Object.fromEntries(entries.filter(([, { type }]) => type !== 'none'))
    }),
  )
  const own = mergeItems(
    eachSide(said, (side) => new Map([...side].filter(([key]) => !places.has(key)))),
  )
  return eitherWay((winner) => {
    const present = new Map<string, Override>(Object.entries(shared[winner]))
    const overrides = inherited.map(
      ([key, { name }]): Override => present.get(key) ?? { name, type: 'none' },
    )
    return [...overrides, ...own[winner]]
  })
}

/**
 * Makes a merged thing valid by giving up as little of the other side's edit as will do: one of its
 * fields, or else all.
 */
export function yielding<Values extends object>(
  merged: Values,
  mine: Values,
  isValid: (values: Values) => boolean,
): Values {
  if (isValid(merged)) return merged
  const fields = Object.keys({ ...merged, ...mine }) as (keyof Values)[]
  const attempts = fields
    .filter((field) => !sameJson(merged[field], mine[field]))
    .map((field) => ({ ...merged, [field]: mine[field] }))
  return attempts.find(isValid) ?? mine
}

function faultsOf(variable: StoredVariable): string[] {
  const given = Object.entries(variable).filter(([, value]) => value !== undefined)
  return Object.keys(validateSettings({ ...defaultSettings, ...Object.fromEntries(given) }))
}

/** Two edits that are each right can be wrong together, such as a low limit above a high one. */
export function withSoundSettings(
  merged: StoredVariable[],
  sides: Both<StoredVariable[]>,
): StoredVariable[] {
  const [mine, theirs] = [byName(sides.mine), byName(sides.theirs)]
  return merged.map((variable) => {
    const [own, other] = [mine, theirs].map((side) => side.get(nameKey(variable.name)))
    if (!own || !other) return variable
    const plain = withoutCodes(variable)
    if ([own, other].some((side) => sameJson(withoutCodes(side), plain))) return variable
    const known = new Set([...faultsOf(own), ...faultsOf(other)])
    const isSound = (one: StoredVariable): boolean => faultsOf(one).every((key) => known.has(key))
    return yielding(plain, withoutCodes(own), isSound)
  })
}
