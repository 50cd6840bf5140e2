import type { LogGroup, LogStats } from '../../wire/log-stats.ts'
import { logLevels } from './line.ts'

/** A level's place in `logLevels`, or this for a line without one. */
export const noLevel = logLevels.length

/** What has been counted under one key. */
export class LogCounts {
  lines = 0
  readonly byLevel = [0, 0, 0, 0, 0]

  add(level: number, count: number): void {
    this.lines += 1
    this.byLevel[level] = (this.byLevel[level] ?? 0) + count
  }

  absorb(other: PlainCounts): this {
    this.lines += other.lines
    for (const [level, count] of other.byLevel.entries()) {
      this.byLevel[level] = (this.byLevel[level] ?? 0) + count
    }
    return this
  }

  get amount(): LogStats['total'] {
    return { count: this.byLevel.reduce((sum, count) => sum + count), lines: this.lines }
  }

  get levels(): LogGroup['levels'] {
    const [debug = 0, info = 0, warn = 0, error = 0, none = 0] = this.byLevel
    return { debug, info, warn, error, none }
  }
}

/** What is left of counts that another thread has sent. */
export type PlainCounts = Pick<LogCounts, 'lines' | 'byLevel'>

/** What tells a group from the others. */
export type GroupKey = Omit<LogGroup, 'count' | 'lines' | 'levels'>

export interface Keyed {
  key: GroupKey
  counts: LogCounts
}
