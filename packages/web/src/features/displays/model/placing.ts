import {
  type Box,
  boxOf,
  type Item,
  type KindedElement,
  type Point,
  type Size,
} from '@velin/sdk/internal'
import { canvasSize } from '../../../renderer/geometry.ts'
import { grown, overlaps, snap } from './arrange.ts'
import { addItems, type Change, type Draft } from './draft.ts'
import { encloses, settleItems } from './stacking.ts'

/** Between a new element and its neighbours: room for a caption, or for a piece of pipe. */
const clearance = 24
/** How far from the wanted place a free one is looked for, in steps of `searchStep`. */
const searchRings = 12
const searchStep = 32

export function sizeOf(one: KindedElement): Size {
  const { width, height } = boxOf(one)
  return { width, height }
}

/** A box moved as little as it takes to lie on the canvas. */
export function onCanvas(box: Box, draft: Draft): Box {
  const { width, height } = canvasSize(draft.fields)
  const x = Math.max(Math.min(box.x, width - box.width), 0)
  return { ...box, x, y: Math.max(Math.min(box.y, height - box.height), 0) }
}

export function boxAround(centre: Point, size: Size): Box {
  return { x: centre.x - size.width / 2, y: centre.y - size.height / 2, ...size }
}

/** What an item covers: its box, or each piece of its route. */
function roomOf(item: Item): Box[] {
  const { route } = item
  if (!route) return [boxOf(item)]
  return route.slice(1).map((_, index) => boxOf({ ...item, route: route.slice(index, index + 2) }))
}

/** The place nearest to a box where it covers nothing. It may lie on a panel. */
export function freePlace(draft: Draft, wanted: Box, grid: number): Box {
  const searched = grown(wanted, searchRings * searchStep + clearance)
  const taken = draft.items.flatMap(roomOf).filter((box) => overlaps(box, searched))
  const steps = Array.from({ length: 2 * searchRings + 1 }, (_, index) => searchRings - index)
  // A plant is mostly drawn from left to right, so a place in the same row is preferred.
  const offsets = steps
    .flatMap((x) => steps.map((y) => ({ x: x * searchStep, y: y * searchStep })))
    .sort((a, b) => Math.hypot(a.x, 2 * a.y) - Math.hypot(b.x, 2 * b.y))
  const placeAt = ({ x, y }: Point): Box =>
    onCanvas({ ...wanted, x: wanted.x + snap(x, grid), y: wanted.y + snap(y, grid) }, draft)
  const free = offsets.find((offset) => {
    const room = grown(placeAt(offset), clearance)
    return taken.every((box) => !overlaps(box, room) || encloses(box, room))
  })
  return placeAt(free ?? { x: 0, y: 0 })
}

/** Adds an element in a box, at the height where its kind belongs, and selects it. */
export function addInBox(draft: Draft, { kind, element }: KindedElement, box: Box): Change {
  const place = { positionX: box.x, positionY: box.y, width: box.width, height: box.height }
  const added = addItems(draft, [{ kind, element: { ...place, ...element, ...place } }])
  return { draft: settleItems(added.draft, added.selection), selection: added.selection }
}
