import { isJsonObject } from '../../../domain/json.ts'
import { attachmentsOf } from '../../../elements/difference.ts'
import type { End } from '../../../elements/ends.ts'
import { type Item, itemOf } from '../../../elements/item.ts'
import { withRoutes } from '../../../elements/route.ts'
import { freedEnd } from '../../../elements/routing/detach.ts'
import { hasEnds } from '../../../elements/routing/ended-item.ts'
import type { EditSides } from '../merge.ts'
import type { Versions } from './align.ts'

const routes = new WeakMap<Versions, Map<string, Item | undefined>>()

/** Where one end of a pipe lies on one side. Routes are worked out only once one is asked for. */
function pointOf(side: Versions, key: string, end: string): End | undefined {
  if (!routes.has(side)) {
    const items = withRoutes([...side.values()].map(({ item }) => itemOf(item.id, item)))
    routes.set(side, new Map([...side.keys()].map((one, index) => [one, items[index]])))
  }
  const item = routes.get(side)?.get(key)
  return item && hasEnds(item) ? freedEnd(item, end === 'from' ? 'from' : 'to') : undefined
}

/**
 * Deleting an element frees the ends that were on it. That is part of the deletion and no edit of
 * the pipe, so here they are attached again: they follow whatever becomes of the element.
 */
export function reattach(base: Versions, side: Versions): void {
  for (const [key, { item, said }] of base) {
    for (const [end, target] of attachmentsOf({ kind: item.kind, element: said })) {
      const version = side.get(key)
      const now = version?.said[end]
      if (!version || !base.has(target) || side.has(target) || !isJsonObject(now)) continue
      const was = now.element === undefined && pointOf(base, key, end)
      if (!was || now.x !== was.x || now.y !== was.y) continue
      version.said = { ...version.said, [end]: said[end] }
    }
  }
}

/** What becomes of an end whose element is gone: what its remover made of it, or else its point. */
export function endWithoutTarget(
  sides: EditSides<Versions>,
  { key, end, target }: Record<'key' | 'end' | 'target', string>,
): unknown {
  const isOnTarget = (side: Versions): boolean =>
    Object(side.get(key)?.said[end]).element === target
  const holders = [sides.theirs, sides.mine].filter(isOnTarget)
  const remover = holders.find((side) => !side.has(target))
  if (remover) return remover.get(key)?.item.element[end]
  return holders[0] && pointOf(holders[0], key, end)
}

/** The elements that a side has attached a pipe or a line to. */
export function newlyAttached(base: Versions, side: Versions): Set<string> {
  const targets = [...side].flatMap(([key, { item, said }]) =>
    attachmentsOf({ kind: item.kind, element: said })
      .filter(([end, target]) => Object(base.get(key)?.said[end]).element !== target)
      .map(([, target]) => target),
  )
  return new Set(targets)
}
