import type { Side } from '../ends.ts'
import type { Box, Point } from '../geometry.ts'
import { cornersOf, distance, headingOf, opposite } from './paths.ts'

/** A place at which a route may start or end. */
export interface Terminal extends Point {
  /** The way in which the route leads away from it. Without one, any. */
  side?: Side
  /** What it stands on, and what the route keeps out of. */
  box?: Box
  /** A way in which the route must not lead away from it. */
  barred?: Side
}

type Axis = 'x' | 'y'
type Pair = readonly [Terminal, Terminal]

/** How far a pipe runs straight out of a side, and how far it stays from a box that it goes round. */
export const clearance = 16

/** Ends that are out of line by no more than this are joined straight. */
const slightest = 4

/** What each flaw of a route counts for, in pixels of length. */
const costs = { bend: 48, shortStart: 6, grazing: 72, piercing: 1e4, wrongWay: 1e7 }

const other = { x: 'y', y: 'x' } as const
const lengthOn = { x: 'width', y: 'height' } as const

const axisOf = (side: Side): Axis => (side === 'left' || side === 'right' ? 'x' : 'y')
const span = ([a, b]: Pair): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)

function cuts(a: Point, b: Point, box: Box, margin: number): boolean {
  return (
    Math.max(a.x, b.x) > box.x - margin &&
    Math.min(a.x, b.x) < box.x + box.width + margin &&
    Math.max(a.y, b.y) > box.y - margin &&
    Math.min(a.y, b.y) < box.y + box.height + margin
  )
}

/** The cost of a path as seen from the terminal at its start. */
function costAt({ side, box, barred }: Terminal, path: readonly Point[]): number {
  const [first, second] = path
  const last = path.at(-1)
  if (!first || !second || !last) return 0
  const length = distance(first, second)
  const heading = headingOf(first, second)
  if (length > 0 && (side ? heading !== side : heading === barred)) return costs.wrongWay
  let cost = side && path.length > 2 ? Math.max(clearance - length, 0) * costs.shortStart : 0
  // A pump that stands in its well cannot be reached from outside of it.
  if (!box || cuts(last, last, box, 0)) return cost
  for (let index = 2; index < path.length; index++) {
    const [a = first, b = first] = [path[index - 1], path[index]]
    if (cuts(a, b, box, 0)) cost += costs.piercing
    else if (cuts(a, b, box, clearance / 2)) cost += costs.grazing
  }
  return cost
}

function costOf([a, b]: Pair, path: readonly Point[]): number {
  const length = path.reduce((sum, point, at) => sum + distance(path[at - 1] ?? point, point), 0)
  return length + (path.length - 2) * costs.bend + costAt(a, path) + costAt(b, path.toReversed())
}

/**
 * Where on an axis a route may turn. Of equal routes the first wins: one step is made in the
 * middle, and a way round is taken close to the box.
 */
function lanesOn(axis: Axis, pair: Pair, bends: number): number[] {
  const starts = pair.map((end) => (end.box ?? end)[axis])
  const ends = pair.map((end) => (end.box ? end.box[axis] + end.box[lengthOn[axis]] : end[axis]))
  const middle = Math.round((Math.max(...starts) + Math.min(...ends)) / 2)
  const around = [...starts.map((at) => at - clearance), ...ends.map((at) => at + clearance)]
  return [...new Set(bends > 2 ? [...around, middle] : [middle, ...around])]
}

/** Every path from a point to `end` with so many bends, that sets out along an axis. */
function pathsOf(
  from: Point,
  end: Point,
  axis: Axis,
  bends: number,
  lanes: Record<Axis, number[]>,
): Point[][] {
  const to = (at: number): Point => (axis === 'x' ? { x: at, y: from.y } : { x: from.x, y: at })
  if (bends === 1) return [[from, to(end[axis]), end]]
  return lanes[axis].flatMap((at) =>
    pathsOf(to(at), end, other[axis], bends - 1, lanes).map((rest) => [from, ...rest]),
  )
}

/** The straight path, for which the end on the longer side gives way a little. */
function straightPaths([a, b]: Pair): Point[][] {
  const across = other[axisOf(headingOf(a, b))]
  const slack = a.side || b.side ? slightest : 0
  if (Math.abs(a[across] - b[across]) > slack) return []
  const room = ({ box, side }: Terminal): number => box?.[lengthOn[across]] ?? (side ? 0 : -1)
  const level = (room(a) > room(b) ? b : a)[across]
  return [[a, b].map(({ x, y }) => ({ x, y, [across]: level }))]
}

function candidates(pair: Pair, bends: number): Point[][] {
  if (bends === 0) return straightPaths(pair)
  const [a, b] = pair
  const endsWell = (axis: Axis): boolean =>
    !b.side || axisOf(b.side) === (bends % 2 === 0 ? axis : other[axis])
  const axes = (a.side ? [axisOf(a.side)] : (['x', 'y'] as const)).filter(endsWell)
  if (axes.length === 0) return []
  const lanes =
    bends > 1 ? { x: lanesOn('x', pair, bends), y: lanesOn('y', pair, bends) } : { x: [], y: [] }
  return axes.flatMap((axis) => pathsOf(a, b, axis, bends, lanes))
}

/** Boxes that overlap have no good route, so it is not searched for at length. */
function isHeaped([{ box: a }, { box: b }]: Pair): boolean {
  return (
    a !== undefined && b !== undefined && cuts(a, { x: a.x + a.width, y: a.y + a.height }, b, 0)
  )
}

/** The best path from one of some terminals to one of others. Four bends lead round any two boxes. */
function bestPath(starts: readonly Terminal[], ends: readonly Terminal[]): Point[] {
  const pairs = starts.flatMap((a) => ends.map((b): Pair => [a, b]))
  pairs.sort((a, b) => span(a) - span(b))
  let best = { path: [] as Point[], cost: Infinity }
  for (let bends = 0; bends <= 4; bends++) {
    // There are many winding paths, and they are of use only where there is little choice of sides.
    for (const pair of bends > 2 ? pairs.slice(0, 4) : pairs) {
      if (span(pair) + bends * costs.bend >= best.cost) break
      if (bends > 2 && best.cost < costs.wrongWay && isHeaped(pair)) break
      for (const candidate of candidates(pair, bends)) {
        const path = cornersOf(candidate)
        const cost = costOf(pair, path)
        if (cost < best.cost || best.path.length === 0) best = { path, cost }
      }
    }
  }
  return best.path
}

/** A right-angled route from one of some terminals, past some points, to one of others. */
export function rightAngles(
  starts: readonly Terminal[],
  via: readonly Point[],
  ends: readonly Terminal[],
): Point[] {
  const path: Point[] = []
  let from = starts
  for (const [index, { x, y }] of via.entries()) {
    const leg = bestPath(from, [{ x, y }])
    path.push(...leg)
    // Two points in line are a piece that was dragged there. It is cut short where an end has
    // moved, but any other point is passed even though that takes more bends.
    const isPiece = [via[index - 1], via[index + 1]].some((one) => one?.x === x || one?.y === y)
    const barred = opposite[headingOf(leg.at(-2) ?? { x, y }, { x, y })]
    from = [isPiece ? { x, y } : { x, y, barred }]
  }
  return cornersOf([...path, ...bestPath(from, ends)])
}
