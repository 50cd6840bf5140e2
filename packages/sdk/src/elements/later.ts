import { type DisplayElements, isLaterKind, listElements } from './kinds.ts'

const laterKeys = ['opens', 'visibleWhen', 'colorWhen']

/** The first list or key of a display that a server without `displays.map` neither draws nor filters. */
export function laterUseIn(elements: DisplayElements): string | undefined {
  return listElements(elements)
    .map(({ kind, element }) => (isLaterKind(kind) ? kind : laterKeys.find((key) => element[key])))
    .find(Boolean)
}
