/** Things by their key, in the order in which each key first comes. */
export function grouped<One>(all: readonly One[], keyOf: (one: One) => string): Map<string, One[]> {
  const groups = new Map<string, One[]>()
  for (const one of all) {
    const key = keyOf(one)
    if (!groups.get(key)?.push(one)) groups.set(key, [one])
  }
  return groups
}
