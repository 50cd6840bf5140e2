import { type Choice, nameKey } from '@velin/sdk'
import { chooseFrom, isPattern, matchName, meantAmong } from '@velin/sdk/internal'
import { type Kind, pick, unknown } from './find.ts'

export const excludeOption = {
  exclude: {
    value: 'PATTERN',
    many: true,
    description: 'Leave out what has this name, in which * and ? match',
  },
} as const

/** All that a name or a pattern matches, which must be something. */
export function matching<T>(items: T[], word: string, kind: Kind<T>): T[] {
  const found = matchName(items, word, kind.nameOf)
  if (found.length > 0) return found
  const nearest = meantAmong(word, items.map(kind.nameOf))
  throw unknown(`No ${kind.noun} matches "${word}".`, kind, word, nearest)
}

/** What one word names: a thing by its id or its name, as `pick` has it, or else all that it matches. */
export function pickMatching<T extends { id: number }>(
  items: T[],
  reference: string,
  kind: Kind<T>,
): T[] {
  if (!isPattern(reference) || /^(id|name):/.test(reference)) return [pick(items, reference, kind)]
  return matching(items, reference, kind)
}

/**
 * The things that ids, names and patterns choose, less the excluded. No name chooses them all. One
 * that matches nothing fails the whole choice.
 */
export function pickMany<T extends { id: number }>(items: T[], choice: Choice, kind: Kind<T>): T[] {
  return chooseFrom(items, choice, (reference) => pickMatching(items, reference, kind))
}

/** Whether the words name just one thing, so that JSON is one object. Else it is an array. */
export function namesOne<T>(
  { names = [], exclude = [] }: Choice,
  chosen: readonly T[],
  nameOf: (item: T) => string,
): boolean {
  const [name = '', ...others] = names
  const [only] = chosen
  if (only === undefined || names.length === 0 || others.length + exclude.length > 0) return false
  return !isPattern(name) || name.startsWith('name:') || nameKey(nameOf(only)) === nameKey(name)
}
