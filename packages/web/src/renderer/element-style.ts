import { type DisplayElement, parseColour } from '@velin/sdk'
import type { KindedElement } from '@velin/sdk/internal'
import { boxOf } from '@velin/sdk/internal'
import type { CSSProperties } from 'react'

/** In points. */
export const defaultFontSize = 11

export const alignments = ['left', 'center', 'right'] as const

const pixelsPerPoint = 4 / 3

function channelsOf(hex: string): number[] {
  const digits = hex.length > 5 ? hex.slice(1) : hex.slice(1).replace(/./g, '$&$&')
  return (digits.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16))
}

/** Whether a colour hides more of what is behind it than it shows. */
export function isOpaque(colour: string | undefined): colour is string {
  if (!colour?.startsWith('#')) return colour !== undefined && colour !== 'transparent'
  return (channelsOf(colour)[3] ?? 255) > 127
}

/** Whether text on a colour has to be light. Of the named colours, only black is known to be dark. */
export function isDark(colour: string | undefined): boolean {
  if (!colour?.startsWith('#')) return colour === 'black'
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
  return isOpaque(colour) && 0.3 * red + 0.59 * green + 0.11 * blue < 128
}

/** A style that may set CSS variables. */
export type Style = CSSProperties & Record<`--${string}`, string | number | undefined>

/** Gives a property one colour on a light canvas, and another on a dark one. */
export function inDark(property: 'color' | 'backgroundColor', light: string, dark: string): Style {
  const name = `--dark-${property}` as const
  return { [name]: `var(--if-dark) ${dark}`, [property]: `var(${name}, ${light})` }
}

/** The ink that can be read on a fill, whatever the canvas is. */
export const inkOn = (fill: string): string => (isDark(fill) ? '#ffffff' : '#1f262e')

/** The colour of an element's text. A dark one with no fill of its own is lightened in the dark. */
export function inkStyle(front: string | undefined, back?: string): Style {
  if (isOpaque(back)) {
    const ink = inkOn(back)
    return { color: front ?? ink, '--ink': ink, '--ink-quiet': ink }
  }
  if (!front || !isDark(front)) return { color: front }
  return inDark('color', front, `color-mix(in oklab, ${front} 35%, white)`)
}

/** Files carry flags as booleans, as numbers and as text. */
export function isOn(flag: unknown): boolean {
  return typeof flag === 'string' ? /^(true|[1-9])/i.test(flag) : Boolean(flag)
}

function borderWidth({ border }: DisplayElement): number | undefined {
  if (typeof border === 'number') return Math.max(border, 0)
  return border === undefined ? undefined : Number(isOn(border))
}

/** What an element sets of its looks. Its fill is a rule's, its `onColor` while `active`, or its own. */
export function elementStyle(item: KindedElement, active = false, byRule?: string): Style {
  const { element } = item
  const { x, y, width, height } = boxOf(item)
  const back =
    byRule ?? (active ? parseColour(element.onColor) : undefined) ?? parseColour(element.backColor)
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
    ...inkStyle(parseColour(element.frontColor), back),
    backgroundColor: back,
    borderWidth: borderWidth(element),
    textAlign: alignments.find((alignment) => alignment === element.align),
  }
}

/** For an element whose fill is not that of its box. */
export function withoutFill(style: CSSProperties | undefined): Style {
  const none = { backgroundColor: undefined, borderWidth: undefined }
  return { ...style, ...none, '--ink': undefined, '--ink-quiet': undefined }
}
