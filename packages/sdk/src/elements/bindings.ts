import { withFullNames } from '../domain/expressions/mentions.ts'
import { nameKey } from '../domain/names.ts'
import type { DisplayElement } from './element.ts'
import { expressionsOf, inputsIn, keysThatBind, withExpressions } from './expressions.ts'
import {
  type DisplayElements,
  elementRules,
  type ItemKind,
  itemKinds,
  type KindedElement,
  listElements,
  listOf,
  mapElements,
} from './kinds.ts'
import type { WrittenValue } from './rules.ts'

/** A preset's name, or its id. */
type PresetReference = string | number

/** Whether a value can be a name. */
export const isName = (value: unknown): value is string => typeof value === 'string' && value !== ''

const isPreset = (value: unknown): value is PresetReference =>
  typeof value === 'string' || typeof value === 'number'

/** The keys under which a kind of element names a variable, or a list of them. */
export function variableKeysOf(kind: ItemKind): readonly string[] {
  return keysThatBind(kind, 'variable')
}

function namesUnder(keys: readonly string[], element: DisplayElement): string[] {
  // Loops, since an upload passes every element through here several times and flatMap is slow.
  const names: string[] = []
  for (const key of keys) {
    const bound = element[key]
    if (isName(bound)) names.push(bound)
    else if (Array.isArray(bound)) for (const name of bound) if (isName(name)) names.push(name)
  }
  return names
}

/** The full names under an element's own keys, without those that only its expressions read. */
export function ownVariablesOf({ kind, element }: KindedElement): string[] {
  return namesUnder(variableKeysOf(kind), element)
}

/** The full names of all that an element reads: its own variables, and then its expressions' inputs. */
export function variablesOf(one: KindedElement): string[] {
  const own = ownVariablesOf(one)
  const expressions = expressionsOf(one)
  if (expressions.length === 0) return own
  return [...new Set([...own, ...expressions.flatMap(({ text }) => inputsIn(text))])]
}

/** The full names that an element has under `variable` and `variables`. */
export function variablesOfElement(element: DisplayElement): string[] {
  return namesUnder(['variable', 'variables'], element)
}

/** The full names of the variables that a display is bound to, each once. */
export function variablesOfDisplay(elements: DisplayElements): string[] {
  const names = new Set<string>()
  for (const one of listElements(elements)) for (const name of variablesOf(one)) names.add(name)
  return [...names]
}

/** An element with each of its variables replaced, in its expressions too. */
export function withVariables(
  { kind, element }: KindedElement,
  replace: (name: string) => string,
): DisplayElement {
  const replaced = { ...withExpressions({ kind, element }, (text) => withFullNames(text, replace)) }
  for (const key of variableKeysOf(kind)) {
    const bound = element[key]
    if (isName(bound)) replaced[key] = replace(bound)
    if (Array.isArray(bound))
      replaced[key] = bound.map((name) => (isName(name) ? replace(name) : name))
  }
  return replaced
}

/** Whether one of a display's elements lets a user write this value to this variable. */
export function offersWrite(
  elements: DisplayElements,
  { variable, value }: { variable: string; value: WrittenValue },
): boolean {
  return listElements(elements).some(
    ({ kind, element }) =>
      elementRules[kind].offers?.(element, value) &&
      nameKey(element.variable ?? '') === nameKey(variable),
  )
}

const presetKeysOf = (kind: ItemKind): readonly string[] => keysThatBind(kind, 'preset')

/** The presets that a display is bound to, each once. */
export function presetsOfDisplay(elements: DisplayElements): PresetReference[] {
  const given = itemKinds.flatMap((kind) =>
    presetKeysOf(kind).flatMap((key) => listOf(elements, kind).map((element) => element[key])),
  )
  return [...new Set(given.filter(Boolean))].map((preset) =>
    isPreset(preset) ? preset : String(preset),
  )
}

/** A display's elements with each preset replaced. If none changes, they are the same object. */
export function withPresets(
  elements: DisplayElements,
  replace: (preset: PresetReference) => PresetReference,
): DisplayElements {
  const keys = new Map(itemKinds.map((kind) => [kind, presetKeysOf(kind)]))
  return mapElements(elements, ({ kind, element }) => {
    let replaced = element
    for (const key of keys.get(kind) ?? []) {
      const preset = element[key]
      const replacement = isPreset(preset) ? replace(preset) : preset
      if (replacement !== preset) replaced = { ...replaced, [key]: replacement }
    }
    return replaced
  })
}
