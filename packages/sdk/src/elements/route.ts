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

const origins = new WeakMap<readonly Point[], Origin>()

/** In place of a target's place: there is none, or it takes more than a comparison to tell. */
const [nowhere, intricate] = [-1, -2]
const states = { waiting: 0, begun: 1, done: 2 }

/**
 * The last list that was routed, and the places of each item's two targets. A drag asks at each
 * step, and comparing two lists is several times quicker than looking into 5,000 items.
 */
let last = { items: [] as readonly Item[], places: new Int32Array() }

const isSameRoute = (a: readonly Point[], b: readonly Point[] | undefined): boolean =>
  JSON.stringify(a) === JSON.stringify(b)

/** Gives each pipe and line its route. An item whose route is as it was stays the same object. */
export function withRoutes(items: readonly Item[]): Item[] {
  const routed = [...items]
  const state = new Uint8Array(items.length)
  const places = new Int32Array(2 * items.length).fill(nowhere)
  let byId: Map<string, number> | undefined

  function placeOf(end: End | undefined, known = nowhere): number {
    if (end?.element === undefined) return nowhere
    if (known !== nowhere && items[known]?.id === end.element) return known
    byId ??= new Map(items.map(({ id }, place) => [id, place]))
    return byId.get(end.element) ?? nowhere
  }

  function isWaiting(place: number): boolean {
    const item = place === nowhere ? undefined : items[place]
    return item !== undefined && state[place] === states.waiting && hasEnds(item)
  }

  // Of pipes that end on each other in a ring, the one that closes it finds nothing there.
  const targetAt = (place: number): Item | undefined =>
    place === nowhere || state[place] === states.begun ? undefined : routed[place]

  function noted(end: End | undefined, place: number): number {
    if (end?.element === undefined) return nowhere
    const target = targetAt(place)
    return target && !hasEnds(target) ? place : intricate
  }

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
    places[2 * place] = noted(element.from, from)
    places[2 * place + 1] = noted(element.to, to)
    state[place] = states.done
    if (origin?.element === element && targets.every((one, end) => one === origin.targets[end])) {
      origin.places = [from, to]
      return nowhere
    }
    const fresh = routeOf(item, targets)
    const route = item.route && isSameRoute(fresh, item.route) ? item.route : fresh
    origins.set(route, { element, targets, places: [from, to] })
    if (route !== item.route) routed[place] = { ...item, route }
    return nowhere
  }

  const isAsLast = (place: number): boolean =>
    place === nowhere || (place !== intricate && items[place] === last.items[place])

  // A stack of our own, since a file may chain more tees than calls can nest.
  const pending: number[] = []
  for (let place = 0; place < items.length; place++) {
    const from = last.places[2 * place] ?? intricate
    const to = last.places[2 * place + 1] ?? intricate
    if (isAsLast(place) && isAsLast(from) && isAsLast(to)) {
      places[2 * place] = from
      places[2 * place + 1] = to
      state[place] = states.done
    }
    let next = isWaiting(place) ? place : undefined
    while (next !== undefined) {
      const needed = settle(next)
      if (needed !== nowhere) pending.push(next)
      next = needed === nowhere ? pending.pop() : needed
    }
  }
  last = { items: [...routed], places }
  return routed
}
