import type { FieldErrors } from '@velin/sdk'
import { boundErrorsOf, type KindedElement } from '@velin/sdk/internal'
import type { Draft } from './draft.ts'

/** An element's values that are out of bounds, but for those that the display was opened with. */
export function elementErrors(item: KindedElement, opened: Draft): FieldErrors {
  const isNew = ([field]: [string, string]): boolean =>
    opened.items.every(({ element }) => element[field] !== item.element[field])
  return Object.fromEntries(Object.entries(boundErrorsOf(item)).filter(isNew))
}
