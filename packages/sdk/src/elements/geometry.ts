import { elementRules, type KindedElement } from './kinds.ts'
import { isSymbolName, symbolTable } from './symbol-table.ts'

export interface Point {
  x: number
  y: number
}

export interface Size {
  width: number
  height: number
}

/** A rectangle in a display's own pixels. */
export interface Box extends Point, Size {}

/** The size of an element that gives none. A symbol has its natural one, as it stands when turned. */
function usualSizeOf({ kind, element }: KindedElement): Size {
  const { symbol, rotation } = element
  if (kind !== 'symbol' || !isSymbolName(symbol)) return elementRules[kind].defaults
  const { width, height } = symbolTable[symbol]
  return rotation === 90 || rotation === 270 ? { width: height, height: width } : { width, height }
}

/** Where an element is drawn. A pipe or a line has the box around its route. */
export function boxOf(item: KindedElement & { route?: readonly Point[] }): Box {
  const { element, route } = item
  if (route) {
    const [xs, ys] = [route.map(({ x }) => x), route.map(({ y }) => y)]
    const [x, y] = [Math.min(...xs), Math.min(...ys)]
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }
  }
  const usual = usualSizeOf(item)
  return {
    x: element.positionX ?? 0,
    y: element.positionY ?? 0,
    width: element.width ?? usual.width,
    height: element.height ?? usual.height,
  }
}
