import { errorOf } from '../domain/errors.ts'
import type { DisplayElements } from '../elements/kinds.ts'
import { laterUseIn } from '../elements/later.ts'
import { aboutDisplayWarnings } from '../sentences/catalogues/display-warnings.ts'

/** Refuses elements that an older server would store, and then neither draw nor filter. */
export function refuseLaterElements(
  name: string,
  elements: DisplayElements,
  stored: DisplayElements = {},
): void {
  const key = laterUseIn(elements)
  // A display that has such things there already can still be moved, renamed and mended.
  if (key && !laterUseIn(stored))
    throw errorOf('unsupported', aboutDisplayWarnings.notKept({ name, key }))
}
