import type { DisplayElement } from '@velin/sdk'
import {
  boxOf,
  clearance,
  cornersOf,
  distance,
  type End,
  type EndedItem,
  type EndName,
  endNames,
  freedEnd,
  hasEnds,
  type Item,
  isJoint,
  type Point,
  pointOf,
} from '@velin/sdk/internal'
import { boundsOf, snap } from './arrange.ts'
import {
  addItems,
  type Change,
  chosenItems,
  type Draft,
  type Ids,
  patchItems,
  withItems,
} from './draft.ts'
import { runsBackwards, withFlowsFollowing } from './pipes-flow.ts'
import { settleItems } from './stacking.ts'

/** An end as it is stored, or the point at which one that goes by the element's box lies. */
export function endOf(item: EndedItem, name: EndName): End {
  return item.element[name] ?? { ...pointOf(freedEnd(item, name)) }
}

function patchEnded(draft: Draft, ids: Ids, patchOf: (item: EndedItem) => DisplayElement): Draft {
  return patchItems(draft, ids, (item) => (hasEnds(item) ? patchOf(item) : {}))
}

export function withEnd(draft: Draft, id: string, name: EndName, end: End): Draft {
  return patchEnded(draft, new Set([id]), () => ({ [name]: end }))
}

/** Swaps the ends, and with them the way of the flow and of the arrow. */
export function reverse(draft: Draft, ids: Ids): Draft {
  return patchEnded(draft, ids, (item) => ({
    from: endOf(item, 'to'),
    to: endOf(item, 'from'),
    ...(item.kind === 'pipe' && { via: item.element.via?.toReversed() }),
  }))
}

/** Forgets the points, sides and places that were chosen for routes. What they join stays. */
export function resetRoutes(draft: Draft, ids: Ids): Draft {
  const plain = (end: End | undefined): End | undefined => {
    if (!end) return end
    const { side: _side, at: _at, x, y, ...rest } = end
    const kept = end.element === undefined ? { ...rest, x, y } : rest
    return Object.keys(kept).length === Object.keys(end).length ? end : kept
  }
  return patchEnded(draft, ids, ({ element: { from, to } }) => ({
    from: plain(from),
    to: plain(to),
    via: undefined,
  }))
}

/** An edited draft in which the pipes take their flow from what they are attached to now. */
export function withFlows(before: Draft, draft: Draft): Draft {
  return withItems(draft, withFlowsFollowing(before.items, draft.items))
}

/** Completes pipes that were just drawn: under the symbols, the right way round, and flowing. */
export function finishDrawn(before: Draft, draft: Draft, ids: Ids): Change {
  const backwards = chosenItems(draft, ids).filter(
    (item) => item.kind === 'pipe' && runsBackwards(item, draft.items),
  )
  const turned = reverse(draft, new Set(backwards.map(({ id }) => id)))
  return { draft: withFlows(before, settleItems(turned, ids)), selection: ids }
}

/** What of a selection gets joined: its elements, or one element and the pipe that it branches off. */
export function connectable(chosen: readonly Item[]): readonly Item[] {
  const boxes = chosen.filter((item) => !hasEnds(item))
  const [only] = boxes
  const isBranch = (item: Item): boolean =>
    item.kind === 'pipe' && endNames.every((name) => item.element[name]?.element !== only?.id)
  if (boxes.length === 1) return chosen.length === 2 && chosen.some(isBranch) ? chosen : []
  return boxes
}

/** Joins the chosen elements by pipes, one after another from the left, or from the top. */
export function connect(draft: Draft, ids: Ids): Change {
  const chosen = connectable(chosenItems(draft, ids))
  if (chosen.length < 2) return { draft }
  const { width, height } = boundsOf(chosen)
  const middleOf = (item: Item): number => {
    const box = boxOf(item)
    return width >= height ? box.x + box.width / 2 : box.y + box.height / 2
  }
  const row = chosen.toSorted((a, b) => middleOf(a) - middleOf(b)).map(({ id }) => id)
  const joined = new Set(
    draft.items.flatMap(({ kind, element }) =>
      kind === 'pipe' ? [[element.from?.element, element.to?.element].sort().join('\n')] : [],
    ),
  )
  const pipes = row
    .slice(1)
    .map((to, index) => [row[index], to])
    .filter((pair) => !joined.has(pair.toSorted().join('\n')))
    .map(([from, to]) => ({ from: { element: from }, to: { element: to } }))
  if (pipes.length === 0) return { draft }
  const added = addItems(
    draft,
    pipes.map((element) => ({ kind: 'pipe', element })),
  )
  return finishDrawn(draft, added.draft, added.selection)
}

/** An end that stays where it is now, however the route between the two changes. */
function pinnedEnd(item: EndedItem, name: EndName): End {
  const end = endOf(item, name)
  const { x, y, side } = freedEnd(item, name)
  if (end.element === undefined) return end
  const isTee = isJoint(item.route?.at(name === 'from' ? 0 : -1))
  return isTee ? { x, y, ...end } : { ...end, side }
}

/** The point a little way from an end, so that a pipe still leaves it straight. */
function stubOf(end: Point, next: Point): Point {
  const length = Math.min(clearance, Math.floor(distance(end, next) / 3))
  return {
    x: end.x + Math.sign(next.x - end.x) * length,
    y: end.y + Math.sign(next.y - end.y) * length,
  }
}

/** Drags one straight piece of a pipe sideways. It snaps into line with the pieces beside it. */
export function dragSegment(
  draft: Draft,
  pipe: Item<'pipe'>,
  { index, point, grid }: { index: number; point: Point; grid: number },
): Draft {
  const { route = [] } = pipe
  const [a, b] = [route[index], route[index + 1]]
  if (!a || !b) return draft
  const axis = a.x === b.x ? 'x' : 'y'
  const levels = [route[index - 1], route[index + 2], a].flatMap((one) => (one ? one[axis] : []))
  const level = levels.find((one) => Math.abs(one - point[axis]) < grid) ?? snap(point[axis], grid)
  if (level === a[axis]) return draft
  const head = index === 0 ? [a, stubOf(a, b)] : []
  const tail = index === route.length - 2 ? [stubOf(b, a), b] : []
  const moved = [head[1] ?? a, tail[0] ?? b].map((one) => ({ ...one, [axis]: level }))
  const path = [...route.slice(0, index), ...head, ...moved, ...tail, ...route.slice(index + 2)]
  const via = cornersOf(path).slice(1, -1)
  return patchEnded(draft, new Set([pipe.id]), () => ({
    from: pinnedEnd(pipe, 'from'),
    to: pinnedEnd(pipe, 'to'),
    via: via.length > 0 ? via : undefined,
  }))
}
