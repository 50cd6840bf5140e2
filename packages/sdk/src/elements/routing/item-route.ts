import { mostVia } from '../ends.ts'
import { boxOf, type Point } from '../geometry.ts'
import type { Item } from '../item.ts'
import type { EndedItem } from './ended-item.ts'
import { distance, spotAlong } from './paths.ts'
import { clearance, rightAngles, type Terminal } from './right-angles.ts'
import { ahead, ownTerminals, teesNear } from './terminals.ts'

/** What the two ends are attached to. A pipe among them has its route already. */
export type Targets = readonly [Item | undefined, Item | undefined]

/** Whether an end of a route lies on another pipe or line, where it is drawn with a dot. */
export const isJoint = (point: Point | undefined): boolean =>
  point !== undefined && 'joint' in point

/** A file may hold any number, and sums of the largest would be no numbers at all. */
const farthest = 1e7
const within = (at: number): number => Math.min(Math.max(at, -farthest), farthest) || 0

function inReach(terminal: Terminal): Terminal {
  const { x, y, box } = terminal
  const isVast = box && Object.values(box).some((one) => Math.abs(one) > farthest)
  return { ...terminal, x: within(x), y: within(y), box: isVast ? undefined : box }
}

/** The terminals of both ends, also of one that goes by the other or has lost its element. */
function terminalsOf(item: EndedItem, targets: Targets, via: readonly Point[]): Terminal[][] {
  const { x, y, width, height } = boxOf({ kind: item.kind, element: item.element })
  const corners = [
    { x, y },
    { x: x + width, y: y + height },
  ] as const
  const { from = corners[0], to = corners[1] } = item.element
  let [starts, ends] = [ownTerminals(from, targets[0]), ownTerminals(to, targets[1])]

  function near(target: Item | undefined, point: Point | undefined, far: Terminal[]): Terminal[] {
    const others = point ? [point] : far
    if (target?.route) return teesNear(target, others)
    return others.slice(0, 1).map((one) => ahead({ side: 'right', ...one }, 3 * clearance))
  }
  if (starts.length === 0) {
    const route = targets[1]?.route
    const otherwise = route ? spotAlong(route, 0.5).point : corners[0]
    starts = near(targets[0], via[0], ends.length > 0 ? ends : [otherwise])
  }
  if (ends.length === 0) ends = near(targets[1], via.at(-1), starts)
  return [starts, ends]
}

function shortestLine(starts: readonly Point[], ends: readonly Point[]): Point[] {
  return starts
    .flatMap((a) => ends.map((b) => [a, b] as const))
    .reduce((best, pair) => (distance(pair[0], pair[1]) < distance(best[0], best[1]) ? pair : best))
    .map(({ x, y }) => ({ x, y }))
}

/** The route of one pipe or line. It has two points at least. */
export function routeOf(item: EndedItem, targets: Targets): Point[] {
  const via = item.kind === 'pipe' ? (item.element.via ?? []).slice(0, mostVia).map(inReach) : []
  const [starts = [], ends = []] = terminalsOf(item, targets, via).map((all) => all.map(inReach))
  const route = item.kind === 'line' ? shortestLine(starts, ends) : rightAngles(starts, via, ends)
  return route.map((point, index) => {
    const target = index === 0 ? targets[0] : index === route.length - 1 ? targets[1] : undefined
    return target?.route ? { ...point, joint: true } : point
  })
}
