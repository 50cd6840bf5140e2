import { isJsonObject } from '../domain/json.ts'
import { sameJson } from '../domain/records/field-changes.ts'
import { shorten } from '../domain/shorten.ts'
import type { DisplayElement } from './element.ts'
import { elementRules, type KindedElement } from './kinds.ts'
import { pairItems, type Stacked, withoutId } from './pairing.ts'

/** One element in two versions of a display. */
export interface ChangedItem<One> {
  before: One
  after: One
  /** The keys whose values differ. */
  fields: string[]
}

/** How two versions of a display's elements differ. One may be both changed and restacked. */
export interface ItemDifference<One> {
  added: One[]
  removed: One[]
  changed: ChangedItem<One>[]
  /** The fewest, as they are afterwards, whose moves up or down explain the new order. */
  restacked: One[]
}

/** The places in a list of numbers that are outside its longest rising run. */
export function outOfOrder(ranks: readonly number[]): Set<number> {
  const tails: number[] = []
  const previous = ranks.map((rank, index) => {
    let [low, high] = [0, tails.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((ranks[tails[middle] ?? 0] ?? 0) < rank) low = middle + 1
      else high = middle
    }
    tails[low] = index
    return tails[low - 1]
  })
  const moved = new Set(ranks.keys())
  for (let at = tails.at(-1); at !== undefined; at = previous[at]) moved.delete(at)
  return moved
}

/** The ends of a pipe or a line that name an element: their keys, and that element's id. */
export function attachmentsOf({ kind, element }: KindedElement): [key: string, id: string][] {
  if (!elementRules[kind].keys.from) return []
  return ['from', 'to'].flatMap((key): [string, string][] => {
    const end = element[key]
    return isJsonObject(end) && typeof end.element === 'string' ? [[key, end.element]] : []
  })
}

/** The keys in which two elements differ, but for their ids. */
export function differingKeys(a: DisplayElement, b: DisplayElement): string[] {
  if (a === b) return []
  const old = new Map(Object.entries(withoutId(a)))
  const fresh = new Map(Object.entries(withoutId(b)))
  return [...new Set([...old.keys(), ...fresh.keys()])].filter(
    (key) => !sameJson(old.get(key), fresh.get(key)),
  )
}

const attachedIds = (items: readonly Stacked[]): Set<string> =>
  new Set(items.flatMap(attachmentsOf).map(([, id]) => id))

/** What was added, removed, changed and restacked. An id that merely came or went is no change. */
export function itemDifference<One extends Stacked>(
  before: readonly One[],
  after: readonly One[],
  origins: ReadonlyMap<One, One> = pairItems(before, after),
): ItemDifference<One> {
  const [wasAttached, isAttached] = [attachedIds(before), attachedIds(after)]
  function isIdChanged(was: One, now: One): boolean {
    if (was.id === now.id) return false
    if (was.element.elementId === was.id && now.element.elementId === now.id) return true
    // It attaches or frees a pipe that itself says the same as before.
    return [was.id, now.id].some((id) => wasAttached.has(id) && isAttached.has(id))
  }
  const pairs = after.flatMap((now) => {
    const was = origins.get(now)
    if (!was) return []
    const fields = differingKeys(was.element, now.element)
    if (isIdChanged(was, now)) fields.push('elementId')
    return [{ before: was, after: now, fields }]
  })
  const ranks = new Map(before.map((was, rank) => [was, rank]))
  const moved = outOfOrder(pairs.map((pair) => ranks.get(pair.before) ?? 0))
  const staying = new Set(origins.values())
  return {
    added: after.filter((now) => !origins.has(now)),
    removed: before.filter((was) => !staying.has(was)),
    changed: pairs.filter(({ fields }) => fields.length > 0),
    restacked: pairs.filter((_, index) => moved.has(index)).map((pair) => pair.after),
  }
}

const longestName = 40

/** What a person knows an element by, in no language: its words, its variable, or else its place. */
export function knownAs({ element }: KindedElement): string {
  const { symbol, text, variable, variables, preset, opens, positionX, positionY } = element
  const said = (value: unknown): string =>
    typeof value === 'string' ? shorten(value.replace(/\s+/g, ' ').trim(), longestName) : ''
  const words = said(text) && JSON.stringify(said(text))
  const bound = [variable, preset, Array.isArray(variables) && variables[0], opens].map(said)
  const names = [words, bound.find(Boolean)].filter(Boolean)
  const isPlaced = typeof positionX === 'number' && typeof positionY === 'number'
  const place = names.length === 0 && isPlaced && `(${positionX}, ${positionY})`
  return [said(symbol), ...names, place].filter(Boolean).join(' ')
}
