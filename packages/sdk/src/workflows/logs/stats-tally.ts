import { compareNames, nameKey } from '../../domain/names.ts'
import type { LogStats, LogStatsQuery } from '../../wire/log-stats.ts'
import { explainLogFields, failedPoll, logLevels, parseLogLine } from './line.ts'
import { type GroupKey, type Keyed, LogCounts, noLevel, type PlainCounts } from './stats-counts.ts'
import { type PlainCells, TimeCells } from './stats-times.ts'

/** Codes or devices that are told apart. The lines of any more are counted together. */
const mostKeys = 20_000
const longestKey = 200

/** A copy, since a part of a string keeps the whole line in memory. */
const keptText = (text: string): string => [...text.slice(0, longestKey)].join('')
const titleOf = ({ key }: Keyed): string => `${key.code ?? key.device} ${key.project ?? key.via}`
const sumOf = (groups: Keyed[]): LogCounts =>
  groups.reduce((sum, { counts }) => sum.absorb(counts), new LogCounts())

/** What was read: the files, and the time that they tell of. */
export interface LogsRead {
  files: string[]
  unread: string[]
  begins: Date | null
  ends: Date | null
}

/** What a tally has counted, as it can be sent to another thread. */
export interface CountedLog {
  first: number
  last: number
  without: PlainCounts
  rest: PlainCounts
  keyed: Map<string, { key: GroupKey; counts: PlainCounts }>
  times: PlainCells
}

/** The one meaning of a log's counts, on the server and off it. Its memory is bounded. */
export class LogTally {
  /** The earliest and the latest time that was counted, in milliseconds. */
  first = Infinity
  last = -Infinity
  readonly without = new LogCounts()
  readonly #rest = new LogCounts()
  readonly #keyed = new Map<string, Keyed>()
  readonly #times: TimeCells
  readonly #query: LogStatsQuery

  constructor(query: LogStatsQuery) {
    this.#query = query
    this.#times = new TimeCells(query)
  }

  #under(id: string, key: GroupKey): LogCounts {
    const known = this.#keyed.get(id)
    if (known) return known.counts
    if (this.#keyed.size >= mostKeys) return this.#rest
    const counts = new LogCounts()
    this.#keyed.set(id, { key, counts })
    return counts
  }

  /** Where a line with these fields counts, by code or by device. */
  ofFields(fields: Record<string, string>): LogCounts {
    const { code, device, project } = fields
    if (this.#query.by === 'code') {
      if (!code) return this.without
      const key = { code: keptText(code) }
      if (explainLogFields(fields) !== failedPoll) return this.#under(key.code, key)
      return this.#under('\npoll', { ...key, via: 'poll' })
    }
    if (!device) return this.without
    const key = { device: keptText(device), ...(project && { project: keptText(project) }) }
    return this.#under(nameKey(JSON.stringify([key.device, key.project])), key)
  }

  ofLevel(place: number): LogCounts {
    const level = logLevels[place]
    return level ? this.#under(level, { level }) : this.without
  }

  /** Good until the next line is counted at another time. */
  ofTime(time: number): LogCounts {
    return this.#times.at(time) ?? this.#rest
  }

  /** Counts a line that has passed the filter. A blank one is no line. */
  addLine(text: string): void {
    if (text.trim() === '') return
    const { time, level, fields } = parseLogLine(text)
    const place = level ? logLevels.indexOf(level) : noLevel
    const standsForMany = fields.code && /^[1-9]\d{0,8}$/.test(fields.count ?? '')
    this.#of(time, place, fields).add(place, standsForMany ? Number(fields.count) : 1)
    if (!time) return
    this.first = Math.min(this.first, time.getTime())
    this.last = Math.max(this.last, time.getTime())
  }

  #of(time: Date | null, level: number, fields: Record<string, string>): LogCounts {
    const { by } = this.#query
    if (by === 'level') return this.ofLevel(level)
    if (by === 'code' || by === 'device') return this.ofFields(fields)
    return time ? this.ofTime(time.getTime()) : this.without
  }

  counted(): CountedLog {
    const { first, last, without } = this
    return { first, last, without, rest: this.#rest, keyed: this.#keyed, times: this.#times.plain }
  }

  /** Adds what a tally of the same query has counted. */
  absorb(other: CountedLog): void {
    this.first = Math.min(this.first, other.first)
    this.last = Math.max(this.last, other.last)
    this.without.absorb(other.without)
    this.#rest.absorb(other.rest)
    for (const [id, { key, counts }] of other.keyed) this.#under(id, key).absorb(counts)
    this.#times.absorb(other.times, this.#rest)
  }

  /** The groups in their order, and those that the limit has room for. */
  #groups({ begins, ends }: LogsRead): { all: Keyed[]; shown: Keyed[]; skipsEmpty: boolean } {
    const { by, since, until, limit = by === 'time' ? 60 : 1000 } = this.#query
    if (by === 'hour' || by === 'time') {
      // A time that no log tells of would pass for a quiet one.
      const opens = Math.max(Number(since ?? -Infinity), Number(begins ?? this.first))
      const closes = Math.min(Number(until ?? Infinity) - 1, Number(ends ?? this.last))
      const from = since ? Math.min(opens, this.first) : this.first
      const to = since || until ? Math.max(closes, this.last) : this.last
      if (from > to) return { all: [], shown: [], skipsEmpty: false }
      const { all, skipsEmpty } = this.#times.stretches({ from, to }, limit)
      return { all, shown: all.slice(-limit), skipsEmpty }
    }
    const all =
      by === 'level'
        ? logLevels.toReversed().flatMap((level) => this.#keyed.get(level) ?? [])
        : [...this.#keyed.values()]
            .map((group) => ({ ...group, count: group.counts.amount.count, title: titleOf(group) }))
            .sort((a, b) => b.count - a.count || compareNames(a.title, b.title))
    return { all, shown: all.slice(0, limit), skipsEmpty: false }
  }

  result(read: LogsRead): LogStats {
    const { all, shown, skipsEmpty } = this.#groups(read)
    const isShown = new Set(shown)
    const rest = sumOf(all.filter((group) => !isShown.has(group))).absorb(this.#rest)
    const hasTimes = this.first <= this.last
    return {
      files: read.files,
      unread: read.unread,
      begins: read.begins,
      total: sumOf(shown).absorb(rest).absorb(this.without).amount,
      first: hasTimes ? new Date(this.first) : null,
      last: hasTimes ? new Date(this.last) : null,
      groups: shown.map(({ key, counts }) => ({ ...key, ...counts.amount, levels: counts.levels })),
      without: this.without.amount,
      rest: rest.amount,
      skipsEmpty,
    }
  }
}
