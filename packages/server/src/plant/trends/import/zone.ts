import { timeZoneNamed, utcOffsetAt } from '@velin/sdk/internal'
import { day, minute } from '../../../platform/time.ts'
import { offsetOf } from './written-times.ts'

/** Turns what a clock showed into moments. */
export class Zone {
  readonly name: string
  readonly #fixed: number | undefined
  /** The offsets before and after each day. Asking the runtime for every row would be slow. */
  readonly #offsets = new Map<number, number[]>()

  private constructor(name: string, fixed?: number) {
    this.name = name
    this.#fixed = fixed
  }

  /** By a name such as `Europe/Prague`, or an offset that never changes. */
  static named(name: string): Zone | undefined {
    const fixed = offsetOf(name)
    if (fixed !== undefined) return new Zone(name, fixed)
    const known = timeZoneNamed(name)
    return known === undefined ? undefined : new Zone(known)
  }

  /** None in the hour that spring skips, and two in the one that autumn repeats, the earlier first. */
  momentsOf(wall: number): number[] {
    if (this.#fixed !== undefined) return [wall - this.#fixed * minute]
    const midnight = wall - (wall % day)
    let offsets = this.#offsets.get(midnight)
    if (!offsets) {
      const around = [midnight - day, midnight + 2 * day]
      offsets = [...new Set(around.map((time) => utcOffsetAt(time, this.name)))]
      if (this.#offsets.size > 40_000) this.#offsets.clear()
      this.#offsets.set(midnight, offsets)
    }
    const isSteady = offsets.length === 1
    return offsets
      .filter((offset) => isSteady || utcOffsetAt(wall - offset * minute, this.name) === offset)
      .map((offset) => wall - offset * minute)
  }
}

/**
 * For the times of one repeated hour in the file's order, whether each is in its second pass. That
 * is known only if they go through the hour exactly twice.
 */
export function secondPasses(walls: number[], isNewestFirst: boolean): boolean[] | undefined {
  const rising = isNewestFirst ? walls.toReversed() : walls
  const turns = [...rising.keys()].filter((at) => (rising[at] ?? 0) <= (rising[at - 1] ?? -1))
  const [turn] = turns
  if (turn === undefined || turns.length > 1) return undefined
  // Among others, a time that comes twice in a row is a repeated row.
  if (rising.length > 2 && rising[turn] === rising[turn - 1]) return undefined
  const passes = rising.map((_, at) => at >= turn)
  return isNewestFirst ? passes.reverse() : passes
}
