import { nameKey } from '@velin/sdk'
import { sentName } from '@velin/sdk/internal'
import { sentKey, type VariableList } from '../../values/variable-list.ts'

/** The `sentAs` of those variables that have one, by the keys of their names. */
export function sentAsOf(variables: VariableList): Map<string, string> {
  return new Map(variables.flatMap(({ name, sentAs }) => (sentAs ? [[nameKey(name), sentAs]] : [])))
}

/**
 * An older layout, in which the variables whose `sentAs` was edited have the new one. Until the
 * controller has its new program, they would otherwise have no value. Undefined if there are none.
 */
export function relabelled(
  layout: VariableList,
  former: ReadonlyMap<string, string>,
  variables: VariableList,
): VariableList | undefined {
  const [listed, sent] = [new Set(layout.map(sentKey)), new Set(variables.map(sentKey))]
  const names = new Map<string, string>()
  for (const variable of variables) {
    const was = nameKey(former.get(nameKey(variable.name)) ?? variable.name)
    if (listed.has(was) && !sent.has(was) && !listed.has(sentKey(variable)))
      names.set(was, sentName(variable))
  }
  if (names.size === 0) return undefined
  return layout.map(({ name, type }) => ({ name: names.get(nameKey(name)) ?? name, type }))
}
