import { isJsonObject } from '../../../domain/json.ts'

/** Two things are read as quickly one after the other. */
export const fewestInGroup = 3

/** So many wordings of one line are each listed. More are shown by an example. */
const mostWordings = 5

/** What stands for each one's own device in a text that several share. */
export const devicePlace = '{device}'

/** No text of a user holds it, so a literal `{device}` is never taken for a device's name. */
const mark = '\u0000'

const wordCharacter = /[\p{L}\p{N}]/u

/** A text with a mark wherever the name stands as a word of its own. */
export function withoutName(text: string, name: string): string {
  if (!name || !text.includes(name)) return text
  return text.replaceAll(name, (_found, at: number) => {
    const neighbours = (text[at - 1] ?? '') + (text[at + name.length] ?? '')
    return wordCharacter.test(neighbours) ? name : mark
  })
}

/** The text of `withoutName`, as people read it. */
export const withPlace = (text: string): string => text.replaceAll(mark, devicePlace)

/** The words of a text that could be a device's name. */
export const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}_-]+/gu) ?? []

/** A JSON value with each of its texts replaced. */
export function mapTexts(value: unknown, replace: (text: string) => string): unknown {
  if (typeof value === 'string') return replace(value)
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, replace))
  if (!isJsonObject(value)) return value
  const entries = Object.entries(value).map(([key, inner]) => [key, mapTexts(inner, replace)])
  return Object.fromEntries(entries)
}

/** A list that has a first item. */
export type Some<Item> = [Item, ...Item[]]

/** Items by their key, in the order in which each key first comes. */
export function gather<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Some<Item>[] {
  const groups = new Map<unknown, Some<Item>>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return [...groups.values()]
}

/** Items that say the same, or with `varies` the same in other words. */
export interface Alike<Item> {
  items: Some<Item>
  varies: boolean
}

/**
 * Splits items of one shape by their wording. Many wordings become one, but never together with
 * the wording that most items have, so that the exceptions to it stay in sight.
 */
export function byWording<Item>(items: Item[], wordingOf: (item: Item) => string): Alike<Item>[] {
  const wordings = gather(items, wordingOf)
  const usual = wordings.find(({ length }) => length * 2 > items.length)
  if (wordings.length - (usual ? 1 : 0) <= mostWordings) {
    return wordings.map((same) => ({ items: same, varies: false }))
  }
  const inUsual = new Set(usual)
  return gather(items, (item) => inUsual.has(item)).map((some) => ({
    items: some,
    varies: !inUsual.has(some[0]),
  }))
}
