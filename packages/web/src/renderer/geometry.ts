import { type DisplayFields, defaultDisplayFields } from '@velin/sdk'
import type { Size } from '@velin/sdk/internal'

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
