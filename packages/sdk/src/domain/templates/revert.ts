import { mergeEdits } from '../../workflows/edits/merge.ts'
import { byNameKey, nameKey } from '../names.ts'
import type { Stages } from '../records/entry.ts'
import { sameJson } from '../records/field-changes.ts'
import type { Variable } from '../variable.ts'
import { changeVariable } from '../variable-changes.ts'
import { arrange, type Placed } from './order.ts'
import type { Override } from './overrides.ts'

const keyed = <T extends { name: string }>(items: readonly T[]): Map<string, T> =>
  byNameKey(items, ({ name }) => name)

/** The keys of a list that another has too, in its order. */
function sharedKeys(list: Map<string, unknown>, other: Map<string, unknown>): string[] {
  return [...list.keys()].filter((key) => other.has(key))
}

/**
 * A template's variables with one change taken back, field by field, and later ones kept. A
 * variable that returns follows the one that it followed. Undefined is a clash.
 */
export function revertVariables(stages: Stages<Variable[]>): Variable[] | undefined {
  const [before, after, now] = [keyed(stages.before), keyed(stages.after), keyed(stages.now)]
  if (!sameJson(sharedKeys(before, after), sharedKeys(after, before))) return undefined
  const { clashes, preferringMine } = mergeEdits<Record<string, Variable>>({
    base: Object.fromEntries(after),
    mine: Object.fromEntries(before),
    theirs: Object.fromEntries(now),
  })
  if (clashes.length > 0) return undefined
  const merged = new Map(Object.entries(preferringMine))
  const places: Placed[] = sharedKeys(now, merged).map((name) => ({ name }))
  const earlier = sharedKeys(before, merged)
  for (const [index, name] of earlier.entries()) {
    if (!now.has(name)) places.push({ name, after: earlier[index - 1] ?? null })
  }
  return arrange(places)
    .ordered.flatMap(({ name }) => merged.get(name) ?? [])
    .map((variable) => changeVariable(variable, {}))
}

/** A device's overrides with one change taken back, and later ones kept. Undefined is a clash. */
export function revertOverrides(stages: Stages<readonly Override[]>): Override[] | undefined {
  const names = keyed([...stages.before, ...stages.now, ...stages.after])
  // A variable with no override is an empty one, so that its first two fields merge too.
  const fieldsOf = (overrides: readonly Override[]) => {
    const own = keyed(overrides)
    return Object.fromEntries([...names].map(([key, { name }]) => [key, own.get(key) ?? { name }]))
  }
  const { clashes, preferringMine } = mergeEdits<Record<string, Override>>({
    base: fieldsOf(stages.after),
    mine: fieldsOf(stages.before),
    theirs: fieldsOf(stages.now),
  })
  if (clashes.length > 0) return undefined
  return [...names.keys()]
    .flatMap((key) => preferringMine[key] ?? [])
    .filter((override) => Object.keys(override).length > 1)
}

/** Overrides under the names that their variables have now, given by the keys of the old ones. */
export function renamedOverrides(
  overrides: readonly Override[],
  names: ReadonlyMap<string, string>,
): Override[] {
  const nameOf = (name: string): string => names.get(nameKey(name)) ?? name
  return overrides.map((one) => ({
    ...one,
    name: nameOf(one.name),
    ...(one.after && { after: nameOf(one.after) }),
  }))
}
