import {
  type DisplayElements,
  elementRules,
  type ItemKind,
  isLaterKind,
  itemKinds,
  listOf,
} from '../elements/kinds.ts'
import { aboutDisplayWarnings } from '../sentences/catalogues/display-warnings.ts'
import { aboutTables } from '../sentences/catalogues/tables.ts'
import type { JsonProblem } from './json-file.ts'
import { nearestWord, titleKey } from './near-words.ts'
import { quote } from './text.ts'

/** Slips that are more than a letter, by their key. */
const usualSlips = new Map([
  ['x', 'positionX'],
  ['y', 'positionY'],
  ['posx', 'positionX'],
  ['posy', 'positionY'],
  ['tooltip', 'toolTipText'],
  ['color', 'frontColor'],
  ['forecolor', 'frontColor'],
  ['fontcolor', 'frontColor'],
  ['textcolor', 'frontColor'],
  ['backgroundcolor', 'backColor'],
  ['bold', 'fontBold'],
  ['italic', 'fontItalic'],
  ['textboxes', 'textBox'],
  ['link', 'opens'],
  ['colourwhen', 'colorWhen'],
  ['visibleif', 'visibleWhen'],
  ['rotate', 'rotation'],
  ['flip', 'flipped'],
])

const mostKeys = 50

/** The known key that another was probably meant to be, unless the object has that one too. */
function meantKey(key: string, known: readonly string[], object: object): string | undefined {
  const slip = usualSlips.get(titleKey(key))
  const meant = slip && known.includes(slip) ? slip : nearestWord(key, known)
  return meant && !(meant in object) ? meant : undefined
}

/** Those of some unknown keys that are nearly a known one. Any other may be somebody's own. */
export function nearKeys(
  object: object,
  unknown: readonly string[],
  known: readonly string[],
  path: JsonProblem['path'] = [],
): JsonProblem[] {
  return unknown.slice(0, mostKeys).flatMap((key) => {
    const meant = meantKey(key, known, object)
    if (!meant) return []
    return { path: [...path, key], message: aboutTables.ignoredKey({ key: quote(key), meant }) }
  })
}

/** A slip is mostly copied from one element to the next, so each is told once, with its count. */
function nearKeysInList(kind: ItemKind, elements: DisplayElements, at: string): JsonProblem[] {
  const { keys } = elementRules[kind]
  const known = Object.keys(keys)
  const slips = new Map<string, { index: number; meant: string; count: number }>()
  const meanings = new Map<string, string | undefined>()
  for (const [index, element] of listOf(elements, kind).entries()) {
    for (const key in element) {
      if (Object.hasOwn(keys, key)) continue
      // On the first three kinds, an `id` has always been somebody's own.
      if (key === 'id' && isLaterKind(kind)) meanings.set(key, 'elementId')
      if (!meanings.has(key)) meanings.set(key, meantKey(key, known, {}))
      const meant = meanings.get(key)
      if (!meant || meant in element) continue
      const slip = slips.get(key)
      if (slip) slip.count++
      else if (slips.size < mostKeys) slips.set(key, { index, meant, count: 0 })
    }
  }
  return [...slips].map(([key, { index, meant, count }]) => {
    const say = count > 0 ? aboutTables.ignoredKeys : aboutTables.ignoredKey
    return { path: [at, kind, index, key], message: say({ key: quote(key), meant, count }) }
  })
}

/** The keys in a display's elements, which stand under `at`, that are nearly a known one. */
export function nearElementKeys(elements: DisplayElements, at: string): JsonProblem[] {
  const lists: readonly string[] = [...itemKinds, 'drawOrder', 'scheme']
  const unknown = Object.keys(elements).filter((key) => !lists.includes(key))
  return [
    // The elements of a misspelt list are lost, even beside a list that is spelt right.
    ...nearKeys({}, unknown, lists, [at]),
    ...itemKinds.flatMap((kind) => nearKeysInList(kind, elements, at)),
  ]
}

/** Lists of later kinds, and a `scheme`, that stand beside a display's elements and not in them. */
export function strayKeys(json: Record<string, unknown>): JsonProblem[] {
  const lists = itemKinds.filter((kind) => isLaterKind(kind) && Array.isArray(json[kind]))
  return [...lists, ...(json.scheme === 'auto' ? ['scheme'] : [])].map((key) => ({
    path: [key],
    message: aboutDisplayWarnings.strayKey({ key: quote(key) }),
  }))
}
