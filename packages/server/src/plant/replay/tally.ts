import type { AlarmLevel, ReplayedAlarm } from '@velin/sdk'
import { second } from '../../platform/time.ts'
import { isRaising } from '../alarms/condition.ts'
import type { Range } from '../trends/store/index.ts'

export type Outcome = NonNullable<ReplayedAlarm['proposed']>

interface Episode extends Range {
  level: AlarmLevel
}

/** Counts what one alarm does within a range. What it did before only tells how it stands. */
export class Tally {
  level: AlarmLevel | null = null
  /** In milliseconds, as is the time on. */
  covered = 0
  #timeOn = 0
  readonly #range: Range
  readonly #kept: number
  readonly #levels: Outcome['levels'] = {}
  readonly #episodes: Episode[] = []
  #episode: Episode | undefined
  #raised = 0
  #wasOn = false

  /** It lists the last `kept` episodes. */
  constructor(range: Range, kept: number) {
    this.#range = range
    this.#kept = kept
  }

  /** The variable had a value for this long, and the alarm kept its level. */
  cover(since: number, until: number): void {
    const [from, to] = [Math.max(since, this.#range.from), Math.min(until, this.#range.to)]
    if (to <= from) return
    this.covered += to - from
    if (!this.level) return
    this.#timeOn += to - from
    this.#reach(this.level, to)
  }

  change(level: AlarmLevel | null, time: number): void {
    const was = this.level
    if (level === was) return
    this.level = level
    if (time < this.#range.from) return
    if (was) this.#reach(was, time)
    if (!level || !isRaising(was, level)) return
    this.#raised++
    this.#levels[level] = (this.#levels[level] ?? 0) + 1
    this.#begin(level, time)
  }

  outcome(): Outcome {
    const episodes = this.#episodes
      .slice(Math.max(0, this.#episodes.length - this.#kept))
      .map(({ from, to, level }) => ({ from: new Date(from), to: new Date(to), level }))
    return {
      raised: this.#raised,
      levels: this.#levels,
      seconds: this.#timeOn / second,
      wasOn: this.#wasOn,
      episodes,
      omittedEpisodes: this.#raised + Number(this.#wasOn) - episodes.length,
    }
  }

  /** The alarm is still on at this time. */
  #reach(level: AlarmLevel, time: number): void {
    this.#wasOn ||= !this.#episode
    const episode = this.#episode ?? this.#begin(level, this.#range.from)
    episode.to = time
  }

  #begin(level: AlarmLevel, time: number): Episode {
    this.#episode = { from: time, to: time, level }
    if (this.#episodes.push(this.#episode) > 2 * this.#kept) {
      this.#episodes.splice(0, this.#episodes.length - this.#kept)
    }
    return this.#episode
  }
}
