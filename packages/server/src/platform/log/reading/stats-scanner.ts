import { compileLogFilter, type LogStatsQuery, nameKey, parseLogLine } from '@velin/sdk'
import { type LogCounts, type LogScope, type LogTally, logLevels } from '@velin/sdk/internal'
import { lineAt } from './sift.ts'
import {
  firstHit,
  isKeyByte,
  levelAt,
  marksIn,
  quotedEnd,
  StampReader,
  unusual,
} from './stats-bytes.ts'
import { Spellings } from './stats-spellings.ts'

/** Four letters as the number that one read of them gives. */
const word = (text: string): number => Buffer.from(text).readInt32LE()

/** The ends of the keys that matter, and the starts of the longer ones. */
const keys = {
  code: word('code'),
  via: word(' via'),
  count: word('ount'),
  device: word('vice'),
  deviceStart: word(' dev'),
  project: word('ject'),
  projectStart: word(' pro'),
  projectId: word('ctId'),
}

/** What the filter says of the lines with some values, and where they count if by a field. */
interface Meaning {
  /** `depends`: on the time too, as one of the names has belonged to another device or project. */
  verdict: 'passes' | 'fails' | 'depends'
  counts: LogCounts
}

/** The parts of a filter that the scanner keeps to. The others are the caller's. */
export type ScannedQuery = Omit<LogStatsQuery, 'grep' | 'exclude' | 'idents'> & LogScope

/**
 * Counts lines into a tally without decoding them, which is some thirty times as fast. It knows only
 * the lines that the server writes, and hands any other to the tally as text.
 */
export class LineScanner {
  readonly #tally: LogTally
  readonly #by: LogStatsQuery['by']
  readonly #passes: (text: string) => boolean
  readonly #fieldsPass: (text: string) => boolean
  readonly #since: number
  readonly #until: number
  readonly #leastLevel: number
  readonly #readsCode: boolean
  readonly #readsDevice: boolean
  readonly #earlierNames: Set<string>
  readonly #stamps = new StampReader()
  readonly #spellings = new Spellings<Meaning>()
  readonly #ofLevel: (LogCounts | undefined)[] = []
  #second = Number.NaN
  #ofSecond: LogCounts

  constructor(tally: LogTally, query: ScannedQuery) {
    const { by, since, until, level, codes = [], devices = [], selector, project } = query
    const filter = { ...query, grep: [], exclude: [], idents: [] }
    const head = { since: undefined, until: undefined, level: undefined }
    this.#tally = tally
    this.#by = by
    this.#passes = compileLogFilter(filter)
    this.#fieldsPass = compileLogFilter({ ...filter, ...head })
    this.#since = since?.getTime() ?? -Infinity
    this.#until = until?.getTime() ?? Infinity
    this.#leastLevel = level ? logLevels.indexOf(level) : 0
    this.#readsCode = by === 'code' || codes.length > 0
    this.#readsDevice = by === 'device' || devices.length > 0 || Boolean(selector || project)
    this.#earlierNames = new Set(query.renames?.map(({ was }) => nameKey(was)))
    this.#ofSecond = tally.without
  }

  /** Counts the lines at `starts`, or all of them. */
  scan(bytes: Buffer, starts?: number[]): void {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    if (starts) for (const start of starts) this.#count(bytes, view, start)
    else for (let at = 0; at < bytes.length; ) at = this.#count(bytes, view, at)
  }

  /** Gives the start of the next line. */
  #count(bytes: Buffer, view: DataView, start: number): number {
    const next = this.#countUsual(bytes, view, start)
    return next === unusual ? this.#countAsText(bytes, start) : next
  }

  #countAsText(bytes: Buffer, start: number): number {
    const { text, end } = lineAt(bytes, start)
    if (this.#passes(text)) this.#tally.addLine(text)
    this.#second = Number.NaN
    return end + 1
  }

  #countUsual(bytes: Buffer, view: DataView, start: number): number {
    const lastPair = bytes.length - 8
    let at = start + '2026-03-01T14:30:00.000Z INFO '.length
    if (at > lastPair) return unusual
    const level = levelAt(view, at - 'INFO '.length)
    const time = this.#stamps.timeAt(bytes, view, start)
    if (level === unusual || Number.isNaN(time)) return unusual

    // Where the values of these fields start, or 0.
    let code = 0
    let via = 0
    let device = 0
    let project = 0
    let hasCount = false
    for (;;) {
      // As a function of its own, this loop makes the whole count a fifth slower.
      let marks = 0
      for (; ; at = (at + 4) | 0) {
        if (at > lastPair) return unusual
        marks = marksIn(view.getInt32(at, true))
        if (marks !== 0) break
        at = (at + 4) | 0
        marks = marksIn(view.getInt32(at, true))
        if (marks !== 0) break
      }
      at = (at + firstHit(marks)) | 0
      if (bytes[at] === 0x0a) break
      const key = view.getInt32(at - 4, true)
      if (key === keys.device) {
        if (view.getInt32(at - 7, true) !== keys.deviceStart) return unusual
        device = at + 1
      } else if (key === keys.project) {
        if (view.getInt32(at - 8, true) !== keys.projectStart) return unusual
        project = at + 1
      } else if (key === keys.code) {
        if (bytes[at - 5] !== 0x20) return unusual
        code = at + 1
      } else if (key >> 8 === keys.via >> 8) {
        if (key !== keys.via) return unusual
        via = at + 1
      } else if (key === keys.count) hasCount ||= !isKeyByte(bytes[at - 6] ?? 0)
      else if (key === keys.projectId) return unusual
      at = bytes[at + 1] === 0x22 ? quotedEnd(bytes, at + 1) : at + 1
      if (at === unusual) return unusual
    }
    // A line that stands for many refusals comes only once a minute, so it needs no haste.
    if (hasCount && code) return unusual
    if (level < this.#leastLevel || time < this.#since || time >= this.#until) return at + 1

    let counts = this.#tally.without
    if (this.#readsCode || this.#readsDevice) {
      const spellings = this.#spellings
      spellings.begin()
      if (this.#readsCode) {
        if (!spellings.take(bytes, view, code) || !spellings.take(bytes, view, via)) return unusual
      }
      if (this.#readsDevice) {
        if (!spellings.take(bytes, view, device)) return unusual
        if (!spellings.take(bytes, view, project)) return unusual
      }
      const meaning = spellings.find() ?? this.#learn(bytes.toString('utf8', start, at))
      if (!meaning || meaning.verdict === 'depends') return unusual
      if (meaning.verdict === 'fails') return at + 1
      counts = meaning.counts
    }
    this.#add(counts, level, time)
    return at + 1
  }

  #learn(text: string): Meaning | undefined {
    if (this.#spellings.isFull) return undefined
    const { fields } = parseLogLine(text)
    const names = this.#readsDevice ? [fields.device ?? '', fields.project ?? ''] : []
    const meaning: Meaning = { verdict: 'passes', counts: this.#tally.without }
    if (names.some((name) => this.#earlierNames.has(nameKey(name)))) meaning.verdict = 'depends'
    else if (!this.#fieldsPass(text)) meaning.verdict = 'fails'
    else if (this.#by === 'code' || this.#by === 'device') {
      meaning.counts = this.#tally.ofFields(fields)
    }
    return this.#spellings.remember(meaning)
  }

  #add(ofFields: LogCounts, level: number, time: number): void {
    const tally = this.#tally
    let counts = ofFields
    if (this.#by === 'level') {
      this.#ofLevel[level] ??= tally.ofLevel(level)
      counts = this.#ofLevel[level]
    } else if (this.#by === 'hour' || this.#by === 'time') {
      if (!(time >= this.#second && time < this.#second + 1000)) {
        this.#second = Math.floor(time / 1000) * 1000
        this.#ofSecond = tally.ofTime(time)
      }
      counts = this.#ofSecond
    }
    counts.add(level, 1)
    if (time < tally.first) tally.first = time
    if (time > tally.last) tally.last = time
  }
}
