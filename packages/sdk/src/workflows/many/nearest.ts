import { searchKey } from '../../domain/names.ts'

/** Swapped letters are the likeliest slip, so `PS71` is nearer to `PS17` than to `PS01`. */
const costOfSwap = 0.9

/** The fewest letters to add, drop, change or swap. Anything over `most` may be given as infinite. */
function editsBetween(a: string, b: string, most: number): number {
  if (Math.abs(a.length - b.length) > most) return Infinity
  let earlier: number[] = []
  let above = Array.from({ length: b.length + 1 }, (_, column) => column)
  for (let line = 1; line <= a.length; line++) {
    const row = [line]
    for (let column = 1; column <= b.length; column++) {
      const isSwap = a[line - 1] === b[column - 2] && a[line - 2] === b[column - 1]
      row[column] = Math.min(
        (above[column] ?? Infinity) + 1,
        (row[column - 1] ?? Infinity) + 1,
        (above[column - 1] ?? Infinity) + Number(a[line - 1] !== b[column - 1]),
        isSwap ? (earlier[column - 2] ?? Infinity) + costOfSwap : Infinity,
      )
    }
    if (Math.min(...row) > most + 1) return Infinity
    earlier = above
    above = row
  }
  return above[b.length] ?? Infinity
}

/** `PS7` and `PS07` are one station to a person. */
const withoutZeros = (key: string): string => key.replace(/(?<!\d)0+(?=\d)/g, '')

/** No name is longer, and a text that is would only cost time. */
const longestWord = 300

/**
 * The name that a word was most likely meant to be, ignoring case and accents: one with a few other
 * letters, or else one that holds the word. Of equally near ones it is the first.
 */
export function closestName(word: string, names: Iterable<string>): string | undefined {
  if (word.length > longestWord) return undefined
  const key = searchKey(word)
  const unpadded = withoutZeros(key)
  const most = Math.min(Math.max(Math.round(key.length / 3), 1), 3)
  let best: { name: string; cost: number } | undefined
  for (const name of names) {
    const other = searchKey(name)
    if (other === key) return name
    const edits = withoutZeros(other) === unpadded ? 0.5 : editsBetween(key, other, most)
    const isNear = edits <= most && edits < key.length
    const isPart = key.length > 2 && other.includes(key)
    const cost = isNear ? edits : isPart ? most + other.length : Infinity
    if (cost < (best?.cost ?? Infinity)) best = { name, cost }
  }
  return best?.name
}
