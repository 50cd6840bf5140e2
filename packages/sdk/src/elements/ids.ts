import type { KindedElement } from './kinds.ts'

/** An id for a new element. It is random, so that two editors never give the same one. */
export function newElementId(): string {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2))
  return `n${((high % 2 ** 12) * 2 ** 32 + low).toString(36).padStart(9, '0')}`
}

/** Whether an id is one of `newElementId`. Those that come from contents are shorter. */
export function isMadeId(id: string): boolean {
  return /^n[0-6][0-9a-z]{8}$/.test(id)
}

/**
 * The id of an element that has none comes from its contents, so everyone who reads it agrees on
 * it. Stored displays hold such ids, so the way in which they are made must stay as it is.
 */
export function contentId({ kind, element }: KindedElement): string {
  const keys = Object.keys(element).sort()
  const text = JSON.stringify([kind, keys, keys.map((key) => element[key])])
  // FNV-1a, twice, since the ids of 10,000 elements would meet in 32 bits.
  let [high, low] = [0x811c9dc5, 0x01000193]
  for (let index = 0; index < text.length; index++) {
    high = Math.imul(high ^ text.charCodeAt(index), 0x01000193)
    low = Math.imul(low ^ text.charCodeAt(index), 0x5bd1e995)
  }
  return ((high >>> 20) * 2 ** 32 + (low >>> 0)).toString(36)
}

/** Each element's id. Of several that have the same one, the later get `-2`, `-3` and so on. */
export function idsOf(list: readonly KindedElement[]): string[] {
  const taken = new Set<string>()
  const own = list.map(({ element: { elementId } }) => {
    if (typeof elementId !== 'string' || !elementId || taken.has(elementId)) return undefined
    taken.add(elementId)
    return elementId
  })
  const counts = new Map<string, number>()
  return list.map((one, index) => {
    if (own[index]) return own[index]
    const stem = contentId(one)
    let count = counts.get(stem) ?? 1
    const idAt = (): string => (count > 1 ? `${stem}-${count}` : stem)
    while (taken.has(idAt())) count++
    counts.set(stem, count)
    taken.add(idAt())
    return idAt()
  })
}
