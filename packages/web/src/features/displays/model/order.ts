import { compareDisplays } from '@velin/sdk/internal'

export interface Ordered {
  id: number
  order: number
}

/** Displays as users get them: by their order, and the older first where that is equal. */
export function inOrder<T extends Ordered>(displays: readonly T[]): T[] {
  return displays.toSorted(compareDisplays)
}

/** The new orders that move a display one place up (-1) or down (1), changing as few as it can. */
export function ordersAfterMove(displays: readonly Ordered[], id: number, step: -1 | 1): Ordered[] {
  const sorted = inOrder(displays)
  const from = sorted.findIndex((display) => display.id === id)
  const [moved, passed] = [sorted[from], sorted[from + step]]
  if (!moved || !passed) return []
  const swapped = sorted.with(from, passed).with(from + step, moved)
  // Swapping two numbers moves nothing if they are equal, and too far if a neighbour shares one.
  const hasTies = new Set(sorted.map(({ order }) => order)).size < sorted.length
  return swapped.flatMap((display, place) => {
    const order = hasTies ? place + 1 : (sorted[place]?.order ?? display.order)
    return order === display.order ? [] : [{ id: display.id, order }]
  })
}
