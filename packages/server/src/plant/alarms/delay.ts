import type { AlarmLevel } from '@velin/sdk'
import { second } from '../../platform/time.ts'
import type { Point } from '../values/point.ts'
import { areOpposite, innerLevelOf, isOuter, isRaising, levelOf } from './condition.ts'

interface Wait {
  point: Point
  /** Since when the value has been past any limit that would raise the alarm. */
  since: number
  /** Since when it has been past an outer limit, if it is. */
  outerSince: number | undefined
}

/**
 * The running delays of one device's alarms, by Code. An outer limit has a delay of its own, so a
 * spike neither makes an alarm graver nor holds up that of the inner limit.
 */
export class Delays {
  readonly #waiting = new Map<number, Wait>()

  get points(): Point[] {
    return Array.from(this.#waiting.values(), ({ point }) => point)
  }

  /** The level that an alarm has by now, given its point's shown value and the level that it had. */
  levelOf(
    code: number,
    point: Point,
    shown: number | string,
    was: AlarmLevel | null,
    now: number,
  ): AlarmLevel | null {
    const { variable } = point
    const reached = levelOf(variable, shown, was)
    if (reached && variable.delay && isRaising(was, reached)) {
      const delay = variable.delay * second
      const wait = this.#waiting.get(code) ?? { point, since: now, outerSince: undefined }
      this.#waiting.set(code, wait)
      wait.outerSince = isOuter(reached) ? (wait.outerSince ?? now) : undefined
      if (now - (wait.outerSince ?? wait.since) < delay) {
        // Only a side that the value has left returns, and that without delay.
        if (was !== null && !areOpposite(was, reached)) return was
        return now - wait.since < delay ? null : innerLevelOf(variable, shown, null)
      }
    }
    if (this.#waiting.size > 0) this.#waiting.delete(code)
    return reached
  }

  /** The first whole millisecond after `now` at which an alarm's delay runs out, if any does. */
  nextEnd(code: number, now: number): number {
    const wait = this.#waiting.get(code)
    if (!wait) return Infinity
    const delay = Math.ceil((wait.point.variable.delay ?? 0) * second)
    if (wait.since + delay > now) return wait.since + delay
    const outerEnd = (wait.outerSince ?? -Infinity) + delay
    return outerEnd > now ? outerEnd : Infinity
  }

  /** Some points are replaced. A delay goes on if its alarm is among the new ones, with a value. */
  keep(before: readonly (Point | undefined)[], after: readonly (Point | undefined)[]): void {
    if (this.#waiting.size === 0) return
    const alarmed = after.filter((point) => point?.variable.alarm && point.last !== undefined)
    const byCode = new Map(alarmed.map((point) => [point?.variable.codes?.alarm, point]))
    const replaced = new Set(before)
    for (const [code, wait] of this.#waiting) {
      if (!replaced.has(wait.point)) continue
      const point = byCode.get(code)
      if (point) wait.point = point
      else this.#waiting.delete(code)
    }
  }

  end(code: number): void {
    this.#waiting.delete(code)
  }

  /** A delay that is running begins again. */
  restart(code: number, now: number): void {
    const wait = this.#waiting.get(code)
    if (!wait) return
    wait.since = now
    if (wait.outerSince !== undefined) wait.outerSince = now
  }

  /** The clock was set by so much. A delay keeps what it has left. */
  followClock(by: number): void {
    for (const wait of this.#waiting.values()) {
      wait.since += by
      if (wait.outerSince !== undefined) wait.outerSince += by
    }
  }
}
