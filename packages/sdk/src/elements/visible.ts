import { parseExpression } from '../domain/expressions/parse.ts'
import { isJsonObject } from '../domain/json.ts'
import { faultOfValue } from '../rules/elements.ts'
import { isName, variableKeysOf, variablesOf } from './bindings.ts'
import type { DisplayElement } from './element.ts'
import { inputsIn, keysThatBind, withExpressions, withheldExpression } from './expressions.ts'
import { idsOf } from './ids.ts'
import {
  type DisplayElements,
  elementRules,
  isLaterKind,
  itemKinds,
  type KindedElement,
  listOf,
  mapElements,
} from './kinds.ts'
import { linkOf } from './links.ts'
import { detachedFrom } from './routing/detach.ts'

type Test = (name: string) => boolean

function withVisibleVariables(
  { kind, element }: KindedElement,
  isVisible: Test,
): DisplayElement | undefined {
  let shown = element
  for (const key of variableKeysOf(kind)) {
    const bound = element[key]
    if (isName(bound) && !isVisible(bound)) return undefined
    if (!Array.isArray(bound) || bound.length === 0) continue
    const names = bound.filter((name) => typeof name === 'string' && isVisible(name))
    if (names.length === 0) return undefined
    if (names.length < bound.length) shown = { ...shown, [key]: names }
  }
  return shown
}

/** In an expression that has a fault, or a name that is not full, anything may be a hidden name. */
function readsOnlyVisible(text: string, isVisible: Test): boolean {
  const parsed = parseExpression(text)
  if ('fault' in parsed) return false
  return parsed.inputs.every(({ device, written }) => device !== undefined && isVisible(written))
}

function mentionsHidden(value: unknown, isVisible: Test): boolean {
  if (typeof value === 'string') {
    const whole = /^[^.]+\.[^.]+\.[^.]+$/.test(value) ? [value] : []
    return ![...whole, ...inputsIn(value)].every(isVisible)
  }
  const inner = isJsonObject(value) ? Object.entries(value).flat() : value
  return Array.isArray(inner) && inner.some((one) => mentionsHidden(one, isVisible))
}

/** Nothing draws a value of the wrong type, but it was meant as a binding and may hold any name. */
function withoutUnusable({ kind, element }: KindedElement): DisplayElement {
  const { keys } = elementRules[kind]
  const unusable = Object.entries(element).filter(([key, value]) => {
    const rule = Object.hasOwn(keys, key) ? keys[key] : undefined
    const isLater = rule?.isLater || isLaterKind(kind)
    return rule?.binds && isLater && value !== null && faultOfValue(rule, value)
  })
  if (unusable.length === 0) return element
  const shown = { ...element }
  for (const [key] of unusable) delete shown[key]
  return shown
}

/** It is there for its link and the alarms behind that, whatever colours it. */
function isColouredLink({ kind, element }: KindedElement): boolean {
  const { colorWhen: _rules, ...plain } = element
  return linkOf(element) !== undefined && variablesOf({ kind, element: plain }).length === 0
}

function narrowed(one: KindedElement, isVisible: Test): DisplayElement | undefined {
  const { kind } = one
  const names = variablesOf(one)
  if (names.length > 0 && !names.some(isVisible) && !isColouredLink(one)) return undefined
  const element = withVisibleVariables(one, isVisible)
  if (!element) return undefined
  return withExpressions({ kind, element: withoutUnusable({ kind, element }) }, (text) =>
    readsOnlyVisible(text, isVisible) ? text : withheldExpression,
  )
}

/** What stands under a kind's name and is no element, such as one element in place of a list. */
function withoutStrays(elements: DisplayElements, isVisible: Test): DisplayElements {
  const shown = { ...elements }
  for (const kind of itemKinds.filter(isLaterKind)) {
    const list = elements[kind]
    if (Array.isArray(list)) {
      shown[kind] = list.filter((one) => isJsonObject(one) || !mentionsHidden(one, isVisible))
    } else if (mentionsHidden(list, isVisible)) delete shown[kind]
  }
  return shown
}

function withFollowableLink(one: KindedElement, mayOpen: Test): DisplayElement | undefined {
  const name = linkOf(one.element)
  if (name !== undefined && mayOpen(name)) return one.element
  const { opens, ...element } = one.element
  // A list or an object is no link, but may hold a display's name.
  if (name === undefined) return opens && typeof opens === 'object' ? element : one.element
  const hasPreset = keysThatBind(one.kind, 'preset').some((key) => element[key])
  return hasPreset || variablesOf(one).length > 0 ? element : undefined
}

function idsIn(elements: DisplayElements): Set<unknown> {
  const listed = itemKinds.flatMap((kind) =>
    listOf(elements, kind).map((element) => ({ kind, element })),
  )
  return new Set(idsOf(listed))
}

/**
 * A display's elements as a user gets them. An element is left out once its variable, or all that
 * it reads, is hidden, and so is one that is only a link which they may not follow. One that stays
 * loses the hidden names of a list and such a link, and an expression that reads a hidden name
 * becomes one that is never known. Nothing that stays refers to what went. A user who sees every
 * station has no `isVisible`, and gets even what is miswritten.
 */
export function visibleElements(
  elements: DisplayElements,
  isVisible: Test | undefined,
  mayOpen: Test = () => true,
): DisplayElements {
  const kept = mapElements(elements, (one) => {
    const element = withFollowableLink(one, mayOpen)
    return isVisible && element ? narrowed({ kind: one.kind, element }, isVisible) : element
  })
  const attached = kept === elements ? kept : detachedFrom(elements, kept)
  const shown = isVisible ? withoutStrays(attached, isVisible) : attached
  if (shown === elements || !Array.isArray(shown.drawOrder)) return shown
  const ids = idsIn(shown)
  return { ...shown, drawOrder: shown.drawOrder.filter((id) => ids.has(id)) }
}
