import { isJsonObject } from '../../domain/json.ts'

/** One thing as an edit began from it, as that edit left it, and as it is stored now. */
export interface EditSides<Values> {
  base: Values
  mine: Values
  theirs: Values
  /** What `mine` was at earlier saves that got no answer, and so may be part of `theirs`. */
  unanswered?: readonly Values[]
}

/** A field that two people have given different values. A side that removed it has `undefined`. */
export interface Clash {
  /** The field's name, after those of the objects that it is in. */
  path: string[]
  mine: unknown
  theirs: unknown
}

/** Two edits in one. The two results differ only where there is a clash. */
export interface Merge<Values> {
  clashes: Clash[]
  preferringMine: Values
  preferringTheirs: Values
}

type Fields = Record<string, unknown>

const hasFields = (value: unknown): value is Fields =>
  isJsonObject(value) && !(value instanceof Date)

/** A list of phone numbers, addresses or ids. Items with fields have nothing to be known by. */
const hasMembers = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.every((item) => typeof item !== 'object')

const namesIn = (...sides: Fields[]): string[] => [...new Set(sides.flatMap(Object.keys))]

const fieldOf = (fields: Fields, name: string): unknown =>
  Object.hasOwn(fields, name) ? fields[name] : undefined

const withFields = (entries: [string, unknown][]): Fields =>
  Object.fromEntries(entries.filter(([, value]) => value !== undefined))

/** Whether two values are equal, with their lists, dates and fields. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true
  if (a instanceof Date && b instanceof Date) return a.getTime() === b.getTime()
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isSameValue(item, b[index]))
  }
  if (!hasFields(a) || !hasFields(b)) return false
  return namesIn(a, b).every((name) => isSameValue(fieldOf(a, name), fieldOf(b, name)))
}

/** The base, moved on by as much of an unanswered save as has turned out to be stored. */
function withLanded(base: unknown, sent: unknown, stored: unknown): unknown {
  if (isSameValue(sent, stored)) return stored
  if (hasFields(base) && hasFields(sent) && hasFields(stored)) {
    return withFields(
      namesIn(base, sent).map((name) => [
        name,
        withLanded(fieldOf(base, name), fieldOf(sent, name), fieldOf(stored, name)),
      ]),
    )
  }
  if (hasMembers(base) && hasMembers(sent) && hasMembers(stored)) {
    const [inSent, inStored] = [new Set(sent), new Set(stored)]
    const kept = base.filter((member) => inSent.has(member) || inStored.has(member))
    return [...new Set([...kept, ...sent.filter((member) => inStored.has(member))])]
  }
  return base
}

/** Everyone's additions without anyone's removals, in the stored order with mine at the end. */
function mergeMembers(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const [inBase, inMine, inTheirs] = [new Set(base), new Set(mine), new Set(theirs)]
  return [...new Set([...theirs, ...mine])].filter(
    (member) => !inBase.has(member) || (inMine.has(member) && inTheirs.has(member)),
  )
}

function mergeValue({ base, mine, theirs }: EditSides<unknown>, path: string[]): Merge<unknown> {
  const agreed = (value: unknown) => ({
    clashes: [],
    preferringMine: value,
    preferringTheirs: value,
  })
  if (isSameValue(mine, base) || isSameValue(mine, theirs)) return agreed(theirs)
  if (isSameValue(theirs, base)) return agreed(mine)
  if (hasMembers(base) && hasMembers(mine) && hasMembers(theirs)) {
    return agreed(mergeMembers(base, mine, theirs))
  }
  if (!hasFields(base) || !hasFields(mine) || !hasFields(theirs)) {
    return { clashes: [{ path, mine, theirs }], preferringMine: mine, preferringTheirs: theirs }
  }
  const fields = namesIn(theirs, mine).map((name) => {
    const sides = {
      base: fieldOf(base, name),
      mine: fieldOf(mine, name),
      theirs: fieldOf(theirs, name),
    }
    return { name, ...mergeValue(sides, [...path, name]) }
  })
  return {
    clashes: fields.flatMap(({ clashes }) => clashes),
    preferringMine: withFields(fields.map((field) => [field.name, field.preferringMine])),
    preferringTheirs: withFields(fields.map((field) => [field.name, field.preferringTheirs])),
  }
}

/**
 * Merges two people's edits of one thing: objects field by field, and lists of texts or numbers
 * member by member. Only a field that both have changed, and differently, is a clash.
 */
export function mergeEdits<Values extends object>(sides: EditSides<Values>): Merge<Values> {
  const { mine, theirs, unanswered = [] } = sides
  const base = unanswered.reduce<unknown>((at, sent) => withLanded(at, sent, theirs), sides.base)
  // Every field of the result is that field of one side, or a list of the members of both.
  return mergeValue({ base, mine, theirs }, []) as Merge<Values>
}
