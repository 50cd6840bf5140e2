import type { DisplayElement } from '@velin/sdk'
import { boxOf, type Item, isSymbolName, type Size, type SymbolName } from '@velin/sdk/internal'
import { quartersOf } from '../../../renderer/symbols/turn.ts'
import { type Draft, type Ids, patchItems } from './draft.ts'

/** A change of pose as the eye sees it, whichever way the symbol already stands. */
export type Turn = 'clockwise' | 'anticlockwise' | 'leftRight' | 'upDown'

export const isTurnable = (item: Item): item is Item<'symbol'> =>
  item.kind === 'symbol' && !item.element.locked

function aroundCentre(item: Item, { width, height }: Size): DisplayElement {
  const box = boxOf(item)
  const positionX = box.x + (box.width - width) / 2
  return { positionX, positionY: box.y + (box.height - height) / 2, width, height }
}

const rotationOf = (quarters: number): number | undefined => ((quarters + 4) % 4) * 90 || undefined

function turned(item: Item<'symbol'>, turn: Turn): DisplayElement {
  const quarters = quartersOf(item.element)
  if (turn === 'leftRight' || turn === 'upDown') {
    // The flip is stored as one before the turn, and a mirror reverses a turn.
    const rotation = rotationOf((turn === 'upDown' ? 2 : 0) - quarters)
    return { rotation, flipped: !item.element.flipped || undefined }
  }
  const { width, height } = boxOf(item)
  return {
    rotation: rotationOf(quarters + (turn === 'clockwise' ? 1 : -1)),
    ...(width !== height && aroundCentre(item, { width: height, height: width })),
  }
}

/** Turns or flips each chosen symbol about its own centre. */
export function turnSymbols(draft: Draft, ids: Ids, turn: Turn): Draft {
  return patchItems(draft, ids, (item) => (isTurnable(item) ? turned(item, turn) : {}))
}

/** Makes the chosen symbols another one. Those that nobody has sized take its natural size. */
export function replaceSymbols(draft: Draft, ids: Ids, name: SymbolName): Draft {
  return patchItems(draft, ids, (item) => {
    if (item.kind !== 'symbol') return {}
    const naturalSize = (symbol: SymbolName): Size =>
      boxOf({ kind: 'symbol', element: { symbol, rotation: item.element.rotation } })
    const { symbol, locked } = item.element
    const box = boxOf(item)
    const natural = isSymbolName(symbol) ? naturalSize(symbol) : box
    const keepsBox = locked || natural.width !== box.width || natural.height !== box.height
    const kept = { width: box.width, height: box.height }
    return { symbol: name, ...(keepsBox ? kept : aroundCentre(item, naturalSize(name))) }
  })
}
