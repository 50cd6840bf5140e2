import type { NameMap, NewNames } from '../../domain/renames/name-map.ts'
import { variablesOf, withVariables } from '../../elements/bindings.ts'
import { type DisplayElements, elementKinds } from '../../elements/kinds.ts'

/** A display's elements with their variables renamed. */
export function followElements(
  elements: DisplayElements,
  map: NameMap,
  own?: NewNames,
): DisplayElements {
  const rename = (name: string): string =>
    // A list may hold anything, since elements are kept whole.
    typeof name === 'string' ? map.fullName(name, own) : name
  const followed = { ...elements }
  for (const kind of elementKinds) {
    followed[kind] &&= followed[kind].map((element) => {
      const isReached = variablesOf({ kind, element }).some((name) => rename(name) !== name)
      return isReached ? withVariables({ kind, element }, rename) : element
    })
  }
  return followed
}
