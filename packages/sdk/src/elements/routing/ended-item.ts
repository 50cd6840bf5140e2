import type { Item } from '../item.ts'

/** An item that leads from one place to another. */
export type EndedItem = Item<'pipe' | 'line'>

export function hasEnds(item: Item): item is EndedItem {
  return item.kind === 'pipe' || item.kind === 'line'
}
