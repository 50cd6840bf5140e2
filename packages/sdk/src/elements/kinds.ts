import { command } from './command.ts'
import type { DisplayElement } from './element.ts'
import { graph } from './graph.ts'
import type { ElementRules } from './rules.ts'
import { textBox } from './text-box.ts'

/** The lists that a display's elements come in, in drawing order. */
export const elementKinds = ['textBox', 'command', 'graph'] as const

/** The name of a kind of element, which is also the name of its list. */
export type ElementKind = (typeof elementKinds)[number]

/** The rules of each kind. */
export const elementRules: Readonly<Record<ElementKind, ElementRules>> = { textBox, command, graph }

/** A display's elements, kept whole: a list may be missing, and unknown keys stay. */
export interface DisplayElements extends Partial<Record<ElementKind, DisplayElement[]>> {
  [key: string]: unknown
}

/** An element with the kind that its list gives it. */
export interface KindedElement {
  kind: ElementKind
  element: DisplayElement
}

/** A display's elements in drawing order. */
export function listElements(elements: DisplayElements): KindedElement[] {
  return elementKinds.flatMap((kind) => elements[kind]?.map((element) => ({ kind, element })) ?? [])
}

/** How many elements a display has. */
export function countElements(elements: DisplayElements): number {
  return elementKinds.reduce((sum, kind) => sum + (elements[kind]?.length ?? 0), 0)
}

/** The same elements, with an empty list for each kind that has none. */
export function withEveryList(elements: DisplayElements): DisplayElements {
  const whole = { ...elements }
  for (const kind of elementKinds) whole[kind] ??= []
  return whole
}
