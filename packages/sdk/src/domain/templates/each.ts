import { isJsonObject } from '../../rules/elements.ts'
import { nameKey } from '../names.ts'
import type { DisplayRecord } from '../records/display.ts'
import type { DisplayPatternRecord } from '../records/patterns.ts'
import { fillPlaceholders, type Naming } from './placeholders.ts'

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

function fillTexts(value: unknown, device: Naming): unknown {
  if (typeof value === 'string') return fillPlaceholders(value, device)
  if (Array.isArray(value)) return value.map((item) => fillTexts(item, device))
  if (!isJsonObject(value)) return value
  const filled = Object.entries(value).map(([key, inner]) => [key, fillTexts(inner, device)])
  return Object.fromEntries(filled)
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
    // Filling replaces texts by texts, so the shape stays.
    elements: fillTexts(elements, device) as DisplayRecord['elements'],
  }
}
