import { nameKey } from '../names.ts'
import type { Variable } from '../variable.ts'
import { changeVariable } from '../variable-changes.ts'
import { fillExpression, fillPlaceholders, type Naming } from './placeholders.ts'

/** As much of a template as its instances are made of. It must not change once it has been used. */
export interface TemplateContents {
  name: string
  variables: readonly Variable[]
}

/** A property of a variable, with a text or a list of texts that has braces in it. */
export type BracedText = [field: string, value: string | string[]]

/** What is worked out once for a template, and not for each of its instances. */
interface Prepared {
  /** The place of each variable, by the key of its name. */
  places: Map<string, number>
  /** The texts that have to be filled, by the place of their variable. */
  braced: Map<number, BracedText[]>
  /** Each placeholder of a label that those have, once. */
  labels: Set<string>
}

const prepared = new WeakMap<readonly Variable[], Prepared>()

const hasBraces = (value: unknown): boolean =>
  Array.isArray(value) ? value.some(hasBraces) : typeof value === 'string' && value.includes('{')

/** Whether a property of a variable is an expression. */
export const isExpressionField = (field: string): boolean =>
  field === 'expression' || field === 'suppressWhen'

/** Whether placeholders count in a property. A variable's names are the same in every instance. */
export const takesPlaceholders = (field: string): boolean =>
  !['name', 'sentAs', 'renamedFrom'].includes(field)

/** The texts of a template's variable that have braces. */
export function bracedTexts(variable: Partial<Variable>): BracedText[] {
  return Object.entries(variable).filter(
    (entry): entry is BracedText => hasBraces(entry[1]) && takesPlaceholders(entry[0]),
  )
}

export function prepare({ variables }: TemplateContents): Prepared {
  const known = prepared.get(variables)
  if (known) return known
  const fresh: Prepared = { places: new Map(), braced: new Map(), labels: new Set() }
  for (const [place, variable] of variables.entries()) {
    fresh.places.set(nameKey(variable.name), place)
    const texts = bracedTexts(variable)
    if (texts.length === 0) continue
    fresh.braced.set(place, texts)
    for (const [label] of String(texts).matchAll(/\{label\.[^{}]*\}/g)) fresh.labels.add(label)
  }
  prepared.set(variables, fresh)
  return fresh
}

/** One property's text, or list of texts, as it is for a device. */
export function fillText([field, value]: BracedText, device: Naming): string | string[] {
  if (Array.isArray(value)) return value.map((one) => fillPlaceholders(one, device)).filter(Boolean)
  return isExpressionField(field) ? fillExpression(value, device) : fillPlaceholders(value, device)
}

/** What a template gives one device, in the template's order. */
export function filledVariables(template: TemplateContents, device: Naming): readonly Variable[] {
  const { braced } = prepare(template)
  if (braced.size === 0) return template.variables
  return template.variables.map((variable, place) => {
    const texts = braced.get(place)?.map((text) => [text[0], fillText(text, device)])
    return texts ? changeVariable(variable, Object.fromEntries(texts)) : variable
  })
}
