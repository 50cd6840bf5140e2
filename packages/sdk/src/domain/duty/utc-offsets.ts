import { minutesInDay, utcOffsetAt } from './wall-clock.ts'

const day = minutesInDay * 60_000

/** A zone's offsets for many times that lie near each other. Asking the runtime for each is slow. */
export class UtcOffsets {
  readonly #timeZone: string
  #dayStart = Number.NaN
  /** Undefined on a day on which the clocks change. */
  #offsetOfDay: number | undefined

  constructor(timeZone: string) {
    this.#timeZone = timeZone
  }

  /** By how many minutes the zone's clocks are ahead of UTC at a moment. */
  at(time: number): number {
    const dayStart = Math.floor(time / day) * day
    if (dayStart !== this.#dayStart) {
      const first = utcOffsetAt(dayStart, this.#timeZone)
      const isSteady = first === utcOffsetAt(dayStart + day, this.#timeZone)
      this.#offsetOfDay = isSteady ? first : undefined
      this.#dayStart = dayStart
    }
    return this.#offsetOfDay ?? utcOffsetAt(time, this.#timeZone)
  }
}
