import { attachmentsOf } from '../../../elements/difference.ts'
import type { DisplayElement } from '../../../elements/element.ts'
import {
  hasOwnId,
  pairItems,
  plainIdOf,
  type Stacked,
  withoutId,
} from '../../../elements/pairing.ts'
import type { EditSides } from '../merge.ts'

/** An element on one side of a merge. */
export interface Version {
  item: Stacked
  /** What it says, with no id, and with the merge's keys in its ends. */
  said: DisplayElement
}

/** One side's elements from the bottom to the top, by keys that all sides share. */
export type Versions = Map<string, Version>

/** The same element, with other names for what its ends are attached to. */
export function withEndsRenamed(
  { kind, element }: Omit<Stacked, 'id'>,
  names: ReadonlyMap<unknown, string>,
): DisplayElement {
  let renamed = element
  for (const [end, id] of attachmentsOf({ kind, element })) {
    const name = names.get(id) ?? id
    if (name !== id) renamed = { ...renamed, [end]: { ...Object(element[end]), element: name } }
  }
  return renamed
}

function versionsOf(keys: Map<Stacked, string>): Versions {
  const names = new Map([...keys].map(([{ id }, key]) => [id, key]))
  return new Map(
    [...keys].map(([item, key]) => {
      const said = withEndsRenamed({ kind: item.kind, element: withoutId(item.element) }, names)
      return [key, { item, said }]
    }),
  )
}

/** Finds which element is which. What both sides have added alike, or with one id, is one. */
export function align({ base, mine, theirs }: EditSides<readonly Stacked[]>): EditSides<Versions> {
  const taken = new Set(base.map(({ id }) => id))
  function newKey({ id }: Stacked): string {
    let key = id
    while (taken.has(key)) key += '+'
    taken.add(key)
    return key
  }
  const [myOrigins, theirOrigins] = [pairItems(base, mine), pairItems(base, theirs)]
  const theirKeys = new Map(theirs.map((one) => [one, theirOrigins.get(one)?.id ?? newKey(one)]))

  const myAdditions = mine.filter((one) => !myOrigins.has(one))
  const spare = new Set(theirs.filter((one) => !theirOrigins.has(one)))
  const twins = new Map<Stacked, string | undefined>()
  for (const markOf of [({ id, kind }: Stacked) => `${kind} ${id}`, plainIdOf]) {
    const marked = new Map([...spare].map((one) => [markOf(one), one]))
    for (const one of myAdditions) {
      const twin = twins.has(one) ? undefined : marked.get(markOf(one))
      if (twin && spare.delete(twin)) twins.set(one, theirKeys.get(twin))
    }
  }
  const myKey = (one: Stacked): string => myOrigins.get(one)?.id ?? twins.get(one) ?? newKey(one)
  return {
    base: versionsOf(new Map(base.map((one) => [one, one.id]))),
    mine: versionsOf(new Map(mine.map((one) => [one, myKey(one)]))),
    theirs: versionsOf(theirKeys),
  }
}

/** The version whose id a merged element gets: the stored one, unless only mine was given another. */
export function namesake(sides: EditSides<Versions>, key: string): Stacked | undefined {
  const [base, mine, theirs] = [sides.base, sides.mine, sides.theirs].map((v) => v.get(key)?.item)
  if (!mine || !theirs) return theirs ?? mine
  if (mine.id === theirs.id) return theirs.element.elementId === theirs.id ? theirs : mine
  const isNamedHere = hasOwnId(mine) && mine.id !== base?.id
  return isNamedHere && (theirs.id === base?.id || !hasOwnId(theirs)) ? mine : theirs
}
