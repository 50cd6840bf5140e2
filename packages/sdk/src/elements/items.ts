import { isJsonObject } from '../domain/json.ts'
import type { DisplayElement } from './element.ts'
import { contentId, idsOf } from './ids.ts'
import { type Item, itemOf } from './item.ts'
import { type DisplayElements, isLaterKind, itemKinds, listOf } from './kinds.ts'
import { inDrawingOrder, isInUsualOrder } from './order.ts'
import { withRoutes } from './route.ts'

/** A display's elements as one list, from the bottom to the top. */
export function itemsOf(elements: DisplayElements): Item[] {
  const listed = itemKinds.flatMap((kind) =>
    listOf(elements, kind).map((element) => ({ kind, element })),
  )
  const ids = idsOf(listed)
  const items = listed.map((one, index) => itemOf(ids[index] ?? '', one))
  return withRoutes(inDrawingOrder(items, elements.drawOrder))
}

function attachedIds(items: readonly Item[]): Set<string | undefined> {
  return new Set(
    items.flatMap(({ kind, element }) =>
      kind === 'pipe' || kind === 'line' ? [element.from?.element, element.to?.element] : [],
    ),
  )
}

/** What a display's elements hold beside their lists and their order. */
export function otherKeysOf(elements: DisplayElements): DisplayElements {
  const others = { ...elements }
  for (const key of [...itemKinds, 'drawOrder']) if (Array.isArray(others[key])) delete others[key]
  return others
}

/**
 * Items as a display's lists, laid over the `source` that they were read from. An id is written
 * only where it is needed, so what was read and not changed is written as it was.
 */
export function elementsOf(items: readonly Item[], source: DisplayElements = {}): DisplayElements {
  const isUsual = isInUsualOrder(items)
  const attached = attachedIds(items)
  function stored({ id, kind, element: sound, aside }: Item): DisplayElement {
    const element = { ...aside, ...sound }
    if (element.elementId === id) return element
    const isImplied =
      isUsual && !attached.has(id) && id.split('-')[0] === contentId({ kind, element })
    if (isImplied) return element
    const { elementId: _other, ...rest } = element
    return { elementId: id, ...rest }
  }

  const elements = { ...source }
  for (const kind of itemKinds) {
    const list = items.filter((item) => item.kind === kind).map(stored)
    const before = source[kind]
    if (list.length === 0 && !Array.isArray(before)) continue
    const isKept = isLaterKind(kind) && Array.isArray(before)
    elements[kind] = isKept ? [...list, ...before.filter((one) => !isJsonObject(one))] : list
  }
  if (!isUsual) elements.drawOrder = items.map(({ id }) => id)
  else if (Array.isArray(source.drawOrder)) delete elements.drawOrder
  return elements
}
