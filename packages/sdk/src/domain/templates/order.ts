import { nameKey } from '../names.ts'

/** The indexes of a longest run of rising numbers, with gaps. An undefined is in no run. */
export function longestRise(numbers: readonly (number | undefined)[]): Set<number> {
  const ends: { index: number; value: number }[] = []
  const previous = new Map<number, number | undefined>()
  for (const [index, value] of numbers.entries()) {
    if (value === undefined) continue
    let [low, high] = [0, ends.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((ends[middle]?.value ?? 0) < value) low = middle + 1
      else high = middle
    }
    previous.set(index, ends[low - 1]?.index)
    ends[low] = { index, value }
  }
  const run = new Set<number>()
  for (let at = ends.at(-1)?.index; at !== undefined; at = previous.get(at)) run.add(at)
  return run
}

/** Something that stands in its turn, or else `after` another. Null is first. */
export interface Placed {
  name: string
  after?: string | null
}

/** Things in their order. `adrift` are those that follow nothing in the list, or each other. */
export function arrange<T extends Placed>(things: readonly T[]): { ordered: T[]; adrift: T[] } {
  const followers = new Map<string | null, T[]>()
  for (const thing of things) {
    if (thing.after === undefined) continue
    const anchor = thing.after === null ? null : nameKey(thing.after)
    const list = followers.get(anchor)
    if (list) list.push(thing)
    else followers.set(anchor, [thing])
  }
  if (followers.size === 0) return { ordered: [...things], adrift: [] }
  const inTurn = things.filter(({ after }) => after === undefined)
  // A chain can be as long as the device, which is too deep for recursion.
  const waiting = [...(followers.get(null) ?? []), ...inTurn].reverse()
  const ordered = new Set<T>()
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (ordered.has(next)) continue
    ordered.add(next)
    for (const one of [...(followers.get(nameKey(next.name)) ?? [])].reverse()) waiting.push(one)
  }
  return { ordered: [...ordered], adrift: things.filter((thing) => !ordered.has(thing)) }
}
