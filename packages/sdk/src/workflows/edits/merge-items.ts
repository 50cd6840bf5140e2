import { type EditSides, isSameValue, mergeEdits } from './merge.ts'

/** Two edits in one, with either side winning where they clash. Without a clash both are equal. */
export interface Both<Value> {
  mine: Value
  theirs: Value
}

/** Works something out once for each way of settling the clashes. */
export function eitherWay<Value>(make: (winner: keyof Both<unknown>) => Value): Both<Value> {
  return { mine: make('mine'), theirs: make('theirs') }
}

/** Works something out for each of the three sides. */
export function eachSide<From, To>(
  { base, mine, theirs }: EditSides<From>,
  make: (side: From) => To,
): EditSides<To> {
  return { base: make(base), mine: make(mine), theirs: make(theirs) }
}

/** `mergeEdits`, for callers that need only its two results. */
export function mergeFields<Values extends object>(sides: EditSides<Values>): Both<Values> {
  const { preferringMine, preferringTheirs } = mergeEdits(sides)
  return { mine: preferringMine, theirs: preferringTheirs }
}

function isReordered(base: string[], side: string[]): boolean {
  const [inBase, inSide] = [new Set(base), new Set(side)]
  const [old, fresh] = [
    base.filter((key) => inSide.has(key)),
    side.filter((key) => inBase.has(key)),
  ]
  return old.some((key, index) => key !== fresh[index])
}

/** The order of `leading`. What only `other` has comes after the key that it follows there. */
function interleave(leading: string[], other: string[], comesLast: boolean): string[] {
  const [inLeading, inOther] = [new Set(leading), new Set(other)]
  const followers = new Map<string | undefined, string[]>()
  let run: string[] = []
  followers.set(undefined, run)
  for (const key of other) {
    if (!inLeading.has(key)) run.push(key)
    else {
      run = []
      followers.set(key, run)
    }
  }
  const pieces: string[][] = []
  let waiting = followers.get(undefined) ?? []
  for (const key of leading) {
    const mustWait = comesLast && !inOther.has(key)
    pieces.push(mustWait ? [] : waiting, [key])
    if (!mustWait) waiting = followers.get(key) ?? []
  }
  return [...pieces, waiting].flat()
}

/** What is stored keeps its place, so of two additions in one spot mine is the later. */
function mergeOrder({ base, mine, theirs }: EditSides<string[]>): Both<string[]> {
  const [asMine, asTheirs] = [interleave(mine, theirs, false), interleave(theirs, mine, true)]
  if (!isReordered(base, mine)) return eitherWay(() => asTheirs)
  if (!isReordered(base, theirs)) return eitherWay(() => asMine)
  return isReordered(mine, theirs) ? { mine: asMine, theirs: asTheirs } : eitherWay(() => asTheirs)
}

/** Merges lists whose items have keys: each item field by field, and their order. */
export function mergeItems<Item>(sides: EditSides<Map<string, Item>>): Both<Item[]> {
  const items = mergeFields(eachSide(sides, (side) => Object.fromEntries(side)))
  const order = mergeOrder(eachSide(sides, (side) => [...side.keys()]))
  return eitherWay((winner) => {
    const merged = new Map(Object.entries(items[winner]))
    return order[winner].flatMap((key) => merged.get(key) ?? [])
  })
}

/** Beyond so many pairs of changed items, each is compared only with the one in its turn. */
const mostComparisons = 250_000

/** The share of their fields in which two items agree. */
function likeness(a: object, b: object): number {
  const fields = [...new Set([...Object.keys(a), ...Object.keys(b)])]
  const same = fields.filter((field) => isSameValue(Reflect.get(a, field), Reflect.get(b, field)))
  return same.length / Math.max(fields.length, 1)
}

const textOf = (item: object): string =>
  JSON.stringify(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))

/** For each item of `side` that comes from one of `base`, the index of that one. */
function originsOf(base: object[], side: object[]): Map<number, number> {
  const origins = new Map<number, number>()
  const places = new Map<string, number[]>()
  for (const [index, text] of base.map(textOf).entries()) {
    if (!places.get(text)?.push(index)) places.set(text, [index])
  }
  for (const [index, item] of side.entries()) {
    const origin = places.get(textOf(item))?.shift()
    if (origin !== undefined) origins.set(index, origin)
  }
  const taken = new Set(origins.values())
  const old = [...base.entries()].filter(([origin]) => !taken.has(origin))
  const fresh = [...side.entries()].filter(([index]) => !origins.has(index))
  const isMany = old.length * fresh.length > mostComparisons
  const pairs = fresh.flatMap(([index, item], turn) =>
    (isMany ? old.slice(turn, turn + 1) : old)
      .map(([origin, was]) => ({ index, origin, score: likeness(was, item) }))
      .filter(({ score }) => score >= 0.5),
  )
  const distance = ({ index, origin }: (typeof pairs)[number]): number => Math.abs(index - origin)
  pairs.sort((a, b) => b.score - a.score || distance(a) - distance(b))
  for (const { index, origin } of pairs) {
    if (origins.has(index) || taken.has(origin)) continue
    origins.set(index, origin)
    taken.add(origin)
  }
  return origins
}

/**
 * Merges lists whose items have no names, such as a rota's shifts. A changed item is taken for
 * the one that it is most like. What both sides have added alike comes once.
 */
export function mergeNameless<Item extends object>(sides: EditSides<Item[]>): Both<Item[]> {
  const { base, mine, theirs } = sides
  if (isSameValue(mine, base)) return eitherWay(() => theirs)
  if (isSameValue(theirs, base)) return eitherWay(() => mine)
  return mergeItems(
    eachSide(sides, (side) => {
      const origins = originsOf(base, side)
      const keyed = new Map<string, Item>()
      for (const [index, item] of side.entries()) {
        let key = origins.has(index) ? `@${origins.get(index)}` : textOf(item)
        while (keyed.has(key)) key += '+'
        keyed.set(key, item)
      }
      return keyed
    }),
  )
}
