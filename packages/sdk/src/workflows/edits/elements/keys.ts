import { sameJson } from '../../../domain/records/field-changes.ts'
import { differingKeys } from '../../../elements/difference.ts'
import type { DisplayElement } from '../../../elements/element.ts'
import { elementRules, type ItemKind } from '../../../elements/kinds.ts'
import { type EditSides, mergeEdits } from '../merge.ts'
import { type Both, eachSide, eitherWay } from '../merge-items.ts'

/** Some keys of an element that two people have set differently, with either one's values. */
export interface KeyClash extends Both<DisplayElement> {
  fields: string[]
}

const place = ['positionX', 'positionY']
/** Turning swaps a symbol's box, and each symbol has its own proportions. */
const shape = ['symbol', 'rotation', 'width', 'height']
const range = ['min', 'max']

const isUpsideDown = (min: unknown, max: unknown): boolean => Number(min) > Number(max)

/** The keys of which half from each side would give something that nobody has chosen. */
function unitsOf(kind: ItemKind, { mine, theirs }: EditSides<DisplayElement>): string[][] {
  const { keys } = elementRules[kind]
  const isCrossed = isUpsideDown(mine.min, theirs.max) || isUpsideDown(theirs.min, mine.max)
  return [
    place,
    ...(keys.symbol ? [shape] : []),
    ...(keys.from ? [['from'], ['to']] : []),
    ...(isCrossed ? [range] : []),
  ]
}

function pick(element: DisplayElement, fields: string[]): DisplayElement {
  const held = fields.filter((key) => Object.hasOwn(element, key))
  return Object.fromEntries(held.map((key) => [key, element[key]]))
}

/** An element with some keys as `values` has them, or lacks them. The others keep their order. */
export function withKeys(
  element: DisplayElement,
  fields: string[],
  values: DisplayElement,
): DisplayElement {
  const entries = Object.entries({ ...element, ...values })
  return Object.fromEntries(
    entries.filter(([key]) => !fields.includes(key) || Object.hasOwn(values, key)),
  )
}

/** Merges two edits of one element key by key. Where they clash, `merged` has theirs. */
export function mergeKeys(
  kind: ItemKind,
  sides: EditSides<DisplayElement>,
): { merged: DisplayElement; clashes: KeyClash[] } {
  const { base, mine, theirs } = sides
  if (sameJson(mine, base)) return { merged: theirs, clashes: [] }
  if (sameJson(theirs, base)) return { merged: mine, clashes: [] }
  const units = unitsOf(kind, sides)
  const inUnits = new Set(units.flat())
  const singles = differingKeys(mine, theirs).filter((key) => !inUnits.has(key))
  let merged = theirs
  const clashes: KeyClash[] = []
  function settle(fields: string[], values: Both<DisplayElement>): void {
    merged = withKeys(merged, fields, values.theirs)
    if (!sameJson(values.mine, values.theirs)) clashes.push({ fields, ...values })
  }
  for (const fields of units) {
    const values = eachSide(sides, (side) => pick(side, fields))
    const only = sameJson(values.mine, values.base) ? 'theirs' : undefined
    const alone = sameJson(values.theirs, values.base) ? 'mine' : only
    settle(
      fields,
      eitherWay((winner) => values[alone ?? winner]),
    )
  }
  for (const key of singles) {
    const merge = mergeEdits(eachSide(sides, (side) => pick(side, [key])))
    settle([key], { mine: merge.preferringMine, theirs: merge.preferringTheirs })
  }
  return { merged, clashes }
}
