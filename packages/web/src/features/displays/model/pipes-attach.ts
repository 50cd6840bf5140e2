import {
  boxOf,
  distance,
  type End,
  endNames,
  hasEnds,
  type Item,
  nearestSpot,
  type Point,
  pointOnSide,
  portsOf,
  type Side,
  sides,
  symbolFactsOf,
} from '@velin/sdk/internal'
import { grown, overlaps, snap, touches } from './arrange.ts'

/** How an end is being placed. */
export interface Aim {
  point: Point
  grid: number
  /** How near to something it has to be, in the canvas's pixels. */
  reach: number
  /** The pipe or line that it belongs to, if that is there already. */
  owner?: Pick<Item, 'id' | 'kind'>
  /** The other end, and the point that this one would run straight to. */
  far?: { end: End | undefined; point: Point }
}

/** The ids of a pipe and of all that end on it, however indirectly. It must end on none of them. */
function branchesOf(items: readonly Item[], id: string | undefined): Set<string | undefined> {
  const branches = new Set<string | undefined>(id === undefined ? [] : [id])
  const pipes = items.filter(hasEnds)
  for (let size = 0; size < branches.size; ) {
    size = branches.size
    for (const pipe of pipes) {
      if (endNames.some((name) => branches.has(pipe.element[name]?.element))) branches.add(pipe.id)
    }
  }
  return branches
}

/** The point on the grid, or level with the other end where it is nearly so. */
function snapped({ point, grid, reach, far }: Aim): Point {
  const on = (axis: 'x' | 'y'): number =>
    far && grid > 1 && Math.abs(far.point[axis] - point[axis]) <= reach / 2
      ? far.point[axis]
      : snap(point[axis], grid)
  return { x: on('x'), y: on('y') }
}

function onPort(item: Item, { point, reach, far }: Aim): End | undefined {
  const box = boxOf(item)
  // On a small symbol the ports must leave a middle, which stands for "any side".
  const near = Math.min(reach, Math.max(box.width, box.height) / 3)
  const isFree = (side: Side): boolean => far?.end?.element !== item.id || far.end.side !== side
  const side = portsOf(item).find(
    (one) => isFree(one) && distance(pointOnSide(box, one), point) <= near,
  )
  return side && { element: item.id, side }
}

/** Anywhere along an edge. A machine takes a pipe only at its nozzles. */
function onEdge(item: Item, aim: Aim): End | undefined {
  if (item.kind === 'symbol' && symbolFactsOf(item)?.reads !== 'level') return undefined
  const box = boxOf(item)
  const { x, y } = snapped(aim)
  const ends = sides.map((side) => {
    const isUpright = side === 'left' || side === 'right'
    const share = isUpright ? (y - box.y) / box.height : (x - box.x) / box.width
    return { element: item.id, side, at: +Math.min(Math.max(share || 0, 0), 1).toFixed(4) }
  })
  return ends.find(({ side, at }) => distance(pointOnSide(box, side, at), aim.point) <= aim.reach)
}

/** What an end becomes when it is let go at a point: on a port, an element or a pipe, or free. */
export function endAt(items: readonly Item[], aim: Aim): End {
  const { point, reach, owner, far } = aim
  const spot = { ...point, width: 0, height: 0 }
  const near = items.filter((item) => touches(item, grown(spot, reach))).reverse()
  const boxes = near.filter((item) => !hasEnds(item))
  const others = boxes.filter(({ id }) => id !== far?.end?.element)

  function onBody(item: Item): End | undefined {
    if (item.kind === 'rectangle' || !overlaps(boxOf(item), spot)) return undefined
    return onEdge(item, aim) ?? { element: item.id }
  }
  function onRoute({ id, kind, route }: Item): End | undefined {
    if (!route || kind !== (owner?.kind ?? kind) || id === far?.end?.element) return undefined
    if (distance(nearestSpot(route, point).point, point) > reach) return undefined
    if (branchesOf(items, owner?.id).has(id)) return undefined
    const tee = nearestSpot(route, snapped(aim)).point
    // One that is level with the other end has no place of its own, and so stays level with it.
    const isLevel = far?.end?.element !== undefined && isOpposite(route, far.point, tee)
    return isLevel ? { element: id } : { element: id, ...tee }
  }
  const firstOf = (list: readonly Item[], find: (item: Item) => End | undefined) =>
    list.map(find).find(Boolean)
  return (
    firstOf(boxes, (item) => onPort(item, aim)) ??
    firstOf(others, onBody) ??
    firstOf(near, onRoute) ??
    firstOf(others, (item) => onEdge(item, aim)) ??
    snapped(aim)
  )
}

function isOpposite(route: readonly Point[], far: Point, tee: Point): boolean {
  return (far.x === tee.x || far.y === tee.y) && distance(nearestSpot(route, far).point, tee) < 1
}
