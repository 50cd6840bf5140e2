import type { Side } from '../ends.ts'
import type { Point } from '../geometry.ts'

/** A step of one pixel out of each side. */
export const outwards: Readonly<Record<Side, Point>> = {
  left: { x: -1, y: 0 },
  top: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  bottom: { x: 0, y: 1 },
}

export const opposite: Readonly<Record<Side, Side>> = {
  left: 'right',
  top: 'bottom',
  right: 'left',
  bottom: 'top',
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y)

/** The way in which one goes from a point to another, or mostly so. */
export function headingOf(from: Point, to: Point): Side {
  const [x, y] = [to.x - from.x, to.y - from.y]
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 'left' : 'right'
  return y < 0 ? 'top' : 'bottom'
}

/** The straight pieces of a path. */
export function segmentsOf(path: readonly Point[]): [Point, Point][] {
  return path.slice(1).map((point, index) => [path[index] ?? point, point])
}

/** A path with only its ends and its corners. A dead end that it comes back from is left out. */
export function cornersOf(path: readonly Point[]): Point[] {
  const kept: Point[] = []
  for (const { x, y } of path) {
    const [before, last] = [kept.at(-2), kept.at(-1)]
    const isInLine = (before?.x === x && last?.x === x) || (before?.y === y && last?.y === y)
    if (isInLine) kept.pop()
    if (kept.at(-1)?.x !== x || kept.at(-1)?.y !== y) kept.push({ x, y })
  }
  return kept.length === 1 ? [...kept, ...kept] : kept
}

/** A place on a path, and the piece that it lies on. */
export interface Spot {
  point: Point
  segment: [Point, Point]
}

function between([a, b]: [Point, Point], share: number): Point {
  // Rounded, so that a place that should be level with another is exactly so.
  const on = (from: number, to: number): number =>
    from === to ? from : Math.round((from + (to - from) * share) * 1000) / 1000
  return { x: on(a.x, b.x), y: on(a.y, b.y) }
}

/** The place on a path that is nearest to a point, and no nearer than `margin` to a corner. */
export function nearestSpot(path: readonly Point[], to: Point, margin = 0): Spot {
  const spots = segmentsOf(path).map((segment) => {
    const [a, b] = segment
    const length = distance(a, b) || 1
    const along = ((to.x - a.x) * (b.x - a.x) + (to.y - a.y) * (b.y - a.y)) / length
    const spare = Math.min(margin, length / 2)
    const share = Math.min(Math.max(along, spare), length - spare) / length
    return { point: between(segment, share), segment }
  })
  return spots.reduce((best, spot) =>
    distance(spot.point, to) < distance(best.point, to) ? spot : best,
  )
}

/** The place that lies a share of the way along a path. */
export function spotAlong(path: readonly Point[], share: number): Spot {
  const segments = segmentsOf(path)
  let left = share * segments.reduce((sum, segment) => sum + distance(...segment), 0)
  for (const segment of segments) {
    const length = distance(...segment)
    if (left <= length) return { point: between(segment, left / (length || 1)), segment }
    left -= length
  }
  return nearestSpot(path, path.at(-1) ?? { x: 0, y: 0 })
}
