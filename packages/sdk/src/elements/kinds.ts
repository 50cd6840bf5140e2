import { isJsonObject } from '../domain/json.ts'
import { type BarElement, bar } from './bar.ts'
import { command } from './command.ts'
import { type DialElement, dial } from './dial.ts'
import type { BaseElement, DisplayElement } from './element.ts'
import { graph } from './graph.ts'
import { label } from './label.ts'
import { type LineElement, line } from './line.ts'
import { type PipeElement, pipe } from './pipe.ts'
import { type RectangleElement, rectangle } from './rectangle.ts'
import type { ElementRules } from './rules.ts'
import { type SparklineElement, sparkline } from './sparkline.ts'
import { type SymbolElement, symbol } from './symbol.ts'
import { type TextBoxElement, textBox } from './text-box.ts'

/** The three lists that every server knows, in drawing order. `itemKinds` has all of Velin's. */
export const elementKinds = ['textBox', 'command', 'graph'] as const

/** The name of one of those three kinds, which is also the name of its list. */
export type ElementKind = (typeof elementKinds)[number]

/** Every kind of element, in the order in which they are drawn where a display gives no other. */
export const itemKinds = [
  'rectangle',
  'line',
  'pipe',
  'symbol',
  'label',
  'dial',
  'bar',
  'sparkline',
  ...elementKinds,
] as const

/** The name of a kind of element, which is also the name of its list. */
export type ItemKind = (typeof itemKinds)[number]

/** The type of each kind's elements. */
export interface ElementOf {
  rectangle: RectangleElement
  line: LineElement
  pipe: PipeElement
  symbol: SymbolElement
  label: BaseElement
  dial: DialElement
  bar: BarElement
  sparkline: SparklineElement
  textBox: TextBoxElement
  command: BaseElement
  graph: BaseElement
}

/** The rules of each kind. */
export const elementRules: Readonly<Record<ItemKind, ElementRules>> = {
  rectangle,
  line,
  pipe,
  symbol,
  label,
  dial,
  bar,
  sparkline,
  textBox,
  command,
  graph,
}

/** A display's elements, kept whole: a list may be missing, and unknown keys stay. */
export interface DisplayElements extends Partial<Record<ElementKind, DisplayElement[]>> {
  [key: string]: unknown
}

/** An element as it is stored, with the kind that its list gives it. */
export interface KindedElement {
  kind: ItemKind
  element: DisplayElement
}

/** Whether a release kept anything under this kind's name, so that its faults are only warned of. */
export function isLaterKind(kind: ItemKind): boolean {
  return !elementKinds.some((first) => first === kind)
}

/** The elements of one kind, without whatever else was stored under its name. */
export function listOf(elements: DisplayElements, kind: ItemKind): DisplayElement[] {
  const list = elements[kind]
  return Array.isArray(list) ? list.filter(isJsonObject) : []
}

/** A display's elements as they are stored, list by list. */
export function listElements(elements: DisplayElements): KindedElement[] {
  const listed: KindedElement[] = []
  for (const kind of [...elementKinds, ...itemKinds.filter(isLaterKind)]) {
    for (const element of listOf(elements, kind)) listed.push({ kind, element })
  }
  return listed
}

/**
 * The same elements, each replaced, or left out for `undefined`. A list in which none changes is
 * the same list, and with no change at all they are the same object.
 */
export function mapElements(
  elements: DisplayElements,
  replace: (one: KindedElement) => DisplayElement | undefined,
): DisplayElements {
  let mapped = elements
  for (const kind of itemKinds) {
    const list = elements[kind]
    if (!Array.isArray(list)) continue
    const next = list.map((element) =>
      isJsonObject(element) ? replace({ kind, element }) : element,
    )
    if (next.every((element, index) => element === list[index])) continue
    mapped = { ...mapped, [kind]: next.filter((element) => element !== undefined) }
  }
  return mapped
}

/** How many elements a display has. */
export function countElements(elements: DisplayElements): number {
  return itemKinds.reduce((sum, kind) => sum + listOf(elements, kind).length, 0)
}

/** The same elements, with an empty list for each of the first three kinds that has none. */
export function withEveryList(elements: DisplayElements): DisplayElements {
  const whole = { ...elements }
  for (const kind of elementKinds) whole[kind] ??= []
  return whole
}
