import type { DisplayElement, DisplayElements, DisplayFields } from '@velin/sdk'
import {
  elementsOf,
  type Item,
  itemOf,
  itemsOf,
  type KindedElement,
  newElementId,
  otherKeysOf,
  patchItem,
  withEndsFreed,
  withEndsRenamed,
  withRoutes,
} from '@velin/sdk/internal'
import { withEndsTurned } from './pipes.ts'
import { withFlowsFollowing, withPumpsFollowed } from './pipes-flow.ts'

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
  /** How many saves of others had been merged into the edit when this was made. */
  merges: number
}

/** The ids of some of a draft's items. */
export type Ids = ReadonlySet<string>

/** What an edit leaves. Without a selection, the same items stay selected. */
export interface Change {
  draft: Draft
  selection?: Ids
}

export function draftOf(display: DisplayContent): Draft {
  const { name, title, active, background, positionX, positionY, width, height } = display
  return {
    fields: { name, title, active, background, positionX, positionY, width, height },
    items: itemsOf(display.elements),
    source: display.elements,
    merges: 0,
  }
}

export function contentOf(draft: Draft): DisplayContent {
  return { ...draft.fields, elements: elementsOf(draft.items, draft.source) }
}

/** A save writes an id into an element, which changes nothing unless a pipe then finds it. */
function bare({ element: { elementId: _id, ...element }, aside, route }: Item): unknown {
  return [element, aside, route]
}

/** Whether saving one draft in place of the other would change nothing. */
export function isSameDraft(a: Draft, b: Draft): boolean {
  const isSame = (x: unknown, y: unknown) => x === y || JSON.stringify(x) === JSON.stringify(y)
  // Item by item, so that the first difference ends it: this is asked at each step of a drag.
  return (
    isSame(a.fields, b.fields) &&
    a.items.length === b.items.length &&
    a.items.every((item, index) => {
      const other = b.items[index]
      return item === other || (item.kind === other?.kind && isSame(bare(item), bare(other)))
    }) &&
    isSame(otherKeysOf(a.source), otherKeysOf(b.source))
  )
}

export function chosenItems({ items }: Draft, ids: Ids): Item[] {
  return items.filter(({ id }) => ids.has(id))
}

export function withFields(draft: Draft, fields: Partial<DraftFields>): Draft {
  return { ...draft, fields: { ...draft.fields, ...fields } }
}

/** Sets properties of the chosen items; `undefined` removes one. With no change, it is the same draft. */
export function patchItems(draft: Draft, ids: Ids, patchOf: (item: Item) => DisplayElement): Draft {
  const items = draft.items.map((item) =>
    ids.has(item.id) ? patchItem(item, patchOf(item)) : item,
  )
  if (items.every((item, index) => item === draft.items[index])) return draft
  return withItems(draft, withPumpsFollowed(draft.items, withEndsTurned(draft.items, items)))
}

/** A draft with other items, and their pipes routed anew. */
export function withItems(draft: Draft, items: readonly Item[]): Draft {
  return { ...draft, items: withRoutes(items) }
}

/** Adds elements on top, each with a new id. Pipes stay attached to those that come with them. */
export function addItems(
  draft: Draft,
  additions: readonly (KindedElement & { id?: string })[],
): { draft: Draft; selection: Ids } {
  const fresh = additions.map((one) => ({ one, id: newElementId() }))
  const newIds = new Map(fresh.map(({ one, id }) => [one.id ?? one.element.elementId, id]))
  const added = fresh.map(({ one, id }) => {
    const { elementId: _copied, ...element } = withEndsRenamed(one, newIds)
    return itemOf(id, { kind: one.kind, element })
  })
  return {
    draft: withItems(draft, [...draft.items, ...added]),
    selection: new Set(added.map(({ id }) => id)),
  }
}

/** The end of a pipe that was attached to one of them stays where it is. */
export function removeItems(draft: Draft, ids: Ids): Draft {
  const items = draft.items.filter(({ id }) => !ids.has(id))
  if (items.length === draft.items.length) return draft
  const freed = withEndsFreed(items, (id) => ids.has(id))
  return withItems(draft, withFlowsFollowing(draft.items, freed))
}

export function restack(draft: Draft, ids: Ids, place: 'front' | 'back'): Draft {
  const chosen = chosenItems(draft, ids)
  const others = draft.items.filter(({ id }) => !ids.has(id))
  return { ...draft, items: place === 'front' ? [...others, ...chosen] : [...chosen, ...others] }
}
