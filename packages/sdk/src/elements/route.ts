import type { End } from './ends.ts'
import { type Box, boxOf, type Point } from './geometry.ts'
import type { Item } from './item.ts'

function pointOf(end: End | undefined, box: Box | undefined, otherwise: Point): Point {
  if (!box) return { x: end?.x ?? otherwise.x, y: end?.y ?? otherwise.y }
  const at = end?.at ?? 0.5
  const across = { left: 0, right: 1, top: at, bottom: at }[end?.side ?? 'right']
  const down = { top: 0, bottom: 1, left: at, right: at }[end?.side ?? 'right']
  return { x: box.x + box.width * across, y: box.y + box.height * down }
}

/** Gives each pipe and line its route. An item whose route is as it was stays the same object. */
export function withRoutes(items: readonly Item[]): Item[] {
  const byId = new Map(items.map((item) => [item.id, item]))
  function boxAt(end: End | undefined): Box | undefined {
    const target = byId.get(end?.element ?? '')
    return target && boxOf(target)
  }
  return items.map((item) => {
    if (item.kind !== 'pipe' && item.kind !== 'line') return item
    const { from, to } = item.element
    const { x, y, width, height } = boxOf({ kind: item.kind, element: item.element })
    const first = pointOf(from, boxAt(from), { x, y })
    const last = pointOf(to, boxAt(to), { x: x + width, y: y + height })
    const route = item.kind === 'line' ? [first, last] : [first, { x: last.x, y: first.y }, last]
    return JSON.stringify(route) === JSON.stringify(item.route) ? item : { ...item, route }
  })
}
