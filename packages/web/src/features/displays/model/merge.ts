import { type Item, otherKeysOf } from '@velin/sdk/internal'
import type { Draft, DraftFields, Ids } from './draft.ts'

/** What one side changed of a display's elements. A changed element is one removed and one added. */
export interface ElementChanges {
  added: Item[]
  removed: Item[]
}

const fingerprint = ({ kind, element }: Item): string =>
  kind + JSON.stringify({ ...element, elementId: undefined })

function without(items: readonly Item[], others: readonly Item[]): Item[] {
  const counts = new Map<string, number>()
  for (const print of others.map(fingerprint)) counts.set(print, (counts.get(print) ?? 0) + 1)
  return items.filter((item) => {
    const print = fingerprint(item)
    const count = counts.get(print) ?? 0
    counts.set(print, count - 1)
    return count <= 0
  })
}

export function elementChanges(base: Draft, changed: Draft): ElementChanges {
  return { added: without(changed.items, base.items), removed: without(base.items, changed.items) }
}

export const fieldNames = [
  'name',
  'title',
  'active',
  'background',
  'positionX',
  'positionY',
  'width',
  'height',
] as const satisfies (keyof DraftFields)[]

/**
 * Lays my changes over those that someone else has saved meanwhile. A field that both changed is
 * mine. An element that both changed is there twice, so that neither version is lost: then
 * `toReview` has the elements that came from the other side.
 */
export function mergeDrafts(
  base: Draft,
  mine: Draft,
  theirs: Draft,
): { draft: Draft; toReview: Ids } {
  const myFields = fieldNames
    .filter((name) => mine.fields[name] !== base.fields[name])
    .map((name) => [name, mine.fields[name]])
  const [myChanges, theirChanges] = [elementChanges(base, mine), elementChanges(base, theirs)]
  const removedByThemAlone = without(theirChanges.removed, myChanges.removed)
  const arriving = new Set(without(theirChanges.added, myChanges.added))
  const merged = [...without(mine.items, removedByThemAlone), ...arriving]
  const isContested = removedByThemAlone.length < theirChanges.removed.length

  const hasMyExtras =
    JSON.stringify(otherKeysOf(mine.source)) !== JSON.stringify(otherKeysOf(base.source))
  return {
    draft: {
      fields: { ...theirs.fields, ...Object.fromEntries(myFields) },
      items: merged.map((item, key) => ({ ...item, id: `${key}` })),
      source: hasMyExtras ? { ...theirs.source, ...mine.source } : theirs.source,
    },
    toReview: new Set(
      merged.flatMap((item, key) => (isContested && arriving.has(item) ? `${key}` : [])),
    ),
  }
}
