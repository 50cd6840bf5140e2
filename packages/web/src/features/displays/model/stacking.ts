import { type Box, boxOf, type Item, itemKinds, variablesOf } from '@velin/sdk/internal'
import { touches } from './arrange.ts'
import { type Draft, type Ids, withItems } from './draft.ts'

const rankOf = ({ kind }: Item): number => itemKinds.indexOf(kind)

export function encloses(outer: Box, inner: Box): boolean {
  return (
    outer.x <= inner.x &&
    outer.y <= inner.y &&
    outer.x + outer.width >= inner.x + inner.width &&
    outer.y + outer.height >= inner.y + inner.height
  )
}

/** On top of its own kind, but over whatever would hide it, and a panel under what it surrounds. */
function placeFor(item: Item, others: readonly Item[]): number {
  const box = boxOf(item)
  const usual = others.findLastIndex((other) => rankOf(other) <= rankOf(item)) + 1
  const isPanel = item.kind === 'rectangle'
  const showsPlant = (other: Item): boolean =>
    variablesOf(other).length > 0 || other.element.preset !== undefined
  const isGround = (other: Item): boolean =>
    !other.route && encloses(boxOf(other), box) && !(isPanel && showsPlant(other))
  const lowest = others.findLastIndex(isGround) + 1
  const covered = isPanel ? others.findIndex((other) => encloses(box, boxOf(other))) : -1
  return Math.max(covered < 0 ? usual : Math.min(usual, covered), lowest)
}

/** Puts items that were just added where their kind belongs: pipes under symbols, and so on. */
export function settleItems(draft: Draft, ids: Ids): Draft {
  const items = draft.items.filter(({ id }) => !ids.has(id))
  for (const item of draft.items.filter(({ id }) => ids.has(id))) {
    items.splice(placeFor(item, items), 0, item)
  }
  return withItems(draft, items)
}

/**
 * Moves items one step up (1) or down (-1): past the nearest one that they overlap, of whatever
 * kind. A step past one that lies elsewhere would change nothing that can be seen.
 */
export function restackByOne(draft: Draft, ids: Ids, way: 1 | -1): Draft {
  const items = way > 0 ? draft.items : draft.items.toReversed()
  const met: Box[] = []
  const passed = items.findIndex((item) => {
    if (ids.has(item.id)) met.push(boxOf(item))
    return !ids.has(item.id) && met.some((box) => touches(item, box))
  })
  if (passed < 0) return draft
  const below = items.slice(0, passed + 1)
  const next = [
    ...below.filter(({ id }) => !ids.has(id)),
    ...below.filter(({ id }) => ids.has(id)),
    ...items.slice(passed + 1),
  ]
  return withItems(draft, way > 0 ? next : next.toReversed())
}
