import { byNameKey } from '../domain/names.ts'
import type { DisplayElement } from './element.ts'
import { type DisplayElements, listElements, mapElements } from './kinds.ts'

/** The name of the display that an element leads to. */
export function linkOf({ opens }: DisplayElement): string | undefined {
  return (typeof opens === 'string' && opens.trim()) || undefined
}

/** The names of the displays that a display leads to, each once. */
export function linksOfDisplay(elements: DisplayElements): string[] {
  const names = listElements(elements).flatMap(({ element }) => linkOf(element) ?? [])
  return [...byNameKey(names, (name) => name).values()]
}

/** A display's elements with each link replaced. If none changes, they are the same object. */
export function withLinks(
  elements: DisplayElements,
  replace: (name: string) => string,
): DisplayElements {
  return mapElements(elements, ({ element }) => {
    const name = linkOf(element)
    const opens = name && replace(name)
    return opens === name ? element : { ...element, opens }
  })
}
