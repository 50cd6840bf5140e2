import type { End } from './ends.ts'
import type { Point } from './geometry.ts'
import type { Item } from './item.ts'
import { hasEnds } from './routing/ended-item.ts'
import { routeOf, type Targets } from './routing/item-route.ts'

/** What a route was worked out from, and where in the list its targets were. */
interface Origin {
  element: object
  targets: Targets
  places: readonly [number, number]
}

// This is asked at each step of a drag, when all but a few routes are as they were.
const origins = new WeakMap<readonly Point[], Origin>()

const nowhere = -1
const states = { waiting: 0, begun: 1, done: 2 }

const isSameRoute = (a: readonly Point[], b: readonly Point[] | undefined): boolean =>
  JSON.stringify(a) === JSON.stringify(b)

/** Gives each pipe and line its route. An item whose route is as it was stays the same object. */
export function withRoutes(items: readonly Item[]): Item[] {
  const routed = [...items]
  const state = new Uint8Array(items.length)
  let byId: Map<string, number> | undefined

  function placeOf(end: End | undefined, last = nowhere): number {
    if (end?.element === undefined) return nowhere
    if (last !== nowhere && items[last]?.id === end.element) return last
    byId ??= new Map(items.map(({ id }, place) => [id, place]))
    return byId.get(end.element) ?? nowhere
  }

  function isWaiting(place: number): boolean {
    const item = place === nowhere ? undefined : items[place]
    return item !== undefined && hasEnds(item) && state[place] === states.waiting
  }

  // Of pipes that end on each other in a ring, the one that closes it finds nothing there.
  const targetAt = (place: number): Item | undefined =>
    place === nowhere || state[place] === states.begun ? undefined : routed[place]

  /** Routes an item, or tells the place of a pipe that has to be routed before it. */
  function settle(place: number): number {
    const item = items[place]
    if (!item || !hasEnds(item)) return nowhere
    state[place] = states.begun
    const { element } = item
    const origin = item.route && origins.get(item.route)
    const from = placeOf(element.from, origin?.places[0])
    const to = placeOf(element.to, origin?.places[1])
    if (isWaiting(from)) return from
    if (isWaiting(to)) return to
    const targets = [targetAt(from), targetAt(to)] as const
    state[place] = states.done
    const isAsItWas =
      origin?.element === element &&
      origin.targets[0] === targets[0] &&
      origin.targets[1] === targets[1]
    if (isAsItWas) {
      if (origin.places[0] !== from || origin.places[1] !== to) origin.places = [from, to]
      return nowhere
    }
    const fresh = routeOf(item, targets)
    const route = item.route && isSameRoute(fresh, item.route) ? item.route : fresh
    origins.set(route, { element, targets, places: [from, to] })
    if (route !== item.route) routed[place] = { ...item, route }
    return nowhere
  }

  // A stack of our own, since a file may chain more tees than calls can nest.
  const pending: number[] = []
  for (let place = 0; place < items.length; place++) {
    let next = isWaiting(place) ? place : undefined
    while (next !== undefined) {
      const needed = settle(next)
      if (needed !== nowhere) pending.push(next)
      next = needed === nowhere ? pending.pop() : needed
    }
  }
  return routed
}
