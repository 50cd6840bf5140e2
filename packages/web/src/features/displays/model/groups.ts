import { type Item, newElementId } from '@velin/sdk/internal'
import { chosenItems, type Draft, type Ids, patchItems } from './draft.ts'

const idsOf = (items: readonly Item[]): Set<string> => new Set(items.map(({ id }) => id))

/** Things by a key, in the order in which the keys first come. */
export function groupedBy<One, Key>(
  all: readonly One[],
  keyOf: (one: One) => Key,
): Map<Key, One[]> {
  const groups = new Map<Key, One[]>()
  for (const one of all) {
    const key = keyOf(one)
    if (!groups.get(key)?.push(one)) groups.set(key, [one])
  }
  return groups
}

/** Those of some items that are not locked. Only they are moved, resized or deleted. */
export function unlocked(draft: Draft, ids: Ids): Ids {
  return idsOf(chosenItems(draft, ids).filter(({ element }) => !element.locked))
}

/** Some items with the rest of their groups, but for what is locked there. */
export function withGroups(draft: Draft, ids: Ids): Ids {
  const groups = new Set(chosenItems(draft, ids).map(({ element }) => element.group))
  const isTaken = ({ id, element: { group, locked } }: Item): boolean =>
    ids.has(id) || Boolean(group && !locked && groups.has(group))
  return idsOf(draft.items.filter(isTaken))
}

/**
 * What a press on an element picks: its whole group. While only a part of that group is selected,
 * one is inside it, and picks its elements one by one.
 */
export function pickedBy(draft: Draft, selection: Ids, id: string): Ids {
  const group = withGroups(draft, new Set([id]))
  const selected = [...group].filter((member) => selection.has(member)).length
  return selected > 0 && selected < group.size ? new Set([id]) : group
}

/** What is arranged as one: each group, and each other item. Inside a group, each item. */
export function unitsOf(chosen: readonly Item[], draft: Draft): Item[][] {
  const ids = idsOf(chosen)
  const left = draft.items.filter(({ id, element }) => !ids.has(id) && !element.locked)
  const entered = new Set(left.map(({ element }) => element.group))
  const units = groupedBy(chosen, (item) => {
    const { group } = item.element
    return group && !entered.has(group) ? group : item
  })
  return [...units.values()]
}

/** Makes one group of some items, whatever groups they were in. Groups do not nest. */
export function groupItems(draft: Draft, ids: Ids): Draft {
  const group = newElementId()
  return patchItems(draft, ids, () => ({ group }))
}

export function ungroupItems(draft: Draft, ids: Ids): Draft {
  return patchItems(draft, ids, () => ({ group: undefined }))
}

export function lockItems(draft: Draft, ids: Ids, isLocked: boolean): Draft {
  return patchItems(draft, ids, () => ({ locked: isLocked || undefined }))
}

/** Copies form groups of their own, and are not locked: they have yet to be put in place. */
export function asCopies(draft: Draft, ids: Ids): Draft {
  const groups = groupedBy(chosenItems(draft, ids), ({ element }) => element.group)
  const renamed = new Map(
    [...groups].map(([name, { length }]) => [
      name,
      name && length > 1 ? newElementId() : undefined,
    ]),
  )
  return patchItems(draft, ids, ({ element }) => ({
    group: renamed.get(element.group),
    locked: undefined,
  }))
}
