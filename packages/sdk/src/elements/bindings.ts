import { nameKey } from '../domain/names.ts'
import type { DisplayElement } from './element.ts'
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
import { commonKeys, type KeyRule, type KeyRules, type WrittenValue } from './rules.ts'

/** A preset's name, or its id. */
type PresetReference = string | number

const isName = (value: unknown): value is string => typeof value === 'string' && value !== ''

const isPreset = (value: unknown): value is PresetReference =>
  typeof value === 'string' || typeof value === 'number'

function keysThatBind(what: KeyRule['binds'], keys: KeyRules): string[] {
  return Object.keys(keys).filter((key) => keys[key]?.binds === what)
}

// They are asked for at each change of a value, for every element on the screen.
const knownVariableKeys: Partial<Record<ItemKind, string[]>> = {}

/** The keys under which a kind of element names a variable, or a list of them. */
export function variableKeysOf(kind: ItemKind): readonly string[] {
  knownVariableKeys[kind] ??= keysThatBind('variable', elementRules[kind].keys)
  return knownVariableKeys[kind]
}

function namesUnder(keys: readonly string[], element: DisplayElement): string[] {
  return keys.flatMap((key) => element[key]).filter(isName)
}

/** The full names of the variables that an element is bound to. */
export function variablesOf({ kind, element }: KindedElement): string[] {
  return namesUnder(variableKeysOf(kind), element)
}

/** The full names that an element has under `variable` and `variables`. */
export function variablesOfElement(element: DisplayElement): string[] {
  return namesUnder(keysThatBind('variable', commonKeys), element)
}

/** The full names of the variables that a display is bound to, each once. */
export function variablesOfDisplay(elements: DisplayElements): string[] {
  return [...new Set(listElements(elements).flatMap(variablesOf))]
}

/** An element with each of its variables replaced. */
export function withVariables(
  { kind, element }: KindedElement,
  replace: (name: string) => string,
): DisplayElement {
  const replaced = { ...element }
  for (const key of variableKeysOf(kind)) {
    const bound = element[key]
    if (isName(bound)) replaced[key] = replace(bound)
    if (Array.isArray(bound))
      replaced[key] = bound.map((name) => (isName(name) ? replace(name) : name))
  }
  return replaced
}

function narrowed(
  { kind, element }: KindedElement,
  isVisible: (name: string) => boolean,
): DisplayElement | undefined {
  let shown = element
  for (const key of variableKeysOf(kind)) {
    const bound = element[key]
    if (isName(bound) && !isVisible(bound)) return undefined
    if (!Array.isArray(bound) || bound.length === 0) continue
    const names = bound.filter((name) => typeof name === 'string' && isVisible(name))
    if (names.length === 0) return undefined
    shown = { ...shown, [key]: names }
  }
  return shown
}

/**
 * A display's elements as a user gets them. A list of variables keeps the visible ones, and an
 * element is left out once one of its keys names only what is hidden.
 */
export function visibleElements(
  elements: DisplayElements,
  isVisible: (name: string) => boolean,
): DisplayElements {
  return mapElements(elements, (one) => narrowed(one, isVisible))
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

const presetKeysOf = (kind: ItemKind): string[] => keysThatBind('preset', elementRules[kind].keys)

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
