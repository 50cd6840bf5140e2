import { isJsonObject } from '../../domain/json.ts'
import { type End, endNames, type Side, sides } from '../ends.ts'
import { type Box, boxOf, type Point } from '../geometry.ts'
import type { Item } from '../item.ts'
import { isSymbolName, type SymbolFacts, symbolTable } from '../symbol-table.ts'
import {
  distance,
  headingOf,
  nearestSpot,
  opposite,
  outwards,
  type Spot,
  spotAlong,
} from './paths.ts'
import { clearance, type Terminal } from './right-angles.ts'

/** The sides of an element in their order round it, as they lie once it is flipped and turned. */
export function turnedSides(item: Item): readonly Side[] {
  if (item.kind !== 'symbol') return sides
  const { rotation = 0, flipped } = item.element
  const quarters = ((Math.round(rotation / 90) % 4) + 4) % 4
  return sides.map((side, index) => {
    const mirrored = flipped && index % 2 === 0 ? index + 2 : index
    return sides[(mirrored + quarters) % 4] ?? side
  })
}

/** What is known of the symbol that an item is, if it is a known one. */
export function symbolFactsOf(item: Item): SymbolFacts | undefined {
  const name = item.kind === 'symbol' ? item.element.symbol : undefined
  return name !== undefined && isSymbolName(name) ? symbolTable[name] : undefined
}

/** The sides at which an element takes a pipe unless it is told another: a symbol's nozzles. */
export function portsOf(item: Item): readonly Side[] {
  const turned = turnedSides(item)
  return symbolFactsOf(item)?.ports.map((side) => turned[sides.indexOf(side)] ?? side) ?? sides
}

const asShare = (at: number): number => Math.min(Math.max(at, 0), 1)

/** The point that lies a share of the way along a side, from the left or from the top. */
export function pointOnSide(box: Box, side: Side, at = 0.5): Point {
  const along = (length: number): number => Math.round(length * asShare(at) * 2) / 2
  const { x, y } = outwards[side]
  return {
    x: box.x + (x === 0 ? along(box.width) : Math.max(x, 0) * box.width),
    y: box.y + (y === 0 ? along(box.height) : Math.max(y, 0) * box.height),
  }
}

/** The point that an end gives, if it gives one. */
export function pointOf({ x, y }: End = {}): Point | undefined {
  return x === undefined || y === undefined ? undefined : { x, y }
}

function teeAt({ point, segment }: Spot): Terminal[] {
  const along = headingOf(...segment)
  const across = sides.filter((side) => side !== along && side !== opposite[along])
  return across.map((side) => ({ ...point, side }))
}

/** The free ends of a pipe, from which another can go straight on. */
function openEnds({ element, route = [] }: Item): Terminal[] {
  return endNames.flatMap((name) => {
    const [end, before] = name === 'from' ? route : route.toReversed()
    const isAttached = isJsonObject(element[name]) && element[name].element !== undefined
    return end && before && !isAttached
      ? [{ x: end.x, y: end.y, side: headingOf(before, end) }]
      : []
  })
}

/** Where an end on another pipe is, if it says so itself. */
function ownSpot(end: End, route: readonly Point[]): Spot | undefined {
  if (end.at !== undefined) return spotAlong(route, asShare(end.at))
  const point = pointOf(end)
  return point && nearestSpot(route, point)
}

/** Where an end may be. None, if that depends on the other end. */
export function ownTerminals(end: End, target: Item | undefined): Terminal[] {
  if (!target) {
    const point = pointOf(end)
    return point ? [{ ...point, side: end.side }] : []
  }
  if (target.route) {
    const spot = ownSpot(end, target.route)
    if (!spot) return []
    return [...teeAt(spot), ...openEnds(target).filter((one) => distance(one, spot.point) < 1)]
  }
  const box = boxOf(target)
  const choices = end.side ? [end.side] : portsOf(target)
  return choices.map((side) => ({ ...pointOnSide(box, side, end.at), side, box }))
}

/** The point that lies straight ahead of a terminal. */
export function ahead({ x, y, side }: Terminal, by: number): Point {
  return side ? { x: x + outwards[side].x * by, y: y + outwards[side].y * by } : { x, y }
}

/** The tees on a pipe that are nearest to some terminals, and a free end that points at one. */
export function teesNear(target: Item, others: readonly Terminal[]): Terminal[] {
  const { route = [] } = target
  const leadsTo = (end: Terminal, one: Terminal): boolean =>
    (one.x === end.x || one.y === end.y) && headingOf(end, one) === end.side
  return [
    ...others.flatMap((one) => teeAt(nearestSpot(route, ahead(one, 2 * clearance), clearance))),
    ...openEnds(target).filter((end) => others.some((one) => leadsTo(end, one))),
  ]
}
