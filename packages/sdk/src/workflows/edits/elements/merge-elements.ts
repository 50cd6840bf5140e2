import type { Stages } from '../../../domain/records/entry.ts'
import { sameJson } from '../../../domain/records/field-changes.ts'
import { attachmentsOf } from '../../../elements/difference.ts'
import { idsOf } from '../../../elements/ids.ts'
import { itemOf } from '../../../elements/item.ts'
import { elementsOf, otherKeysOf } from '../../../elements/items.ts'
import { type DisplayElements, itemKinds } from '../../../elements/kinds.ts'
import { hasOwnId, type Stacked, stackOf } from '../../../elements/pairing.ts'
import { type EditSides, mergeEdits } from '../merge.ts'
import { type Both, eachSide, eitherWay } from '../merge-items.ts'
import { mergeStacks } from './merge-stacks.ts'

/** What holds the merged lists: the keys beside them, and the lists that neither side has dropped. */
export function frameOf(
  others: DisplayElements,
  sides: EditSides<DisplayElements>,
): DisplayElements {
  const frame = { ...others }
  for (const kind of itemKinds) {
    const { base, mine, theirs } = eachSide(sides, (side) => Array.isArray(side[kind]))
    const isKept = base ? mine && theirs : mine || theirs
    if (isKept) frame[kind] ??= (theirs ? sides.theirs : sides.mine)[kind] as []
  }
  return frame
}

/** An element that had no id written in it gets none by a merge, unless a pipe names it. */
function written(stack: Stacked[], frame: DisplayElements): DisplayElements {
  const attached = new Set(stack.flatMap(attachmentsOf).map(([, id]) => id))
  const named = stack.map(({ id, kind, element }) => {
    const isKept = hasOwnId({ id, kind, element }) || attached.has(id)
    return { kind, element: isKept ? { ...element, elementId: id } : element }
  })
  const ids = idsOf(named)
  return elementsOf(
    stack.map((one, index) => itemOf(ids[index] ?? one.id, one)),
    frame,
  )
}

/**
 * Merges two edits of a display's elements: by element, by key and their order. In each result that
 * side wins the clashes. Without a clash the two are the same object.
 */
export function mergeElements(
  sides: Omit<EditSides<DisplayElements>, 'unanswered'>,
): Both<DisplayElements> {
  const { base, mine, theirs } = sides
  if (sameJson(mine, base)) return eitherWay(() => theirs)
  if (sameJson(theirs, base)) return eitherWay(() => mine)
  const others = mergeEdits(eachSide(sides, otherKeysOf))
  const { clashes, settle } = mergeStacks(eachSide(sides, stackOf))
  const resultFor = (winner: keyof Both<unknown>): DisplayElements => {
    const keys = winner === 'mine' ? others.preferringMine : others.preferringTheirs
    return written(
      settle(() => winner),
      frameOf(keys, sides),
    )
  }
  if (clashes.length + others.clashes.length > 0) return eitherWay(resultFor)
  const agreed = resultFor('theirs')
  return eitherWay(() => agreed)
}

/** The elements with one change taken back and all later ones kept. Undefined is a clash. */
export function revertElements({ before, after, now }: Stages<DisplayElements>) {
  const { mine, theirs } = mergeElements({ base: after, mine: before, theirs: now })
  return mine === theirs ? mine : undefined
}
