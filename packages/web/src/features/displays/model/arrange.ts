import type { DisplayElement } from '@velin/sdk'
import type { Item, KindedElement } from '@velin/sdk/internal'
import { type Box, boxOf, type Point } from '@velin/sdk/internal'
import { canvasSize } from '../../../renderer/geometry.ts'
import { chosenItems, type Draft, type Ids, patchItems } from './draft.ts'

/** The side of a box that is dragged on each axis: -1 the left or top, 1 the other, 0 neither. */
export interface Handle {
  x: -1 | 0 | 1
  y: -1 | 0 | 1
}

export type Axis = 'x' | 'y'

/** Where on an axis boxes are lined up: 0 their start, 0.5 their middle, 1 their end. */
export type Anchor = 0 | 0.5 | 1

const lengthOn = { x: 'width', y: 'height' } as const
const smallestSide = 4

/** The nearest line of a grid. A grid of 1 gives whole pixels. */
export function snap(value: number, grid: number): number {
  // Adding 0 turns -0 into 0.
  return Math.round(value / grid) * grid + 0
}

/** The smallest box around the items, of which there has to be one at least. */
export function boundsOf(items: readonly KindedElement[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const { x, y, width, height } of items.map(boxOf)) {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x + width)
    bottom = Math.max(bottom, y + height)
  }
  return { x: left, y: top, width: right - left, height: bottom - top }
}

export function boxBetween(a: Point, b: Point): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)]
  return { x, y, width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) }
}

/** The keys of the items that an area touches. */
export function idsTouching({ items }: Draft, area: Box): string[] {
  const overlaps = (box: Box, axis: Axis): boolean =>
    box[axis] < area[axis] + area[lengthOn[axis]] && area[axis] < box[axis] + box[lengthOn[axis]]
  return items
    .filter((item) => overlaps(boxOf(item), 'x') && overlaps(boxOf(item), 'y'))
    .map(({ id }) => id)
}

/** The properties that put an element into a box. Those that would not change are left out. */
function placing(item: Item, change: Partial<Box>): DisplayElement {
  const box = boxOf(item)
  const { x, y, width, height } = { ...box, ...change }
  return {
    ...(x !== box.x && { positionX: x }),
    ...(y !== box.y && { positionY: y }),
    ...(width !== box.width && { width }),
    ...(height !== box.height && { height }),
  }
}

/**
 * Moves items together. Their common corner snaps to the grid, so they keep their spacing, and
 * they stop at the canvas's edge, beyond which nobody would see them.
 */
export function moveItems(draft: Draft, ids: Ids, by: Point, grid: number): Draft {
  const bounds = boundsOf(chosenItems(draft, ids))
  const canvas = canvasSize(draft.fields)
  const shiftOn = (axis: Axis): number => {
    if (by[axis] === 0) return 0
    const start = bounds[axis]
    const last = canvas[lengthOn[axis]] - bounds[lengthOn[axis]]
    const [lowest, highest] = [Math.min(0, start, last), Math.max(0, start, last)]
    return Math.min(Math.max(snap(start + by[axis], grid), lowest), highest) - start
  }
  const shift = { x: shiftOn('x'), y: shiftOn('y') }
  return patchItems(draft, ids, (item) => {
    const { x, y } = boxOf(item)
    return placing(item, { x: x + shift.x, y: y + shift.y })
  })
}

/** Drags a side or a corner of the box around the items, which stretch with it. */
export function resizeItems(
  draft: Draft,
  ids: Ids,
  { handle, by, grid }: { handle: Handle; by: Point; grid: number },
): Draft {
  const bounds = boundsOf(chosenItems(draft, ids))
  function stretch(box: Box, axis: Axis): Partial<Box> {
    if (handle[axis] === 0 || by[axis] === 0) return {}
    const length = lengthOn[axis]
    let [start, end] = [bounds[axis], bounds[axis] + bounds[length]]
    if (handle[axis] < 0) start = Math.min(snap(start + by[axis], grid), end - smallestSide)
    else end = Math.max(snap(end + by[axis], grid), start + smallestSide)
    if (bounds[length] === 0) return { [axis]: start, [length]: end - start }
    const factor = (end - start) / bounds[length]
    return {
      [axis]: snap(start + (box[axis] - bounds[axis]) * factor, 1),
      [length]: Math.max(snap(box[length] * factor, 1), 1),
    }
  }
  return patchItems(draft, ids, (item) =>
    placing(item, { ...stretch(boxOf(item), 'x'), ...stretch(boxOf(item), 'y') }),
  )
}

/** Lines items up with each other, or a single one with the canvas. */
export function alignItems(draft: Draft, ids: Ids, axis: Axis, anchor: Anchor): Draft {
  const chosen = chosenItems(draft, ids)
  const frame = chosen.length > 1 ? boundsOf(chosen) : { x: 0, y: 0, ...canvasSize(draft.fields) }
  return patchItems(draft, ids, (item) => {
    const spare = frame[lengthOn[axis]] - boxOf(item)[lengthOn[axis]]
    return placing(item, { [axis]: snap(frame[axis] + spare * anchor, 1) })
  })
}

/** Makes the gaps between items equal, within the room that they take. */
export function distributeItems(draft: Draft, ids: Ids, axis: Axis): Draft {
  const length = lengthOn[axis]
  const chosen = chosenItems(draft, ids).sort((a, b) => boxOf(a)[axis] - boxOf(b)[axis])
  if (chosen.length < 3) return draft
  const bounds = boundsOf(chosen)
  const taken = chosen.reduce((sum, item) => sum + boxOf(item)[length], 0)
  const gap = (bounds[length] - taken) / (chosen.length - 1)
  const starts = new Map<string, number>()
  let next = bounds[axis]
  for (const item of chosen) {
    starts.set(item.id, snap(next, 1))
    next += boxOf(item)[length] + gap
  }
  return patchItems(draft, ids, (item) => placing(item, { [axis]: starts.get(item.id) }))
}
