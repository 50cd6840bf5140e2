import { itemDifference, knownAs } from '../../elements/difference.ts'
import { otherKeysOf } from '../../elements/items.ts'
import { type DisplayElements, itemKinds, listOf } from '../../elements/kinds.ts'
import { hasOwnId, pairItems, type Stacked, stackOf, withoutId } from '../../elements/pairing.ts'
import type { FieldChange } from '../../wire/changes.ts'
import { isJsonObject } from '../json.ts'
import { added, fieldChanges, removed, sameJson } from './field-changes.ts'

/** So many restacked elements are named. */
const mostNamed = 8

/** Each element's place in its list, such as `textBox[2]`. */
function partsOf(stack: Stacked[]): Map<Stacked, string> {
  const counts = new Map<string, number>()
  return new Map(
    stack.map((item) => {
      const index = counts.get(item.kind) ?? 0
      counts.set(item.kind, index + 1)
      return [item, `${item.kind}[${index}]`]
    }),
  )
}

/** To a reader, an element without an id that stands where another stood is that one, changed. */
function pairByPlaceToo(before: Stacked[], after: Stacked[], parts: Map<Stacked, string>) {
  const origins = pairItems(before, after)
  const taken = new Set(origins.values())
  const gone = before.filter((was) => !taken.has(was) && !hasOwnId(was))
  const byPart = new Map(gone.map((was) => [parts.get(was), was]))
  for (const now of after) {
    const was = origins.has(now) || hasOwnId(now) ? undefined : byPart.get(parts.get(now))
    if (was) origins.set(now, was)
  }
  return origins
}

/** What stands beside the elements. An empty list counts, as it does in a file, until it is filled. */
function restOf(elements: DisplayElements, other: DisplayElements): DisplayElements {
  const rest = otherKeysOf(elements)
  for (const kind of itemKinds) {
    const list: unknown = elements[kind]
    if (!Array.isArray(list)) continue
    const strays = list.filter((one) => !isJsonObject(one))
    const isUnused = list.length === 0 && listOf(other, kind).length === 0
    const isReleased = kind === 'textBox' || kind === 'command' || kind === 'graph'
    if (strays.length > 0 || (isUnused && isReleased)) rest[kind] = strays
  }
  return rest
}

/** How a display's elements differ, unknown keys included. */
export function elementChanges(before: DisplayElements, after: DisplayElements): FieldChange[] {
  if (sameJson(before, after)) return []
  const [old, fresh] = [stackOf(before), stackOf(after)]
  const parts = new Map([...partsOf(old), ...partsOf(fresh)])
  const origins = pairByPlaceToo(old, fresh, parts)
  const difference = itemDifference(old, fresh, origins)
  const partOf = (item: Stacked): string => parts.get(item) ?? ''
  function named(item: Stacked, line: FieldChange): FieldChange {
    const partName = knownAs(item)
    return partName ? { ...line, partName } : line
  }

  const lines = new Map<Stacked, FieldChange[]>()
  for (const now of difference.added) {
    lines.set(now, [added(partOf(now), '', withoutId(now.element))])
  }
  for (const { before: was, after: now, fields } of difference.changed) {
    const all = fieldChanges(partOf(now), was.element, now.element)
    const shown = all.filter(({ field }) => fields.includes(field))
    lines.set(
      now,
      shown.map((line) => named(now, line)),
    )
  }
  for (const was of difference.removed) {
    lines.set(was, [removed(partOf(was), '', withoutId(was.element))])
  }
  const listed = itemKinds.flatMap((kind) =>
    [...fresh, ...old].flatMap((item) => (item.kind === kind && lines.get(item)) || []),
  )
  return [
    ...listed,
    ...orderChange(difference.restacked, origins, [old, fresh]),
    ...fieldChanges('elements', restOf(before, after), restOf(after, before)),
  ]
}

/** One line with the elements that went up or down, and their places counted from the bottom. */
function orderChange(
  restacked: Stacked[],
  origins: Map<Stacked, Stacked>,
  [old, fresh]: [Stacked[], Stacked[]],
): FieldChange[] {
  if (restacked.length === 0) return []
  function placesIn(stack: Stacked[], itemOf: (now: Stacked) => Stacked): string[] {
    const places = restacked.slice(0, mostNamed).map((now) => {
      const name = `${now.kind} ${knownAs(now).replaceAll('"', '')}`.trim()
      return `${name}: ${stack.indexOf(itemOf(now)) + 1}/${stack.length}`
    })
    return restacked.length > mostNamed ? [...places, `+${restacked.length - mostNamed}`] : places
  }
  const [before, after] = [
    placesIn(old, (now) => origins.get(now) ?? now),
    placesIn(fresh, (now) => now),
  ]
  return [{ action: 'change', part: 'elements', field: 'order', before, after }]
}
