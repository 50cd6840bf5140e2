import { type DisplayFields, defaultDisplayFields } from '@velin/sdk'
import { elementRules, type KindedElement } from '@velin/sdk/internal'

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

/** Where an element is drawn. */
export function boxOf({ kind, element }: KindedElement): Box {
  const { defaults } = elementRules[kind]
  return {
    x: element.positionX ?? 0,
    y: element.positionY ?? 0,
    width: element.width ?? defaults.width,
    height: element.height ?? defaults.height,
  }
}

/** The size of a display's canvas. One with no area could not be seen, so it takes the default. */
export function canvasSize({ width, height }: Pick<DisplayFields, 'width' | 'height'>): Size {
  return {
    width: width > 0 ? width : defaultDisplayFields.width,
    height: height > 0 ? height : defaultDisplayFields.height,
  }
}

/** The largest scale at which a canvas fits into a room. */
export function scaleToFit(canvas: Size, room: Size): number {
  return Math.min(room.width / canvas.width, room.height / canvas.height)
}
