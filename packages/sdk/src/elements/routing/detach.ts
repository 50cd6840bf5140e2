import { isJsonObject } from '../../domain/json.ts'
import { type End, type EndName, endNames } from '../ends.ts'
import { type Item, patchItem } from '../item.ts'
import { itemsOf } from '../items.ts'
import { countElements, type DisplayElements, listElements, listOf, mapElements } from '../kinds.ts'
import { type EndedItem, hasEnds } from './ended-item.ts'
import { headingOf } from './paths.ts'

/** An end that is attached to nothing, at the place where it is now and leading the same way. */
export function freedEnd({ kind, route = [] }: EndedItem, name: EndName): End {
  const [point = { x: 0, y: 0 }, next] = name === 'from' ? route : route.toReversed()
  const { x, y } = point
  return kind === 'pipe' && next ? { x, y, side: headingOf(point, next) } : { x, y }
}

/** Items whose ends on elements that are gone stay where they are, attached to nothing. */
export function withEndsFreed(items: readonly Item[], isGone: (id: string) => boolean): Item[] {
  return items.map((item) => {
    if (!hasEnds(item)) return item
    const lost = endNames.filter((name) => {
      const id = item.element[name]?.element
      return id !== undefined && isGone(id)
    })
    return patchItem(item, Object.fromEntries(lost.map((name) => [name, freedEnd(item, name)])))
  })
}

/**
 * What is `shown` of a `whole` display, with each end on an element that was left out freed, so
 * that it neither jumps nor names that element. The ends have to be the same objects in both.
 */
export function detachedFrom(whole: DisplayElements, shown: DisplayElements): DisplayElements {
  const hasAny = listOf(shown, 'pipe').length + listOf(shown, 'line').length > 0
  if (!hasAny || countElements(whole) === countElements(shown)) return shown
  const kept = new Set(listElements(shown).map(({ element }) => element.elementId))
  const freed = new Map<unknown, End>()
  for (const item of itemsOf(whole).filter(hasEnds)) {
    for (const name of endNames) {
      const end = item.element[name]
      if (end?.element !== undefined && !kept.has(end.element)) freed.set(end, freedEnd(item, name))
    }
  }
  return mapElements(shown, ({ element }) => {
    const lost = endNames.filter((name) => freed.has(element[name]))
    const ends = Object.fromEntries(lost.map((name) => [name, freed.get(element[name])]))
    return lost.length > 0 ? { ...element, ...ends } : element
  })
}

/** An end that names an element which the display does not have. */
export interface LostEnd {
  path: [kind: string, index: number, end: EndName, key: 'element']
  id: string
}

/** The ends that name no element of the display, or only their own. */
export function lostEnds(elements: DisplayElements): LostEnd[] {
  let ids: Set<unknown> | undefined
  return (['line', 'pipe'] as const).flatMap((kind) => {
    const list = elements[kind]
    return (Array.isArray(list) ? list : []).flatMap((element: unknown, index) =>
      endNames.flatMap((name): LostEnd[] => {
        if (!isJsonObject(element)) return []
        const end = element[name]
        const id = isJsonObject(end) ? end.element : undefined
        if (typeof id !== 'string') return []
        ids ??= new Set(listElements(elements).map((one) => one.element.elementId))
        const isThere = ids.has(id) && id !== element.elementId
        return isThere ? [] : [{ path: [kind, index, name, 'element'], id }]
      }),
    )
  })
}
