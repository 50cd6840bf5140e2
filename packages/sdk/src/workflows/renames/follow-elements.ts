import type { NameMap, NewNames } from '../../domain/renames/name-map.ts'
import { variablesOf, withVariables } from '../../elements/bindings.ts'
import { type DisplayElements, mapElements } from '../../elements/kinds.ts'

/** A display's elements with their variables renamed. */
export function followElements(
  elements: DisplayElements,
  map: NameMap,
  own?: NewNames,
): DisplayElements {
  const rename = (name: string): string => map.fullName(name, own)
  return mapElements(elements, (one) =>
    variablesOf(one).some((name) => rename(name) !== name)
      ? withVariables(one, rename)
      : one.element,
  )
}
