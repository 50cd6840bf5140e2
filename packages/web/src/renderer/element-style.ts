import { type DisplayElement, parseColour } from '@velin/sdk'
import type { KindedElement } from '@velin/sdk/internal'
import { boxOf } from '@velin/sdk/internal'
import type { CSSProperties } from 'react'

/** In points. */
export const defaultFontSize = 11

export const alignments = ['left', 'center', 'right'] as const

const pixelsPerPoint = 4 / 3

/** Whether text on a colour has to be light. Of the named colours, only black is known to be dark. */
export function isDark(colour: string | undefined): boolean {
  if (!colour?.startsWith('#')) return colour === 'black'
  const digits = colour.length > 5 ? colour.slice(1) : colour.slice(1).replace(/./g, '$&$&')
  const [red = 0, green = 0, blue = 0, alpha = 255] = (digits.match(/../g) ?? []).map((pair) =>
    Number.parseInt(pair, 16),
  )
  return alpha > 127 && 0.3 * red + 0.59 * green + 0.11 * blue < 128
}

/** Files carry flags as booleans, as numbers and as text. */
export function isOn(flag: unknown): boolean {
  return typeof flag === 'string' ? /^(true|[1-9])/i.test(flag) : Boolean(flag)
}

function borderWidth({ border }: DisplayElement): number | undefined {
  if (typeof border === 'number') return Math.max(border, 0)
  return border === undefined ? undefined : Number(isOn(border))
}

/** What an element sets of its looks. While `active`, its `onColor` replaces its `backColor`. */
export function elementStyle(item: KindedElement, active = false): CSSProperties {
  const { element } = item
  const { x, y, width, height } = boxOf(item)
  const back = (active ? parseColour(element.onColor) : undefined) ?? parseColour(element.backColor)
  return {
    left: x,
    top: y,
    width,
    height,
    fontSize: (element.fontSize ?? defaultFontSize) * pixelsPerPoint,
    fontFamily: element.fontName
      ? `${JSON.stringify(element.fontName)}, var(--display-font)`
      : undefined,
    fontWeight: isOn(element.fontBold) ? 700 : undefined,
    fontStyle: isOn(element.fontItalic) ? 'italic' : undefined,
    color: parseColour(element.frontColor) ?? (isDark(back) ? '#ffffff' : undefined),
    backgroundColor: back,
    borderWidth: borderWidth(element),
    textAlign: alignments.find((alignment) => alignment === element.align),
  }
}
