/** The share of a lane that is left free above its values. */
const spacing = 0.14

/**
 * The range of a scale on which values from `low` to `high` fill only one of some lanes. Lanes are
 * counted from the top.
 */
export function laneRange(
  [low, high]: [number, number],
  lane: number,
  lanes: number,
): [number, number] {
  const height = (high - low) / (1 - spacing)
  return [low - (lanes - 1 - lane) * height, low + (lane + 1) * height]
}

/** The values that a lane shows, from the range of its scale. */
export function laneValues(
  [min, max]: [number, number],
  lane: number,
  lanes: number,
): [number, number] {
  const height = (max - min) / lanes
  const low = min + (lanes - 1 - lane) * height
  return [low, low + height * (1 - spacing)]
}
