import {
  distance,
  isJoint,
  mostThickness,
  type Point,
  segmentsOf,
  spotAlong,
} from '@velin/sdk/internal'
import type { HTMLAttributes } from 'react'

/** The side of the small box that stands for a route in the page. Its marks hang on that box. */
const anchorSide = 16

/** The middle of a route's longest piece, and whether that piece is upright. */
export function anchorOf(route: readonly Point[]): Point & { isUpright: boolean } {
  const lengths = segmentsOf(route).map(([a, b]) => distance(a, b))
  const index = lengths.indexOf(Math.max(...lengths))
  const { point, segment } = spotAlong(route.slice(index, index + 2), 0.5)
  return { ...point, isUpright: segment[0].x === segment[1].x }
}

/** An element's frame, shrunk to its anchor: the box around a route is mostly other things. */
export function frameAt(frame: HTMLAttributes<HTMLElement>, { x, y }: Point): typeof frame {
  const place = { left: x - anchorSide / 2, top: y - anchorSide / 2 }
  const bare = { width: anchorSide, height: anchorSide, borderWidth: 0, backgroundColor: undefined }
  return { ...frame, style: { ...frame.style, ...place, ...bare } }
}

/** Lets the picture in that frame be drawn in the canvas's own coordinates. */
export function viewBoxAt({ x, y }: Point): string {
  return `${x - anchorSide / 2} ${y - anchorSide / 2} ${anchorSide} ${anchorSide}`
}

export const thicknessOf = (given: number | undefined, otherwise: number): number =>
  Math.min(Math.max(given ?? otherwise, 1), mostThickness)

const text = ({ x, y }: Point): string => `${+x.toFixed(2)} ${+y.toFixed(2)}`

function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1)
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
}

/** The path of a route, with its corners rounded as far as there is room. */
export function pathOf(route: readonly Point[], radius = 0): string {
  const steps = route.map((point, index) => {
    const [before, after] = [route[index - 1], route[index + 1]]
    if (!before || !after) return text(point)
    const room = Math.min(radius, distance(before, point) / 2, distance(point, after) / 2)
    const [entry, exit] = [towards(point, before, room), towards(point, after, room)]
    return `${text(entry)}Q${text(point)} ${text(exit)}`
  })
  return `M${steps.join('L')}`
}

/** A triangle with its tip at a point, that points away from another. */
function head(tip: Point, from: Point, length: number): string {
  const base = towards(tip, from, length)
  const [x, y] = [(tip.y - base.y) * 0.55, (base.x - tip.x) * 0.55]
  const corners = [1, -1].map((side) => text({ x: base.x + side * x, y: base.y + side * y }))
  return `M${text(tip)}L${corners.join('L')}z`
}

/** An arrowhead at a route's end, and the route cut short so that it does not blunt the tip. */
export function withArrow(route: readonly Point[], length: number): [Point[], string] {
  const [before, tip] = route.slice(-2)
  if (!before || !tip) return [[...route], '']
  const end = towards(tip, before, Math.min(length - 1, distance(before, tip)))
  return [[...route.slice(0, -1), end], head(tip, before, length)]
}

/** A long piece gets an arrowhead in each stretch of this length, but no more than a few. */
const stretch = { length: 200, most: 8 }

/** Arrowheads along a route, which show the way of a flow also where nothing moves. */
export function headsAlong(route: readonly Point[], length: number): string {
  const segments = segmentsOf(route)
  const longest = Math.max(...segments.map(([a, b]) => distance(a, b)))
  const heads = segments.flatMap(([a, b]) => {
    const span = distance(a, b)
    if (span < Math.min(4 * length, longest) || span < length) return []
    const count = Math.min(Math.ceil(span / stretch.length), stretch.most)
    return Array.from({ length: count }, (_, n) =>
      head(towards(a, b, (span * (n + 0.5)) / count + length / 2), a, length),
    )
  })
  return heads.join('')
}

/** A dot on each end that lies on another route, which tells a tee from a crossing. */
export function jointsOf(route: readonly Point[], radius: number): string {
  const half = (by: number): string => `a${radius} ${radius} 0 0 0 ${by * radius} 0`
  return route
    .filter(isJoint)
    .map(({ x, y }) => `M${x - radius} ${y}${half(2)}${half(-2)}`)
    .join('')
}
