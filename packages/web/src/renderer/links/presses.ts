import { nameKey } from '@velin/sdk'
import {
  type Box,
  boxOf,
  elementRules,
  type Item,
  type KindedElement,
  linkOf,
  variablesOf,
} from '@velin/sdk/internal'
import { captionOf } from '../value-text.ts'
import type { Standing } from './standing.ts'

/** A display that a link leads to. */
export interface Destination {
  title: string
  /** Its route. */
  to: string
  standing: Standing
}

/** By the `nameKey` of the name that elements have in `opens`. */
export type Destinations = ReadonlyMap<string, Destination>

/** The variables that an element is about, without those that only hide or colour it. */
export function subjectsOf({ kind, element }: KindedElement): string[] {
  const { visibleWhen: _visible, colorWhen: _colour, ...own } = element
  const names = variablesOf({ kind, element: own })
  return [...new Map(names.map((name) => [nameKey(name), name])).values()]
}

/** What an element is called in a list or a heading. */
export const nameOf = (item: Item): string =>
  captionOf(item.element) || item.element.toolTipText || (subjectsOf(item)[0] ?? '')

export const isCommand = ({ kind }: Item): boolean => elementRules[kind].offers !== undefined

/** Whether it is a value or a symbol. A pipe's variable belongs to the pump that it comes from. */
export function hasDetails(item: Item): boolean {
  const isValue = elementRules[item.kind].showsValue && !isCommand(item) && !item.route
  return isValue && subjectsOf(item).length > 0
}

export function linkKeyOf({ element }: Item): string | undefined {
  const name = linkOf(element)
  return name && nameKey(name)
}

/** An element that leads somewhere. */
export interface Linked {
  item: Item
  key: string
  box: Box
}

const holds = (outer: Box, inner: Box): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height

/** The links that get a mark. What lies on a tile and leads where the tile does shares its mark. */
export function markedLinks(items: readonly Item[]): Linked[] {
  const marked: Linked[] = []
  const tiles = new Map<string, Box[]>()
  for (const item of items) {
    const key = linkKeyOf(item)
    if (key === undefined) continue
    const box = boxOf(item)
    const under = tiles.get(key) ?? []
    if (under.some((tile) => holds(tile, box))) continue
    marked.push({ item, key, box })
    if (item.route || item.element.visibleWhen) continue
    under.push(box)
    tiles.set(key, under)
  }
  return marked
}

export type Press = { inspect: Item } | { follow: Destination }

interface Offer {
  destinations?: Destinations
  inspects: boolean
}

/**
 * What a press does, given the elements under it from the top down. It goes through what does
 * nothing, such as a tile's caption, and never through a command, even a locked one.
 */
export function pressOn(stack: readonly Item[], offer: Offer): Press | undefined {
  for (const item of stack) {
    if (isCommand(item)) return undefined
    const follow = offer.destinations?.get(linkKeyOf(item) ?? '')
    if (follow) return { follow }
    if (offer.inspects && hasDetails(item)) return { inspect: item }
  }
  return undefined
}
