/** How fast a disk fills, from the bytes in use at each hour that a server has run. */

export const hoursKept = 7 * 24 + 1
const fewestHours = 6
const recentHours = 12

/** Of two in the middle, the lower. */
function medianOf(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0
}

function risesOver(used: readonly number[], hours: number): number[] {
  return used.slice(hours).map((bytes, at) => bytes - (used[at] ?? bytes))
}

/**
 * The median of the hours passes over one large copy, and the rise of the lowest use passes over
 * what comes and goes, such as samples that wait to be packed. Only what both see is growth.
 */
function recentGrowth(used: readonly number[]): number {
  const half = Math.floor(Math.min(used.length, recentHours) / 2)
  const [earlier, later] = [used.slice(-2 * half, -half), used.slice(-half)]
  const ofLowest = (Math.min(...later) - Math.min(...earlier)) / half
  return 24 * Math.min(ofLowest, medianOf(risesOver(used.slice(-2 * half), 1)))
}

/** Bytes a day, by the last hours or the last days, whichever is more. Undefined while it is too early. */
export function growthOf(used: readonly number[]): number | undefined {
  if (used.length <= fewestHours) return undefined
  // What comes once a day, such as a backup, can be told from what came once only after three days.
  const daily = used.length > 3 * 24 ? medianOf(risesOver(used, 24)) : 0
  return Math.round(Math.max(0, daily, recentGrowth(used)))
}
