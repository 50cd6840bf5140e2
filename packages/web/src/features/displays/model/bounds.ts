import { type DisplayElement, elementBoundErrors, type FieldErrors } from '@velin/sdk'
import type { Draft } from './draft.ts'

/** An element's values that are out of bounds, but for those that the display was opened with. */
export function elementErrors(element: DisplayElement, opened: Draft): FieldErrors {
  const isNew = ([field]: [string, string]): boolean =>
    opened.items.every((item) => item.element[field] !== element[field])
  return Object.fromEntries(Object.entries(elementBoundErrors(element)).filter(isNew))
}
