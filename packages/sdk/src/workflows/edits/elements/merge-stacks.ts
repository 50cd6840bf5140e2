import { sameJson } from '../../../domain/records/field-changes.ts'
import { attachmentsOf, differingKeys } from '../../../elements/difference.ts'
import type { DisplayElement } from '../../../elements/element.ts'
import { itemKinds } from '../../../elements/kinds.ts'
import type { Stacked } from '../../../elements/pairing.ts'
import type { EditSides } from '../merge.ts'
import { type Both, eachSide, eitherWay } from '../merge-items.ts'
import { align, namesake, type Versions, withEndsRenamed } from './align.ts'
import { type KeyClash, mergeKeys, withKeys } from './keys.ts'
import { withLanded } from './landed.ts'
import { endWithoutTarget, newlyAttached, reattach } from './loose-ends.ts'
import { gapsOf, joined, mergeStacking } from './stacking.ts'

/** Says who wins the clash that has this key. */
export type Choose = (key: string) => keyof Both<unknown>

/**
 * What two edits of a display's elements cannot both have. `mine` and `theirs` are the elements
 * that it is about, as each side has them, so one that was removed is missing from its side.
 */
export interface ElementClash extends Both<Stacked[]> {
  key: string
  /**
   * Both have set the same `fields`; one has removed what the other has changed in `fields`, or has
   * attached a pipe to; or both have changed the order.
   */
  cause: 'field' | 'removed' | 'attached' | 'order'
  fields: string[]
}

/** Two edits of a display's elements in one. */
export interface StackMerge {
  clashes: ElementClash[]
  /** The elements from the bottom to the top. One that is as a side has it is that side's object. */
  settle(choose: Choose): Stacked[]
}

/** What an element says once the clashes are settled. Undefined for one that is gone. */
type Outcome = (choose: Choose) => DisplayElement | undefined

const orderKey = 'order'

function itemsAt(side: Versions, keys: Iterable<string>): Stacked[] {
  return [...keys].flatMap((key) => side.get(key)?.item ?? [])
}

function mergeEach(sides: EditSides<Versions>, clashes: ElementClash[]): Map<string, Outcome> {
  const attached = eitherWay((side) => newlyAttached(sides.base, sides[side]))
  function note(key: string, cause: ElementClash['cause'], fields: string[]): string {
    const name = JSON.stringify([key, cause, fields])
    clashes.push({ key: name, cause, fields, ...eitherWay((side) => itemsAt(sides[side], [key])) })
    return name
  }

  function outcomeOf(key: string): Outcome {
    const { base, mine, theirs } = eachSide(sides, (side) => side.get(key))
    if (!mine || !theirs) {
      const keeper = mine ? 'mine' : 'theirs'
      const said = (mine ?? theirs)?.said ?? {}
      if (!base) return () => said
      const fields = differingKeys(base.said, said)
      if (fields.length === 0 && !attached[keeper].has(key)) return () => undefined
      const name = note(key, fields.length > 0 ? 'removed' : 'attached', fields)
      return (choose) => (choose(name) === keeper ? said : undefined)
    }
    const said = { mine: mine.said, theirs: theirs.said }
    // Two that were added under one id have no common past to tell who changed what.
    const whole: KeyClash = { fields: differingKeys(said.mine, said.theirs), ...said }
    const { merged, clashes: open } = base
      ? mergeKeys(mine.item.kind, { base: base.said, ...said })
      : { merged: said.theirs, clashes: whole.fields.length > 0 ? [whole] : [] }
    const named = open.map((clash) => ({ ...clash, name: note(key, 'field', clash.fields) }))
    return (choose) =>
      named.reduce((now, one) => withKeys(now, one.fields, one[choose(one.name)]), merged)
  }

  const keys = new Set([...sides.theirs.keys(), ...sides.mine.keys()])
  return new Map([...keys].map((key) => [key, outcomeOf(key)]))
}

/** Gives the merged elements their ids, and frees the ends whose element is gone. */
function finish(sides: EditSides<Versions>, merged: Map<string, DisplayElement>): Stacked[] {
  const ids = new Map<string, string>()
  const taken = new Set<string>()
  for (const key of merged.keys()) {
    let id = namesake(sides, key)?.id ?? key
    while (taken.has(id)) id += '_'
    taken.add(id)
    ids.set(key, id)
  }
  return [...merged].flatMap(([key, settled]) => {
    const [named, id] = [namesake(sides, key), ids.get(key)]
    if (!named || !id) return []
    const { kind } = named
    let said = settled
    for (const [end, target] of attachmentsOf({ kind, element: settled })) {
      if (merged.has(target) || !sides.base.has(target)) continue
      said = { ...said, [end]: endWithoutTarget(sides, { key, end, target }) ?? said[end] }
    }
    const plain = withEndsRenamed({ kind, element: said }, ids)
    const element = named.element.elementId === named.id ? { elementId: id, ...plain } : plain
    const same = [sides.mine, sides.theirs]
      .map((side) => side.get(key)?.item)
      .find((item) => item?.id === id && sameJson(item.element, element))
    return same ?? { id, kind, element }
  })
}

/** Merges two edits of a display's elements: element by element, key by key, and their order. */
export function mergeStacks(stacks: EditSides<readonly Stacked[]>): StackMerge {
  const { mine, theirs, unanswered = [] } = stacks
  const base = unanswered.reduce((at, sent) => withLanded(at, sent, theirs), stacks.base)
  const sides = align({ base, mine, theirs })
  for (const side of [sides.mine, sides.theirs]) reattach(sides.base, side)

  const clashes: ElementClash[] = []
  const outcomes = mergeEach(sides, clashes)
  const stacking = mergeStacking(eachSide(sides, (side) => [...side.keys()]))
  if (stacking.isClash) {
    const moved = eitherWay((side) => itemsAt(sides[side], stacking.moved[side]))
    clashes.push({ key: orderKey, cause: 'order', fields: [], ...moved })
  }

  function layerOf(key: string): number {
    const kind = (sides.theirs.get(key) ?? sides.mine.get(key))?.item.kind
    return kind ? itemKinds.indexOf(kind) : 0
  }
  function settle(choose: Choose): Stacked[] {
    const order = stacking[stacking.isClash ? choose(orderKey) : 'theirs']
    const gaps = [
      gapsOf(order, [...sides.theirs.keys()], stacking.moved.mine),
      gapsOf(order, [...sides.mine.keys()], stacking.moved.theirs),
    ]
    const merged = new Map<string, DisplayElement>()
    for (const key of joined(order, gaps, layerOf)) {
      const said = outcomes.get(key)?.(choose)
      if (said) merged.set(key, said)
    }
    return finish(sides, merged)
  }
  return { clashes, settle }
}
