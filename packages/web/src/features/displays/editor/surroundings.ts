import { boxOf, type KindedElement } from '@velin/sdk/internal'
import { canvasSize } from '../../../renderer/geometry.ts'
import type { Draft, Ids } from '../model/draft.ts'
import type { Surroundings } from '../model/guides.ts'
import { elementTools } from './element-tools.ts'

/** In pixels of the screen. */
const guideReach = 6

/** Gives what some items snap to while they are dragged. With a grid of 1, nothing pulls. */
export function surroundingsOf(
  draft: Draft,
  dragged: { ids: Ids; items: readonly KindedElement[] },
  scale: number,
): (grid: number) => Surroundings {
  const boxes = draft.items.filter(({ id, route }) => !route && !dragged.ids.has(id)).map(boxOf)
  const [first, second] = dragged.items
  const isCentred = first && !second && elementTools[first.kind].variants !== undefined
  const canvas = canvasSize(draft.fields)
  return (grid) => ({ boxes, canvas, grid, isCentred, reach: grid > 1 ? guideReach / scale : 0 })
}
