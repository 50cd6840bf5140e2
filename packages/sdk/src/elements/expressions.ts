import { fullNamesIn } from '../domain/expressions/mentions.ts'
import { isJsonObject } from '../domain/json.ts'
import type { DisplayElement } from './element.ts'
import { elementRules, type ItemKind, type KindedElement } from './kinds.ts'
import type { KeyRule } from './rules.ts'

/** What a user gets in place of an expression that reads what they may not see. It has no value. */
export const withheldExpression = '0/0'

type Named = NonNullable<KeyRule['binds']>

// They are asked for at each change of a value, for every element on the screen.
const knownKeys: Record<Named, Partial<Record<ItemKind, readonly string[]>>> = {
  variable: {},
  preset: {},
  display: {},
  expression: {},
}

/** The keys under which a kind of element names one sort of thing. */
export function keysThatBind(kind: ItemKind, what: Named): readonly string[] {
  const { keys } = elementRules[kind]
  knownKeys[what][kind] ??= Object.keys(keys).filter((key) => keys[key]?.binds === what)
  return knownKeys[what][kind]
}

/** An expression of an element, and the keys that lead to it. */
export interface PlacedExpression {
  text: string
  path: (string | number)[]
}

const isRule = (rule: unknown): rule is { when: string } =>
  isJsonObject(rule) && typeof rule.when === 'string'

/** An element's expressions, those of its colour rules too. A blank one is none. */
export function expressionsOf({ kind, element }: KindedElement): PlacedExpression[] {
  const found: PlacedExpression[] = []
  for (const key of keysThatBind(kind, 'expression')) {
    const value = element[key]
    if (typeof value === 'string') found.push({ text: value, path: [key] })
    if (!Array.isArray(value)) continue
    for (const [at, rule] of value.entries()) {
      if (isRule(rule)) found.push({ text: rule.when, path: [key, at, 'when'] })
    }
  }
  return found.filter(({ text }) => text.trim() !== '')
}

/** An element with each expression replaced. If none changes, it is the same object. */
export function withExpressions(
  { kind, element }: KindedElement,
  replace: (text: string) => string,
): DisplayElement {
  let replaced = element
  for (const { text, path } of expressionsOf({ kind, element })) {
    const [key = '', place] = path
    const [fresh, value] = [replace(text), replaced[key]]
    if (fresh === text) continue
    const next = Array.isArray(value)
      ? value.map((rule, at) => (at === place ? { ...rule, when: fresh } : rule))
      : fresh
    replaced = { ...replaced, [key]: next }
  }
  return replaced
}

const knownInputs = new Map<string, readonly string[]>()
const mostKnown = 20_000
/** Longer ones are rare, and a few thousand of them would hold much memory. */
const longestKnown = 400

/** The full names that an expression of a display reads. */
export function inputsIn(text: string): readonly string[] {
  const known = knownInputs.get(text)
  if (known) return known
  const inputs = fullNamesIn(text).map(({ name }) => name)
  if (knownInputs.size >= mostKnown) knownInputs.clear()
  if (text.length <= longestKnown) knownInputs.set(text, inputs)
  return inputs
}
