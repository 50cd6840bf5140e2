import type { DisplayElement } from '../../elements/element.ts'
import type { Size } from '../../elements/geometry.ts'
import { type DisplayElements, itemKinds, withEveryList } from '../../elements/kinds.ts'
import type { Fitting } from './fitting.ts'

/** An element with a size and a place. */
export interface Placed extends Fitting {
  element: Fitting['element'] & { positionX: number; positionY: number }
}

/** Elements that belong together, placed from their own top left corner. */
export interface Block extends Size {
  placed: Placed[]
}

/** A display's size with what is on it. */
export interface Sheet extends Size {
  elements: DisplayElements
}

export const margin = 24
export const gap = 16
/** Where the contents begin, under the heading. */
export const top = 80
/** The room that a rectangle's own text takes. */
export const headingHeight = 32

/** A display is scaled to its screen, so a smaller one would be drawn absurdly large. */
const smallest: Size = { width: 992, height: 560 }

export function at(
  positionX: number,
  positionY: number,
  { kind, element }: Fitting,
  more?: DisplayElement,
): Placed {
  const placed: Placed['element'] = { positionX, positionY, ...element, ...more }
  for (const key in more) if (more[key] === undefined) delete placed[key]
  return { kind, element: placed }
}

export function shifted(placed: readonly Placed[], x: number, y: number): Placed[] {
  return placed.map(({ kind, element }) => ({
    kind,
    element: { ...element, positionX: element.positionX + x, positionY: element.positionY + y },
  }))
}

export function label(text: string, width: number, height: number, more?: DisplayElement): Fitting {
  return { kind: 'label', element: { width, height, text, ...more } }
}

/** Of some layouts, the one that a wide screen shows largest. Of equals, the first. */
export function bestOnScreen<Layout extends Size>(first: Layout, others: Layout[]): Layout {
  const shrinking = ({ width, height }: Size): number =>
    Math.max((width + 2 * margin) / smallest.width, (height + top + margin) / smallest.height, 1)
  return others.reduce((best, one) => (shrinking(one) < shrinking(best) ? one : best), first)
}

/** A whole display: a heading with a remark beside it, over its contents. */
export function sheetOf(heading: string, remark: string, contents: Block): Sheet {
  const width = Math.max(contents.width + 2 * margin, smallest.width)
  const height = Math.max(contents.height + top + margin, smallest.height)
  const remarkWidth = remark ? 288 : 0
  const headingWidth = width - 2 * margin - remarkWidth
  const placed = [
    at(margin, margin, label(heading, headingWidth, 40, { fontSize: 18, fontBold: true })),
    ...(remark
      ? [at(margin + headingWidth, margin, label(remark, remarkWidth, 40, { align: 'right' }))]
      : []),
    ...shifted(contents.placed, margin, top),
  ]
  const elements: DisplayElements = { scheme: 'auto' }
  for (const kind of itemKinds) {
    const list = placed.filter((one) => one.kind === kind).map(({ element }) => element)
    if (list.length > 0) elements[kind] = list
  }
  return { width, height, elements: withEveryList(elements) }
}
