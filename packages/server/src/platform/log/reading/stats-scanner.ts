import { compileLogFilter, type LogStatsQuery, parseLogLine } from '@velin/sdk'
import { type LogCounts, type LogTally, logLevels } from '@velin/sdk/internal'
import { newline } from './chunks.ts'

/** Four letters as the number that one read of them gives. */
const word = (text: string): number => Buffer.from(text).readInt32LE()
const [space, quote, backslash, zero] = [0x20, 0x22, 0x5c, 0x30]
const [info, warn, error] = [1, 2, 3]
const [infoWord, warnWord, erro, rror] = [word('INFO'), word('WARN'), word('ERRO'), word('RROR')]
const [code, via, count] = [word('code'), word(' via'), word('ount')]
const [devi, vice, proj, ject] = [word(' dev'), word('vice'), word(' pro'), word('ject')]

/** `2026-03-01T14:30:00.000Z ` */
const stampBytes = 25
const stampToMinute = /^\d{4}-\d\d-\d\dT\d\d:\d\d$/
/** The line is not as the server writes them, so the parser of all lines must read it. */
const unusual = -1
const mostRemembered = 40_000

/** Fields as some line spelt them, and where such lines count. */
interface Spelling {
  first: Uint8Array
  second: Uint8Array
  counts: LogCounts
}

const isLetter = (byte: number): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a
const isKeyByte = (byte: number): boolean =>
  isLetter(byte) || (byte >= zero && byte <= 0x39) || byte === 0x5f || byte === 0x2e

/** The level's place in `logLevels`. */
function levelAt(view: DataView, at: number): number {
  const name = view.getInt32(at, true)
  if (name === infoWord) return info
  if (name === warnWord) return warn
  return name === erro && view.getInt32(at + 1, true) === rror ? error : unusual
}

/** Where the quoted value that starts at `at` ends. */
function quotedEnd(bytes: Buffer, at: number): number {
  let key = at - 1
  while (isKeyByte(bytes[key - 1] ?? 0)) key -= 1
  if (bytes[key - 1] !== space || !isLetter(bytes[key] ?? 0)) return unusual
  for (let next = at + 1; ; next += 1) {
    const byte = bytes[next] ?? newline
    if (byte === quote) return next + 1
    if (byte === newline) return unusual
    if (byte !== backslash) continue
    next += 1
    if ((bytes[next] ?? 0) < space || (bytes[next] ?? 0) > 0x7e) return unusual
  }
}

/** Where the value that starts at `at` ends. A space that is not ASCII may hide in it. */
function valueEnd(bytes: Buffer, at: number): number {
  if (bytes[at] === quote) return quotedEnd(bytes, at)
  let end = at
  while ((bytes[end] ?? 0) > space) end += 1
  return bytes[end] === space || bytes[end] === newline || bytes[end] === 0x0d ? end : unusual
}

function hashOf(bytes: Buffer, start: number, end: number, seed: number): number {
  let hash = seed
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193)
  return hash
}

function isSame(known: Uint8Array, bytes: Buffer, start: number, end: number): boolean {
  if (known.length !== end - start) return false
  for (let at = start; at < end; at++) if (known[at - start] !== bytes[at]) return false
  return true
}

/**
 * Counts lines into a tally without decoding them, which is some thirty times as fast. It knows only
 * the lines that the server writes, and hands any other to the tally as text.
 */
export class LineScanner {
  readonly #tally: LogTally
  readonly #by: LogStatsQuery['by']
  readonly #passesHead: (text: string) => boolean
  readonly #since: number
  readonly #until: number
  readonly #leastLevel: number
  readonly #spellings = new Map<number, Spelling>()
  readonly #ofLevel: (LogCounts | undefined)[] = []
  /** The start of the last line's stamp, and the minute that it names. */
  readonly #stamp = new Int32Array(4)
  #minute = Number.NaN
  #second = Number.NaN
  #ofSecond: LogCounts

  /** It keeps to the query's times and level. The rest of the filter is the caller's. */
  constructor(tally: LogTally, { by, since, until, level }: LogStatsQuery) {
    this.#tally = tally
    this.#by = by
    this.#passesHead = compileLogFilter({ since, until, level })
    this.#since = since?.getTime() ?? -Infinity
    this.#until = until?.getTime() ?? Infinity
    this.#leastLevel = level ? logLevels.indexOf(level) : 0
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
    if (next !== unusual) return next
    const end = bytes.indexOf(newline, start) + 1 || bytes.length
    const text = bytes.toString('utf8', start, end).replace(/^\ufeff|\r?\n?$/g, '')
    if (this.#passesHead(text)) this.#tally.addLine(text)
    this.#second = Number.NaN
    return end
  }

  #timeAt(bytes: Buffer, view: DataView, start: number): number {
    const stamp = this.#stamp
    const isSameMinute =
      view.getInt32(start + 12, true) === stamp[3] &&
      view.getInt32(start + 8, true) === stamp[2] &&
      view.getInt32(start + 4, true) === stamp[1] &&
      view.getInt32(start, true) === stamp[0]
    if (!isSameMinute) {
      for (let part = 0; part < 4; part++) stamp[part] = view.getInt32(start + 4 * part, true)
      const text = bytes.toString('latin1', start, start + 16)
      this.#minute = stampToMinute.test(text) ? Date.parse(`${text}:00Z`) : Number.NaN
    }
    // Of `:00.` and `000Z` this leaves only the digits' values, and adding 6 carries from no digit.
    const seconds = view.getInt32(start + 16, true) ^ 0x2e30303a
    const millis = view.getInt32(start + 20, true) ^ 0x5a303030
    const strayInSeconds = (seconds | (seconds + 0x00060a00)) & 0xfff0f0ff
    const strayInMillis = (millis | (millis + 0x00060606)) & 0xfff0f0f0
    if (strayInSeconds | strayInMillis || bytes[start + 24] !== space) return Number.NaN
    const whole = ((seconds >> 8) & 15) * 10 + ((seconds >> 16) & 15)
    const fraction = (millis & 15) * 100 + ((millis >> 8) & 15) * 10 + ((millis >> 16) & 15)
    return this.#minute + (whole * 1000 + fraction)
  }

  #countUsual(bytes: Buffer, view: DataView, start: number): number {
    const lastWord = bytes.length - 4
    let at = start + stampBytes
    if (at + 2 > lastWord) return unusual
    const level = levelAt(view, at)
    at += level === error ? 5 : 4
    if (level === unusual || bytes[at] !== space) return unusual
    const time = this.#timeAt(bytes, view, start)
    if (Number.isNaN(time)) return unusual

    // Where the values of these fields start, or 0.
    let [codeAt, viaAt, countAt, deviceAt, projectAt] = [0, 0, 0, 0, 0]
    for (;;) {
      if (at > lastWord) return unusual
      // Four bytes at once: a byte's top bit comes on if it is a line break or `=`.
      const four = view.getInt32(at, true)
      const breaks = four ^ 0x0a0a0a0a
      const equals = four ^ 0x3d3d3d3d
      const hits =
        ((((breaks - 0x01010101) | 0) & ~breaks) | (((equals - 0x01010101) | 0) & ~equals)) &
        0x80808080
      if (hits === 0) {
        at += 4
        continue
      }
      at += (31 - Math.clz32(hits & (~hits + 1))) >> 3
      if (bytes[at] === newline) break
      const key = view.getInt32(at - 4, true)
      if (key === vice) {
        if (view.getInt32(at - 7, true) !== devi) return unusual
        deviceAt = at + 1
      } else if (key === ject) {
        if (view.getInt32(at - 8, true) !== proj) return unusual
        projectAt = at + 1
      } else if (key === code) {
        if (bytes[at - 5] !== space) return unusual
        codeAt = at + 1
      } else if (key === count) {
        if (bytes[at - 5] === 0x63 && bytes[at - 6] === space) countAt = at + 1
        else if (!isKeyByte(bytes[at - 6] ?? 0)) return unusual
      } else if (key >> 8 === via >> 8) {
        if (key !== via) return unusual
        viaAt = at + 1
      }
      at = bytes[at + 1] === quote ? quotedEnd(bytes, at + 1) : at + 1
      if (at === unusual) return unusual
    }
    // There are at most six such lines a minute of a kind, so they need no haste.
    if (countAt && codeAt) return unusual
    if (level < this.#leastLevel || time < this.#since || time >= this.#until) return at + 1

    const tally = this.#tally
    let counts: LogCounts | undefined
    if (this.#by === 'level') counts = this.#ofLevel[level] ??= tally.ofLevel(level)
    else if (this.#by === 'code') counts = this.#ofFields(bytes, start, codeAt, viaAt)
    else if (this.#by === 'device') counts = this.#ofFields(bytes, start, deviceAt, projectAt)
    else counts = this.#ofTime(time)
    if (!counts) return unusual
    counts.add(level, 1)
    if (time < tally.first) tally.first = time
    if (time > tally.last) tally.last = time
    return at + 1
  }

  #ofTime(time: number): LogCounts {
    if (!(time >= this.#second && time < this.#second + 1000)) {
      this.#second = Math.floor(time / 1000) * 1000
      this.#ofSecond = this.#tally.ofTime(time)
    }
    return this.#ofSecond
  }

  /** Only the first line with each spelling of the two values is decoded. */
  #ofFields(bytes: Buffer, line: number, first: number, second: number): LogCounts | undefined {
    if (first === 0) return this.#tally.without
    const firstEnd = valueEnd(bytes, first)
    const secondEnd = second && valueEnd(bytes, second)
    if (firstEnd === unusual || secondEnd === unusual) return undefined
    const hash = hashOf(bytes, second, secondEnd, hashOf(bytes, first, firstEnd, 0x1c9dc5)) >> 2
    const known = this.#spellings.get(hash)
    if (known) {
      const isKnown =
        isSame(known.first, bytes, first, firstEnd) &&
        isSame(known.second, bytes, second, secondEnd)
      return isKnown ? known.counts : undefined
    }
    const length = firstEnd - first + secondEnd - second
    if (this.#spellings.size >= mostRemembered || length > 256) return undefined
    const { fields } = parseLogLine(bytes.toString('utf8', line, bytes.indexOf(newline, line)))
    const counts = this.#tally.ofFields(fields)
    this.#spellings.set(hash, {
      first: new Uint8Array(bytes.subarray(first, firstEnd)),
      second: new Uint8Array(bytes.subarray(second, secondEnd)),
      counts,
    })
    return counts
  }
}
