import {
  type DisplayElement,
  type DisplayElements,
  type DisplayFields,
  elementKinds,
} from '@velin/sdk'
import type { KindedElement } from '@velin/sdk/internal'
import { type Item, itemsOf } from '../../../renderer/items.ts'

/** The fields that the editor sets. The order belongs to the project's list of displays. */
export type DraftFields = Omit<DisplayFields, 'order'>

/** A display as it is saved. */
export interface DisplayContent extends DraftFields {
  elements: DisplayElements
}

/** A display while it is edited. It is never changed in place, so undo only keeps the old one. */
export interface Draft {
  fields: DraftFields
  /** In drawing order. */
  items: readonly Item[]
  /** The elements as they were read, for the keys that the editor does not know. */
  source: DisplayElements
}

/** The keys of some of a draft's items. */
export type Keys = ReadonlySet<number>

export function draftOf(display: DisplayContent): Draft {
  const { name, title, active, background, positionX, positionY, width, height } = display
  return {
    fields: { name, title, active, background, positionX, positionY, width, height },
    items: itemsOf(display.elements),
    source: display.elements,
  }
}

/** The items as a display's lists. A list that was missing, and has nothing in it, stays missing. */
export function elementsOf({ items, source }: Pick<Draft, 'items' | 'source'>): DisplayElements {
  const elements = { ...source }
  for (const kind of elementKinds) {
    const list = items.filter((item) => item.kind === kind).map(({ element }) => element)
    if (list.length > 0 || source[kind]) elements[kind] = list
  }
  return elements
}

export function contentOf(draft: Draft): DisplayContent {
  return { ...draft.fields, elements: elementsOf(draft) }
}

/** What a display's elements hold beside the lists of each kind. */
export function otherKeysOf({ source }: Draft): DisplayElements {
  const others = { ...source }
  for (const kind of elementKinds) delete others[kind]
  return others
}

/** Whether saving one draft in place of the other would change nothing. */
export function isSameDraft(a: Draft, b: Draft): boolean {
  const isSame = (x: unknown, y: unknown) => x === y || JSON.stringify(x) === JSON.stringify(y)
  // Item by item, so that the first difference ends it: this is asked at each step of a drag.
  return (
    isSame(a.fields, b.fields) &&
    a.items.length === b.items.length &&
    a.items.every(({ kind, element }, index) => {
      const other = b.items[index]
      return kind === other?.kind && isSame(element, other.element)
    }) &&
    isSame(otherKeysOf(a), otherKeysOf(b))
  )
}

export function chosenItems({ items }: Draft, keys: Keys): Item[] {
  return items.filter(({ key }) => keys.has(key))
}

export function withFields(draft: Draft, fields: Partial<DraftFields>): Draft {
  return { ...draft, fields: { ...draft.fields, ...fields } }
}

function patched(element: DisplayElement, patch: DisplayElement): DisplayElement {
  const changes = Object.entries(patch).filter(([key, value]) => element[key] !== value)
  if (changes.length === 0) return element
  const next = { ...element, ...patch }
  for (const [key, value] of changes) if (value === undefined) delete next[key]
  return next
}

/** Sets properties of the chosen items; `undefined` removes one. With no change, it is the same draft. */
export function patchItems(
  draft: Draft,
  keys: Keys,
  patchOf: (item: Item) => DisplayElement,
): Draft {
  const items = draft.items.map((item) => {
    const element = keys.has(item.key) ? patched(item.element, patchOf(item)) : item.element
    return element === item.element ? item : { ...item, element }
  })
  return items.every((item, index) => item === draft.items[index]) ? draft : { ...draft, items }
}

/** Each kind is a list of its own in the file, so an item can only move among those of its kind. */
export function inDrawingOrder(items: readonly Item[]): Item[] {
  return elementKinds.flatMap((kind) => items.filter((item) => item.kind === kind))
}

/** Adds elements on top of those of their kind, and tells their keys. */
export function addItems(
  draft: Draft,
  additions: readonly KindedElement[],
): { draft: Draft; selection: Keys } {
  const firstKey = draft.items.reduce((highest, { key }) => Math.max(highest, key), -1) + 1
  const added = additions.map(({ kind, element }, index) => ({
    key: firstKey + index,
    kind,
    element,
  }))
  return {
    draft: { ...draft, items: inDrawingOrder([...draft.items, ...added]) },
    selection: new Set(added.map(({ key }) => key)),
  }
}

export function removeItems(draft: Draft, keys: Keys): Draft {
  const items = draft.items.filter(({ key }) => !keys.has(key))
  return items.length === draft.items.length ? draft : { ...draft, items }
}

export function restack(draft: Draft, keys: Keys, place: 'front' | 'back'): Draft {
  const chosen = chosenItems(draft, keys)
  const others = removeItems(draft, keys).items
  const items = place === 'front' ? [...others, ...chosen] : [...chosen, ...others]
  return { ...draft, items: inDrawingOrder(items) }
}
