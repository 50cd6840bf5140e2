import { elementRules, type KindedElement } from './kinds.ts'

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

/** Where an element is drawn. A pipe or a line has the box around its route. */
export function boxOf(item: KindedElement & { route?: readonly Point[] }): Box {
  const { kind, element, route } = item
  if (route) {
    const [xs, ys] = [route.map(({ x }) => x), route.map(({ y }) => y)]
    const [x, y] = [Math.min(...xs), Math.min(...ys)]
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }
  }
  const { defaults } = elementRules[kind]
  return {
    x: element.positionX ?? 0,
    y: element.positionY ?? 0,
    width: element.width ?? defaults.width,
    height: element.height ?? defaults.height,
  }
}
