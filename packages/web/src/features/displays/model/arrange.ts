import type { DisplayElement } from '@velin/sdk'
import type { Item, KindedElement } from '@velin/sdk/internal'
import { type Box, boxOf, hasEnds, type Point } from '@velin/sdk/internal'
import { canvasSize } from '../../../renderer/geometry.ts'
import { chosenItems, type Draft, type Ids, patchItems } from './draft.ts'
import { unitsOf } from './groups.ts'
import { placedEnds, withCarriedPipes } from './pipes.ts'

/** The side of a box that is dragged on each axis: -1 the left or top, 1 the other, 0 neither. */
export interface Handle {
  x: -1 | 0 | 1
  y: -1 | 0 | 1
}

export type Axis = 'x' | 'y'

/** Where on an axis boxes are lined up: 0 their start, 0.5 their middle, 1 their end. */
export type Anchor = 0 | 0.5 | 1

export const lengthOn = { x: 'width', y: 'height' } as const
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

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by }
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

/** Whether an item reaches into an area. A pipe does so by its route, not by the box around it. */
export function touches(item: Item, area: Box): boolean {
  const { route } = item
  if (!route) return overlaps(boxOf(item), area)
  return route.some((to, index) => overlaps(grown(boxBetween(route[index - 1] ?? to, to), 1), area))
}

/** The keys of the items that an area touches. */
export function idsTouching({ items }: Draft, area: Box): string[] {
  return items.filter((item) => touches(item, area)).map(({ id }) => id)
}

/** The items whose boxes make a selection's frame. Pipes follow their ends, so they count only alone. */
export function framed(items: readonly Item[]): readonly Item[] {
  const boxed = items.filter(({ route }) => !route)
  return boxed.length > 0 ? boxed : items
}

/** A drag of a corner, changed so that the box keeps its shape. */
export function inProportion({ width, height }: Box, handle: Handle, by: Point): Point {
  if (handle.x === 0 || handle.y === 0 || width === 0 || height === 0) return by
  const growth = Math.max((by.x * handle.x) / width, (by.y * handle.y) / height)
  return { x: growth * width * handle.x, y: growth * height * handle.y }
}

/** The properties that put an element into a box. Those that would not change are left out. */
export function placing(item: Item, change: Partial<Box>): DisplayElement {
  if (hasEnds(item)) return placedEnds(item, change)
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
  const bounds = boundsOf(framed(chosenItems(draft, ids)))
  const canvas = canvasSize(draft.fields)
  const shiftOn = (axis: Axis): number => {
    if (by[axis] === 0) return 0
    const start = bounds[axis]
    const last = canvas[lengthOn[axis]] - bounds[lengthOn[axis]]
    const [lowest, highest] = [Math.min(0, start, last), Math.max(0, start, last)]
    return Math.min(Math.max(snap(start + by[axis], grid), lowest), highest) - start
  }
  const shift = { x: shiftOn('x'), y: shiftOn('y') }
  return patchItems(draft, withCarriedPipes(draft.items, ids), (item) => {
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
  const bounds = boundsOf(framed(chosenItems(draft, ids)))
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
  return patchItems(draft, withCarriedPipes(draft.items, ids), (item) =>
    placing(item, { ...stretch(boxOf(item), 'x'), ...stretch(boxOf(item), 'y') }),
  )
}

/** Moves each unit, a group or a lone item, so that it starts at a place on one axis. */
function withStarts(draft: Draft, axis: Axis, starts: [readonly Item[], number][]): Draft {
  const shifts = new Map<string, number>()
  for (const [unit, start] of starts) {
    const shift = snap(start, 1) - boundsOf(framed(unit))[axis]
    const ids = new Set(unit.map(({ id }) => id))
    for (const id of ids.size > 1 ? withCarriedPipes(draft.items, ids) : ids) shifts.set(id, shift)
  }
  return patchItems(draft, new Set(shifts.keys()), (item) =>
    placing(item, { [axis]: boxOf(item)[axis] + (shifts.get(item.id) ?? 0) }),
  )
}

/** The units of a selection with their boxes. Pipes among other things just follow their ends. */
function boxedUnits(draft: Draft, ids: Ids): { unit: Item[]; box: Box }[] {
  const units = unitsOf(chosenItems(draft, ids), draft)
  const boxed = units.filter((unit) => unit.some(({ route }) => !route))
  return (boxed.length > 0 ? boxed : units).map((unit) => ({ unit, box: boundsOf(framed(unit)) }))
}

/** Lines items and groups up with each other, or a single one with the canvas. */
export function alignItems(draft: Draft, ids: Ids, axis: Axis, anchor: Anchor): Draft {
  const length = lengthOn[axis]
  const units = boxedUnits(draft, ids)
  const frame =
    units.length > 1
      ? boundsOf(framed(chosenItems(draft, ids)))
      : { x: 0, y: 0, ...canvasSize(draft.fields) }
  const startOf = (box: Box): number => frame[axis] + (frame[length] - box[length]) * anchor
  return withStarts(
    draft,
    axis,
    units.map(({ unit, box }) => [unit, startOf(box)]),
  )
}

/** Makes the gaps between items and groups equal, within the room that they take. */
export function distributeItems(draft: Draft, ids: Ids, axis: Axis): Draft {
  const length = lengthOn[axis]
  const units = boxedUnits(draft, ids).sort((a, b) => a.box[axis] - b.box[axis])
  if (units.length < 3) return draft
  const bounds = boundsOf(framed(chosenItems(draft, ids)))
  const taken = units.reduce((sum, { box }) => sum + box[length], 0)
  const gap = (bounds[length] - taken) / (units.length - 1)
  const starts: [Item[], number][] = []
  let next = bounds[axis]
  for (const { unit, box } of units) {
    starts.push([unit, next])
    next += box[length] + gap
  }
  return withStarts(draft, axis, starts)
}
