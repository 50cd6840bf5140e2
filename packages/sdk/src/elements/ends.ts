import { range } from '../domain/bound.ts'
import type { BaseElement } from './element.ts'
import type { KeyRules } from './rules.ts'

/** The sides of an element's box, as it is drawn. */
export const sides = ['left', 'top', 'right', 'bottom'] as const

export type Side = (typeof sides)[number]

/** Where a pipe or a line ends: on an element, or at a point. */
export interface End {
  /** The `elementId` of what it is attached to. */
  element?: string
  /** By default the one that gives the simplest route. A free end leads away as from this side. */
  side?: Side
  /** How far along that side, or along the pipe that it is on, from 0 to 1. */
  at?: number
  /** Where it ends when it is attached to nothing that is there. On a pipe, it ends nearest to it. */
  x?: number
  y?: number
}

/** An element that leads from one place to another, and so has no box of its own. */
export interface EndedElement extends BaseElement {
  from?: End
  to?: End
  /** In pixels. */
  thickness?: number
  /** Whether it has an arrowhead at `to`. */
  arrow?: boolean
}

/** In pixels, where an element gives none. */
export const usualThickness = { pipe: 6, line: 2 } as const

export const mostThickness = 64

export const endKeys: KeyRules = {
  from: { type: 'end' },
  to: { type: 'end' },
  thickness: { type: 'number', bound: range(1, mostThickness) },
  arrow: { type: 'flag' },
}

/** The keys of the two ends. */
export const endNames = ['from', 'to'] as const

export type EndName = (typeof endNames)[number]

/** A pipe passes no more points than this. */
export const mostVia = 100
