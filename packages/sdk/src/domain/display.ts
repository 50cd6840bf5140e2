import type { DisplayElements } from '../elements/kinds.ts'

/** What an admin sets on a display, apart from its elements. */
export interface DisplayFields {
  name: string
  title: string
  /** Whether users see it. */
  active: boolean
  /** Its place among the project's displays. */
  order: number
  /** The name of a background image. Empty means the default background. */
  background: string
  positionX: number
  positionY: number
  width: number
  height: number
}

/** A display as a file gives it. What is absent keeps its stored value, or takes the default. */
export interface DisplayFile extends Partial<DisplayFields> {
  name: string
  elements?: DisplayElements
}

/** The fields of a new display that need not be given. A new display goes last in the order. */
export const defaultDisplayFields: Readonly<Omit<DisplayFields, 'name' | 'order'>> = {
  title: '',
  active: true,
  background: '',
  positionX: 0,
  positionY: 0,
  width: 1280,
  height: 720,
}
