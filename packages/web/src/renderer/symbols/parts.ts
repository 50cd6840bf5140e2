import type { Box, Side } from '@velin/sdk/internal'

/** `plain` is a symbol that shows no state, and `unknown` one whose state cannot be told. */
export type State = 'plain' | 'on' | 'off' | 'unknown'

/**
 * How a path is painted. A `body` is filled by the state, and a `sign` or a `mark` lies on it.
 * A `shell` and a `line` never change. An `idle` body is the shut way of an open valve.
 */
export type Paint = 'body' | 'idle' | 'sign' | 'mark' | 'shell' | 'face' | 'line' | 'bold' | 'solid'

export interface Part {
  paint: Paint
  path: string
  /** Where a letter or a flame stands. Its path is around 0 0, and stays upright however the symbol is turned. */
  at?: readonly [x: number, y: number]
  /** Of the path that holds a level: the box that it fills. */
  holds?: Box
  /** Whether that path leaves the corners of its box free. */
  tapers?: boolean
}

/** What a symbol is drawn in and from. It is not turned, and 0 0 is its centre. */
export interface Sheet {
  /** Half of its width and of its height. They are those of its natural size, or more. */
  x: number
  y: number
  /** Whether it is not turned. Only then does it stand on its feet. */
  isUpright: boolean
  state: State
  /** How far a valve is open, from 0 to 1. */
  position?: number
}

/** A symbol's parts from the bottom to the top. `false` is a part that this state does not have. */
export type Figure = (sheet: Sheet) => (Part | false)[]

const painter =
  (paint: Paint) =>
  (...paths: string[]): Part => ({ paint, path: paths.join('') })

export const body = painter('body')
export const idle = painter('idle')
export const sign = painter('sign')
export const mark = painter('mark')
export const shell = painter('shell')
export const face = painter('face')
export const line = painter('line')
export const bold = painter('bold')
export const solid = painter('solid')

export function circle(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`
}

export function box(left: number, top: number, right: number, bottom: number, r = 0): string {
  if (r === 0) return `M${left} ${top}H${right}V${bottom}H${left}z`
  const to = (x: number, y: number): string => `A${r} ${r} 0 0 1 ${x} ${y}`
  return [
    `M${left + r} ${top}H${right - r}${to(right, top + r)}V${bottom - r}${to(right - r, bottom)}`,
    `H${left + r}${to(left, bottom - r)}V${top + r}${to(left + r, top)}z`,
  ].join('')
}

/** The point at a distance from the centre, in degrees clockwise from the top. */
export function polar(r: number, degrees: number): string {
  const angle = (degrees * Math.PI) / 180
  return `${(r * Math.sin(angle)).toFixed(2)} ${(-r * Math.cos(angle)).toFixed(2)}`
}

export function arc(r: number, from: number, to: number): string {
  return `M${polar(r, from)}A${r} ${r} 0 0 1 ${polar(r, to)}`
}

/** A short wave around a point, which tells that something passes. */
export const ripple = (x: number, y: number): string => `M${x - 8} ${y}q4 -5 8 0t8 0`

/** Numbers from one to another, both included, about `step` apart. */
export function spread(from: number, to: number, step: number): number[] {
  const gaps = Math.min(Math.max(Math.round((to - from) / step), 1), 40)
  return Array.from({ length: gaps + 1 }, (_, n) => from + ((to - from) * n) / gaps)
}

/** Flanged stubs to the middles of the sheet's sides, from `start` off the centre. */
export function nozzles({ x, y }: Sheet, start: number, ...sides: Side[]): Part {
  const stubs = sides.map((side) => {
    const way = side === 'left' || side === 'top' ? -1 : 1
    const isAcross = side === 'left' || side === 'right'
    const end = isAcross ? x : y
    const [along, aside] = isAcross ? ['H', 'V'] : ['V', 'H']
    const neck = `${along}${way * (end - 3)}`
    const first = isAcross ? `${way * start} -4` : `-4 ${way * start}`
    return `M${first}${neck}${aside}-7${along}${way * end}${aside}7${neck}${aside}4${along}${way * start}z`
  })
  return shell(...stubs)
}

// They are strokes and no text, so that they look the same with any fonts.
const letters = {
  M: 'M-5 5V-5L0 2L5 -5V5',
  G: 'M5 -10.2A6.5 6.5 0 1 0 6 -3.5V-5.5H1M-9 10q4.5 -7 9 0t9 0',
}

export function letter(name: keyof typeof letters, x: number, y: number): Part {
  return { paint: 'mark', path: letters[name], at: [x, y] }
}
