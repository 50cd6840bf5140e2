import { type ItemKind, itemKinds } from './kinds.ts'

interface Listed {
  id: string
  kind: ItemKind
}

const rankOf = ({ kind }: Listed): number => itemKinds.indexOf(kind)

/** Whether items lie as the kinds do by default, and so need no `drawOrder`. */
export function isInUsualOrder(items: readonly Listed[]): boolean {
  return items.every((item, index) => rankOf(items[index - 1] ?? item) <= rankOf(item))
}

/**
 * Puts items, given list by list in the usual order, from the bottom to the top. `drawOrder` only
 * tells how the lists interleave: within one, its own order holds, so a program that knows nothing
 * of `drawOrder` can still reorder a list, add to it and take from it.
 */
export function inDrawingOrder<One extends Listed>(listed: One[], drawOrder: unknown): One[] {
  if (!Array.isArray(drawOrder)) return listed
  const places = new Map(drawOrder.map((id, place) => [id, place]))
  const placed: { item: One; place: number }[] = []
  let highest = -1
  for (const kind of itemKinds) {
    const list = listed.filter((item) => item.kind === kind)
    const slots = list.flatMap(({ id }) => places.get(id) ?? []).sort((a, b) => b - a)
    // One that is not named lies on the one before it, and a whole such list on the kinds before it.
    let place = slots.at(-1) ?? highest
    for (const item of list) {
      if (places.has(item.id)) place = slots.pop() ?? place
      placed.push({ item, place })
    }
    highest = Math.max(highest, place)
  }
  return placed.sort((a, b) => a.place - b.place).map(({ item }) => item)
}
