import { withVariables } from '../../elements/bindings.ts'
import { withExpressions } from '../../elements/expressions.ts'
import { type DisplayElements, mapElements } from '../../elements/kinds.ts'
import { isJsonObject } from '../json.ts'
import { nameKey } from '../names.ts'
import type { DisplayRecord } from '../records/display.ts'
import type { DisplayPatternRecord } from '../records/patterns.ts'
import { partsOf } from '../renames/name-map.ts'
import {
  escapePlaceholders,
  fillExpression,
  fillPlaceholders,
  type Naming,
} from './placeholders.ts'

/** The kinds that can be made for each device of a template. */
export const instanceKinds = ['preset', 'display'] as const

/** A kind that can be made for each device of a template. */
export type InstanceKind = (typeof instanceKinds)[number]

/** The kind of the patterns that make each of them. */
export const patternKinds = { preset: 'presetPattern', display: 'displayPattern' } as const

/** The kind of a pattern. */
export type PatternKind = (typeof patternKinds)[InstanceKind]

/** Whether a kind is one of patterns. */
export const isPatternKind = (kind: string): kind is PatternKind =>
  kind === 'presetPattern' || kind === 'displayPattern'

/** How many instances of one kind a project may have. */
export const mostInstances = 20_000

/** Some JSON with each of its texts replaced, which leaves its shape as it is. */
function withTexts<Json>(
  value: Json,
  replace: (text: string, key: string) => string,
  key = '',
): Json {
  if (typeof value === 'string') return replace(value, key) as Json
  if (Array.isArray(value)) return value.map((item) => withTexts(item, replace, key)) as Json
  if (!isJsonObject(value)) return value
  const entries = Object.entries(value).map(([own, inner]) => [own, withTexts(inner, replace, own)])
  return Object.fromEntries(entries)
}

/** The name of a pattern's instance for one device. */
export function instanceName(pattern: { name: string }, device: Naming): string {
  return fillPlaceholders(pattern.name, device).trim()
}

/** The place in the order that a pattern gives the instance of a device. */
export function orderFor(
  { order, orders }: Pick<DisplayPatternRecord, 'order' | 'orders'>,
  shortname: string,
): number {
  if (Object.hasOwn(orders, shortname)) return orders[shortname] ?? order
  const key = nameKey(shortname)
  return Object.entries(orders).find(([name]) => nameKey(name) === key)?.[1] ?? order
}

/** In an expression a name such as `PS-01` needs quotes, which the pattern's `{device}` does not have. */
function elementsFor(elements: DisplayElements, device: Naming): DisplayElements {
  const quoted = mapElements(elements, (one) =>
    withExpressions(one, (text) => escapePlaceholders(fillExpression(text, device))),
  )
  return withTexts(quoted, (text) => fillPlaceholders(text, device))
}

/** What a pattern makes of a display for one device. */
export function displayFor(
  pattern: DisplayPatternRecord,
  device: Naming,
): Omit<DisplayRecord, 'id' | 'instance'> {
  const { title, active, background, positionX, positionY, width, height, elements } = pattern
  return {
    name: instanceName(pattern, device),
    title: fillPlaceholders(title, device),
    active,
    order: orderFor(pattern, device.shortname),
    background: fillPlaceholders(background, device),
    positionX,
    positionY,
    width,
    height,
    elements: elementsFor(elements, device),
  }
}

/** Keys whose text is a word of Velin's or an expression, whatever a device may be called. */
const notProse = /^(symbol|side|caption|scheme|align|bar|fontName|when|\w+When|\w*[cC]olor)$/

/** What was drawn for one device, with `{device}` wherever its name stands as a word. */
export function generalDisplay<Drawn extends { elements?: DisplayElements }>(
  drawn: Drawn,
  shortname: string | undefined,
): Drawn {
  const literal = shortname?.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  const word = literal && new RegExp(`(?<![\\p{L}\\p{N}_.{])${literal}(?![\\p{L}\\p{N}_}])`, 'gu')
  const general = withTexts(drawn, (text, key) => {
    const escaped = escapePlaceholders(text)
    return word && !notProse.test(key) ? escaped.replace(word, '{device}') : escaped
  })
  if (!shortname || !general.elements) return general
  // A binding ignores case, and one that stayed would show this device on every instance.
  const own = (name: string): string => {
    const [module, rest] = partsOf(name)
    return nameKey(module) === nameKey(shortname) ? `{device}.${rest}` : name
  }
  return { ...general, elements: mapElements(general.elements, (one) => withVariables(one, own)) }
}
