import { sameJson } from '../domain/records/field-changes.ts'
import type { DisplayElement } from './element.ts'
import { contentId, idsOf, isMadeId } from './ids.ts'
import { type DisplayElements, itemKinds, type KindedElement, listOf } from './kinds.ts'
import { inDrawingOrder } from './order.ts'

/** An element with its id. An `Item` is one. */
export interface Stacked extends KindedElement {
  id: string
}

/** A display's elements from the bottom to the top, exactly as they are stored, and with no routes. */
export function stackOf(elements: DisplayElements): Stacked[] {
  const listed = itemKinds.flatMap((kind) =>
    listOf(elements, kind).map((element) => ({ kind, element })),
  )
  const ids = idsOf(listed)
  const stack = listed.map((one, index) => ({ id: ids[index] ?? '', ...one }))
  return inDrawingOrder(stack, elements.drawOrder)
}

/** What an element says, without its id. */
export function withoutId(element: DisplayElement): DisplayElement {
  if (typeof element.elementId !== 'string') return element
  const { elementId: _id, ...said } = element
  return said
}

/** Whether its id was given to it. Any other comes from its contents, and changes with them. */
export function hasOwnId({ id, element }: Stacked): boolean {
  return element.elementId === id || isMadeId(id)
}

/** The keys that tell what an element is about, with how much more than others each counts. */
const tellingKeys = new Map(
  Object.entries({ variable: 3, variables: 3, preset: 3, text: 2, opens: 2, from: 2, to: 2 }),
)

/** The share of their fields in which two elements agree. */
function likeness(a: DisplayElement, b: DisplayElement): number {
  let [same, all] = [0, 0]
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    if (key === 'elementId') continue
    const weight = tellingKeys.get(key) ?? 1
    all += weight
    if (sameJson(a[key], b[key])) same += weight
  }
  return same / Math.max(all, 1)
}

/** A font and a colour are common to many, so two elements must share one of these to be one. */
function marksOf({ id, kind, element }: Stacked): string[] {
  const { positionX, positionY, width, height } = element
  const telling = [...tellingKeys.keys()].filter((key) => (element[key] ?? '') !== '')
  const marks: unknown[][] = telling.map((key) => [key, element[key]])
  // What an editor has put where another element was is not that element.
  if (!isMadeId(id) || telling.length === 0) marks.push(['place', positionX, positionY])
  if (telling.length === 0) marks.push(['size', width, height])
  return marks.map((mark) => JSON.stringify([kind, ...mark]))
}

function grouped<One>(list: readonly One[], keysOf: (one: One) => string[]): Map<string, One[]> {
  const groups = new Map<string, One[]>()
  for (const one of list) {
    for (const key of keysOf(one)) if (!groups.get(key)?.push(one)) groups.set(key, [one])
  }
  return groups
}

/** Of many with one mark, each is compared with so many on either side of its turn. */
const reach = 12

/** How alike two must be, and of how many at most the mark that they share may be. */
interface Search {
  least: number
  mostMarked: number
}

/** The first is cheap, and leaves little for the second. */
const searches: Search[] = [
  { least: 0.6, mostMarked: reach },
  { least: 0.3, mostMarked: Infinity },
]

/**
 * An element that is copied in a file takes its id along, and whichever stands first has it. These
 * are the items that have such an id, or what a merge made of it, each with that id.
 */
function disputedIds(items: readonly Stacked[]): Map<Stacked, string> {
  const stemOf = ({ element }: Stacked): string => `${element.elementId}`.replace(/_+$/, '')
  const named = items.filter(({ element: { elementId: id } }) => id && typeof id === 'string')
  const twice = new Set(named.filter(({ id, element }) => element.elementId !== id).map(stemOf))
  if (twice.size === 0) return new Map()
  const holders = named.filter((one) => hasOwnId(one) && twice.has(stemOf(one)))
  return new Map(holders.map((one) => [one, stemOf(one)]))
}

/** The pairs that may be one element, the likeliest first. */
function candidates<One extends Stacked>(
  [old, fresh]: [One[], One[]],
  search: Search,
  disputed: ReadonlyMap<Stacked, string>,
): [One, One][] {
  if (old.length === 0 || fresh.length === 0) return []
  const olds = grouped(old, marksOf)
  const turns = new Map([...old.entries(), ...fresh.entries()].map(([turn, one]) => [one, turn]))
  const found: { pair: [One, One]; score: number; distance: number }[] = []
  for (const [mark, group] of grouped(fresh, marksOf)) {
    if (group.length > search.mostMarked) continue
    for (const [turn, now] of group.entries()) {
      for (const was of olds.get(mark)?.slice(Math.max(turn - reach, 0), turn + reach + 1) ?? []) {
        const isDisputed = disputed.has(was) && disputed.get(was) === disputed.get(now)
        if (hasOwnId(was) && hasOwnId(now) && !isDisputed) continue
        const score = likeness(was.element, now.element)
        const distance = Math.abs((turns.get(was) ?? 0) - (turns.get(now) ?? 0))
        if (score >= search.least) found.push({ pair: [was, now], score, distance })
      }
    }
  }
  return found.sort((a, b) => b.score - a.score || a.distance - b.distance).map(({ pair }) => pair)
}

/** The id that an element has when none is written in it. */
export const plainIdOf = ({ kind, element }: Stacked): string =>
  contentId({ kind, element: withoutId(element) })

/**
 * For each item of `after` that comes from one of `before`, that one. They are known by their ids,
 * and by likeness where a file or an older program has changed one that has none, or dropped it.
 */
export function pairItems<One extends Stacked>(
  before: readonly One[],
  after: readonly One[],
): Map<One, One> {
  const origins = new Map<One, One>()
  const taken = new Set<One>()
  let [old, fresh] = [[...before], [...after]]
  function take(pairs: [One | undefined, One][]): void {
    for (const [was, now] of pairs) {
      if (!was || taken.has(was) || origins.has(now)) continue
      origins.set(now, was)
      taken.add(was)
    }
    old = old.filter((was) => !taken.has(was))
    fresh = fresh.filter((now) => !origins.has(now))
  }
  function takeBy(oldKey: (was: One) => string, freshKey: (now: One) => string): void {
    if (old.length === 0 || fresh.length === 0) return
    const waiting = grouped(old.toReversed(), (was) => [`${was.kind} ${oldKey(was)}`])
    take(fresh.map((now) => [waiting.get(`${now.kind} ${freshKey(now)}`)?.pop(), now]))
  }
  const disputed = disputedIds([...before, ...after])
  const idOf = ({ id }: One): string => id
  const sureIdOf = (one: One): string => (disputed.has(one) ? '' : one.id)
  takeBy(idOf, sureIdOf)
  takeBy(plainIdOf, plainIdOf)
  // It lost its id, and an editor then gave it the one of its contents.
  takeBy(plainIdOf, sureIdOf)
  takeBy(sureIdOf, plainIdOf)
  for (const search of searches) take(candidates([old, fresh], search, disputed))
  takeBy(idOf, idOf)
  return origins
}
