import { outOfOrder } from '../../../elements/difference.ts'
import type { EditSides } from '../merge.ts'
import { type Both, eachSide, eitherWay } from '../merge-items.ts'

/** Beyond so many pairs to look at, two changes of the order are taken for a clash. */
const mostPairs = 20_000_000

const ranksOf = (keys: readonly string[]): Map<string, number> =>
  new Map(keys.map((key, rank) => [key, rank]))

/** The order of the elements that all sides have. */
export interface Stacking extends Both<string[]> {
  isClash: boolean
  /** What each side has moved up or down. */
  moved: Both<Set<string>>
}

/** The order in which every two elements that either side has swapped are swapped, if there is one. */
function withBothMoves(sides: EditSides<string[]>, moved: Set<string>): string[] | undefined {
  const { base } = sides
  if (moved.size * base.length > mostPairs) return undefined
  const { mine, theirs } = eitherWay((side) => {
    const ranks = ranksOf(sides[side])
    return base.map((key) => ranks.get(key) ?? 0)
  })
  const isMoved = base.map((key) => moved.has(key))
  const places = base.map((_, rank) => rank)
  for (const one of places.filter((rank) => isMoved[rank])) {
    for (let other = 0; other < base.length; other++) {
      if (isMoved[other] && other <= one) continue
      const [low, high] = [Math.min(one, other), Math.max(one, other)]
      const isSwapped =
        (mine[low] ?? 0) > (mine[high] ?? 0) || (theirs[low] ?? 0) > (theirs[high] ?? 0)
      if (!isSwapped) continue
      places[low] = (places[low] ?? 0) + 1
      places[high] = (places[high] ?? 0) - 1
    }
  }
  // Swaps that go round in a circle leave two elements in one place.
  if (new Set(places).size < base.length) return undefined
  const order = [...base]
  for (const [rank, key] of base.entries()) order[places[rank] ?? 0] = key
  return order
}

/** Merges two orders of elements. They clash only where no one order has the moves of both. */
export function mergeStacking(all: EditSides<string[]>): Stacking {
  const held = Object.values(eachSide(all, (keys) => new Set(keys)))
  const sides = eachSide(all, (keys) => keys.filter((key) => held.every((side) => side.has(key))))
  const ranks = ranksOf(sides.base)
  const moved = eitherWay((side) => {
    const places = outOfOrder(sides[side].map((key) => ranks.get(key) ?? 0))
    return new Set(sides[side].filter((_, place) => places.has(place)))
  })
  const agreed = (order: string[]) => ({ mine: order, theirs: order, isClash: false, moved })
  if (moved.theirs.size === 0) return agreed(sides.mine)
  if (sides.mine.every((key, rank) => key === sides.theirs[rank])) return agreed(sides.mine)
  if (moved.mine.size === 0) return agreed(sides.theirs)
  const both = withBothMoves(sides, new Set([...moved.mine, ...moved.theirs]))
  if (both) return agreed(both)
  // The loser keeps its moves of other elements, where those alone fit.
  const orders = eitherWay((winner) => {
    const loser = winner === 'mine' ? 'theirs' : 'mine'
    const contested = new Set([...moved[loser]].filter((key) => moved[winner].has(key)))
    const rest = eachSide(sides, (keys) => keys.filter((key) => !contested.has(key)))
    const order = withBothMoves(rest, new Set([...moved.mine, ...moved.theirs]))
    if (!order || contested.size === 0) return sides[winner]
    return joined(order, [gapsOf(order, sides[winner], moved[loser])], () => 0)
  })
  return { ...orders, isClash: true, moved }
}

/**
 * Where in `order` the other keys of one side go: for each gap, those that lie in it. Each stays
 * above and below what it was on that side. Where `disturbed` keys have made that impossible, they
 * do not count, so nothing new follows a panel to the back.
 */
export function gapsOf(
  order: readonly string[],
  side: readonly string[],
  disturbed: ReadonlySet<string>,
): Map<number, string[]> {
  const ranks = ranksOf(order)
  const lowestAbove: number[] = []
  let lowest = order.length
  for (const [place, key] of [...side.entries()].reverse()) {
    lowestAbove[place] = lowest
    lowest = Math.min(lowest, ranks.get(key) ?? lowest)
  }
  const gaps = new Map<number, string[]>()
  let [aboveAll, aboveCalm, last] = [0, 0, 0]
  for (const [place, key] of side.entries()) {
    const rank = ranks.get(key)
    if (rank !== undefined) {
      aboveAll = Math.max(aboveAll, rank + 1)
      if (!disturbed.has(key)) aboveCalm = rank + 1
      continue
    }
    last = Math.max(last, aboveAll <= (lowestAbove[place] ?? 0) ? aboveAll : aboveCalm)
    if (!gaps.get(last)?.push(key)) gaps.set(last, [key])
  }
  return gaps
}

/** `order` with its gaps filled. Two sides that fill one gap go by `layerOf`, and else in turn. */
export function joined(
  order: readonly string[],
  [first, second]: Map<number, string[]>[],
  layerOf: (key: string) => number,
): string[] {
  const all = new Set<string>()
  for (let gap = 0; gap <= order.length; gap++) {
    const waiting = second?.get(gap)?.toReversed() ?? []
    for (const key of first?.get(gap) ?? []) {
      for (let next = waiting.at(-1); next && layerOf(next) < layerOf(key); next = waiting.at(-1)) {
        all.add(next)
        waiting.pop()
      }
      all.add(key)
    }
    for (const key of [...waiting.reverse(), ...order.slice(gap, gap + 1)]) all.add(key)
  }
  return [...all]
}
