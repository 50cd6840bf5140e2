/** A CSS hex colour or name, `r,g,b`, or a signed ARGB integer. */
export type Colour = string | number

/** One item of a display. Keys that are not listed here are kept as they are. */
export interface DisplayElement {
  positionX?: number
  positionY?: number
  width?: number
  height?: number
  text?: string
  fontName?: string
  /** In points. It is drawn at 4/3 as many pixels. */
  fontSize?: number
  fontBold?: boolean
  fontItalic?: boolean
  frontColor?: Colour
  backColor?: Colour
  border?: boolean | number
  toolTipText?: string
  /** The full name of the variable that it shows, or that a command writes. */
  variable?: string
  /** The one value that a command writes. */
  value?: number | string | boolean
  /** The lowest value that a command may write. */
  min?: number
  /** The highest value that a command may write. */
  max?: number
  /** A graph's preset: a string is its name, and a number its id. */
  preset?: string | number
  /** A graph's variables, by full name. */
  variables?: string[]
  [key: string]: unknown
}
