import type { DisplayElements } from '../elements/kinds.ts'
import { compareNames } from './names.ts'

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

/** What ties a display's file to a pattern. */
export interface PatternKeys {
  /** Makes it a pattern: one display for each device of this template. */
  forEach?: string
  /** The devices that a pattern leaves out. */
  except?: string[]
  /** The orders of a pattern's instances that stand apart from the others, by device. */
  orders?: Record<string, number>
  /** The instance whose place it takes, where that has another name. */
  insteadOf?: string
}

/** A display as a file gives it. What is absent keeps its stored value, or takes the default. */
export interface DisplayFile extends Partial<DisplayFields>, PatternKeys {
  name: string
  elements?: DisplayElements
}

/** What tells where a display stands among the others. */
export interface Placed {
  id: number
  order: number
  name?: string
  instance?: { pattern: number }
}

/** By order, and then the older first. The instances of a pattern stand together, by name. */
export function compareDisplays(a: Placed, b: Placed): number {
  const age = ({ id, instance }: Placed): number => instance?.pattern ?? id
  return a.order - b.order || age(a) - age(b) || compareNames(a.name ?? '', b.name ?? '')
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
