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

/** A fill that an element takes while an expression holds. */
export interface ColourRule {
  when: string
  color: Colour
}

/** What an element of any kind may have. */
export interface BaseElement extends DisplayElement {
  /** What pipes, the drawing order and merges know it by. */
  elementId?: string
  /** The elements of one group are selected and moved together. */
  group?: string
  /** The editor's canvas leaves it alone. */
  locked?: boolean
  /** The name of the display that it leads to. */
  opens?: string
  /** An expression. It is drawn unless that is known not to hold. */
  visibleWhen?: string
  /** The first rule that holds gives its fill. */
  colorWhen?: ColourRule[]
}
