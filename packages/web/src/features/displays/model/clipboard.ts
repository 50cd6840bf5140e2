import type { DisplayElements } from '@velin/sdk'
import {
  assertElements,
  boxOf,
  elementsOf,
  type Item,
  itemsOf,
  patchItem,
} from '@velin/sdk/internal'
import { canvasSize } from '../../../renderer/geometry.ts'
import { boundsOf, placing } from './arrange.ts'
import { addItems, type Draft, type Ids } from './draft.ts'
import { itemsToCopy } from './pipes.ts'

const cascade = 16

/** Items as the JSON of a display's elements, so they paste into any display or into a file. */
export function copyItems(draft: Draft, ids: Ids): string {
  return JSON.stringify(elementsOf(itemsToCopy(draft.items, ids)), null, 2)
}

function elementsIn(text: string): DisplayElements {
  try {
    const elements: unknown = JSON.parse(text)
    assertElements(elements)
    return elements
  } catch {
    // A clipboard holds all sorts of text, and only elements are of use here.
    return {}
  }
}

/** Adds items where they were: moved onto the canvas, and clear of any that they would hide. */
function placeItems(draft: Draft, items: readonly Item[]): { draft: Draft; selection: Ids } {
  const corners = new Set(draft.items.map(boxOf).map(({ x, y }) => `${x} ${y}`))
  const bounds = boundsOf(items)
  const canvas = canvasSize(draft.fields)
  const shift = {
    x: bounds.x < canvas.width ? 0 : -bounds.x,
    y: bounds.y < canvas.height ? 0 : -bounds.y,
  }
  const hides = ({ x, y }: { x: number; y: number }) => corners.has(`${x + shift.x} ${y + shift.y}`)
  const boxes = items.map(boxOf)
  while (boxes.every(hides)) {
    shift.x += cascade
    shift.y += cascade
  }
  const moved = items.map((item) => {
    const { x, y } = boxOf(item)
    return patchItem(item, placing(item, { x: x + shift.x, y: y + shift.y }))
  })
  return addItems(draft, moved)
}

/** Adds the elements in a clipboard's text. Null when it holds none. */
export function pasteItems(draft: Draft, text: string): { draft: Draft; selection: Ids } | null {
  const items = itemsOf(elementsIn(text))
  return items.length > 0 ? placeItems(draft, items) : null
}
