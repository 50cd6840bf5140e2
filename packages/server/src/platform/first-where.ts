/** The index of the first of some sorted items that passes a test, or their count. */
export function firstWhere<T>(items: ArrayLike<T>, passes: (item: T) => boolean): number {
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    const item = items[middle]
    if (item !== undefined && passes(item)) high = middle
    else low = middle + 1
  }
  return low
}
