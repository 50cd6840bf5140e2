import { type Breach, errorsOfBreaches } from '../domain/bound.ts'
import { isJsonObject } from '../domain/json.ts'
import type { FieldErrors } from '../rules/field-errors.ts'
import { elementRules, itemKinds, type KindedElement } from './kinds.ts'
import type { KeyRules } from './rules.ts'

function* breachesOf(element: Record<string, unknown>, keys: KeyRules): Generator<Breach> {
  for (const key in element) {
    const bound = keys[key]?.bound
    if (bound?.isBrokenBy(element[key])) yield [key, bound]
  }
}

/** What the display editor refuses in an element for its size. */
export function boundErrorsOf({ kind, element }: KindedElement): FieldErrors {
  return errorsOfBreaches([...breachesOf(element, elementRules[kind].keys)])
}

/** The values that are out of bounds in what may be a display's elements. */
export function* elementBreaches(elements: unknown): Generator<Breach> {
  if (!isJsonObject(elements)) return
  for (const kind of itemKinds) {
    const list = elements[kind]
    if (!Array.isArray(list)) continue
    for (const [index, element] of list.filter(isJsonObject).entries()) {
      for (const [key, bound] of breachesOf(element, elementRules[kind].keys)) {
        yield [`${kind}[${index}] ${key}`, bound]
      }
    }
  }
}
