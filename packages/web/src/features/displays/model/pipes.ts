import type { DisplayElement } from '@velin/sdk'
import {
  type Box,
  boxOf,
  type End,
  type EndedItem,
  endNames,
  freedEnd,
  hasEnds,
  type Item,
  type Point,
  patchItem,
  pointOf,
  turnedSides,
  withEndsFreed,
} from '@velin/sdk/internal'
import { isOneWay, withFlowsFollowing } from './pipes-flow.ts'

type Ids = ReadonlySet<string>

/** The patch that takes a pipe's free ends, tees and via points elsewhere. Attached ends stay. */
function mappedEnds(item: EndedItem, map: (point: Point) => Point): DisplayElement {
  function mapped<One extends End>(one: One): One {
    const point = pointOf(one)
    const next = point && map(point)
    return !next || (next.x === one.x && next.y === one.y) ? one : { ...one, ...next }
  }
  const patch: DisplayElement = {}
  for (const name of endNames) {
    // One that was only given a box has its ends in that box's corners.
    const end = item.element[name] ?? { ...pointOf(freedEnd(item, name)) }
    if (mapped(end) !== end) patch[name] = mapped(end)
  }
  const via = item.kind === 'pipe' ? item.element.via : undefined
  if (via?.some((point) => mapped(point) !== point)) patch.via = via.map(mapped)
  return patch
}

/** The patch that puts a pipe or a line into another box, as far as it is not attached. */
export function placedEnds(item: EndedItem, change: Partial<Box>): DisplayElement {
  const box = boxOf(item)
  const next = { ...box, ...change }
  function on(point: Point, axis: 'x' | 'y', length: 'width' | 'height'): number {
    const offset = point[axis] - box[axis]
    const isStretched = box[length] > 0 && next[length] !== box[length]
    return next[axis] + (isStretched ? Math.round((offset * next[length]) / box[length]) : offset)
  }
  return mappedEnds(item, (point) => ({ x: on(point, 'x', 'width'), y: on(point, 'y', 'height') }))
}

// A drag asks at each step, with the draft and the selection of its press.
const carried = new WeakMap<Ids, { items: readonly Item[]; ids: Ids }>()

/** The ids, with those of the pipes that run between them, whose bends have to move along. */
export function withCarriedPipes(items: readonly Item[], ids: Ids): Ids {
  const known = carried.get(ids)
  if (known?.items === items) return known.ids
  const all = new Set(ids)
  const isOn = (end: End | undefined): boolean => end?.element !== undefined && all.has(end.element)
  const pipes = items.filter(hasEnds)
  for (let size = 0; size < all.size; ) {
    size = all.size
    for (const { id, element } of pipes) if (isOn(element.from) && isOn(element.to)) all.add(id)
  }
  carried.set(ids, { items, ids: all })
  return all
}

/** The chosen items as they are copied: with neither an end on what stays behind, nor its flow. */
export function itemsToCopy(items: readonly Item[], ids: Ids): Item[] {
  const chosen = items.filter(({ id }) => ids.has(id))
  const freed = withEndsFreed(chosen, (id) => !ids.has(id))
  return withFlowsFollowing(items, freed)
}

/** Keeps an end on its nozzle, or at its place on a side, when its symbol is turned or flipped. */
function turnedEnd(end: End, before: Item, after: Item): End {
  if (!end.side) return end
  const [was, now] = [turnedSides(before), turnedSides(after)]
  const index = was.indexOf(end.side)
  const side = now[index] ?? end.side
  if (end.at === undefined) return side === end.side ? end : { ...end, side }
  // `at` counts from the left or the top, so it goes by which neighbouring side that is.
  const startsAt = (order: typeof was): boolean => {
    const neighbour = order[(index + 1) % 4]
    return neighbour === 'left' || neighbour === 'top'
  }
  return { ...end, side, at: startsAt(was) === startsAt(now) ? end.at : +(1 - end.at).toFixed(4) }
}

/** Edited items, in the order of those `before`, with the pipes of each turned symbol turned too. */
export function withEndsTurned(before: readonly Item[], items: readonly Item[]): readonly Item[] {
  const turned = new Map<string | undefined, [Item, Item]>()
  items.forEach((item, index) => {
    const old = before[index]
    if (item === old || item.kind !== 'symbol' || old?.kind !== 'symbol') return
    const isSame = (key: 'rotation' | 'flipped') => old.element[key] === item.element[key]
    if (!isSame('rotation') || !isSame('flipped')) turned.set(item.id, [old, item])
  })
  if (turned.size === 0) return items
  return items.map((item) => {
    if (!hasEnds(item)) return item
    const ends = endNames.flatMap((name) => {
      const end = item.element[name]
      const pair = turned.get(end?.element)
      if (!end || !pair) return []
      // The nearest nozzle could be the other one by then, and lead the pipe into a pump's outlet.
      const side = end.side ?? (isOneWay(pair[0]) ? freedEnd(item, name).side : undefined)
      return [[name, turnedEnd(side === end.side ? end : { ...end, side }, ...pair)]]
    })
    return patchItem(item, Object.fromEntries(ends))
  })
}
