import { compareDisplays } from '@velin/sdk/internal'

export interface Ordered {
  id: number
  order: number
}

/** Displays as users get them: by their order, and the older first where that is equal. */
export function inOrder<T extends Ordered>(displays: readonly T[]): T[] {
  return displays.toSorted(compareDisplays)
}

/** A list as it is to stand, walked down (1) or up (-1), with each display pushed only if it must be. */
function pushed(wanted: readonly Ordered[], way: -1 | 1): Ordered[] {
  const placed: Ordered[] = []
  for (const display of way === 1 ? wanted : wanted.toReversed()) {
    const last = placed.at(-1) ?? display
    const candidates = [display, { ...display, order: last.order }]
    const fitting = candidates.find((one) => compareDisplays(one, last) * way >= 0)
    placed.push(fitting ?? { ...display, order: last.order + way })
  }
  return way === 1 ? placed : placed.toReversed()
}

/**
 * The new orders that move a display one place up (-1) or down (1), changing as few as it can:
 * each instance of a pattern that gets one is a line more in the pattern's file.
 */
export function ordersAfterMove(displays: readonly Ordered[], id: number, step: -1 | 1): Ordered[] {
  const sorted = inOrder(displays)
  const from = sorted.findIndex((display) => display.id === id)
  const [moved, passed] = [sorted[from], sorted[from + step]]
  if (!moved || !passed) return []
  const wanted = sorted.with(from, passed).with(from + step, moved)
  const changesIn = (list: Ordered[]): Ordered[] =>
    list
      .filter(({ order }, place) => order !== wanted[place]?.order)
      .map(({ id, order }) => ({ id, order }))

  // Swapping two numbers moves nothing if they are equal, and too far if a neighbour shares one.
  const swapped = sorted
    .with(from, { ...passed, order: moved.order })
    .with(from + step, { ...moved, order: passed.order })
  if (inOrder(swapped).every((display, place) => display === swapped[place])) {
    return changesIn(swapped)
  }
  const [down, up] = [changesIn(pushed(wanted, 1)), changesIn(pushed(wanted, -1))]
  return up.length < down.length && up.every(({ order }) => order > 0) ? up : down
}
