import { separateRecipients, splitList } from '@velin/sdk/internal'
import { zoneName } from '../output/time.ts'
import { type Direction, readTime } from './typed-time.ts'

const second = 1000
const day = 86_400 * second
const units: Record<string, number> = {
  ms: 1,
  s: second,
  m: 60 * second,
  h: 3600 * second,
  d: day,
  w: 7 * day,
  y: 365 * day,
}
const durationPart = /(\d+(?:\.\d+)?)(ms|[smhdwy])/g
const longestDuration = 1000 * 365 * day

function readDuration(text: string): number | undefined {
  const compact = text.replaceAll(' ', '')
  if (compact === '0') return 0
  if (compact === '' || compact.replace(durationPart, '') !== '') return undefined
  const parts = [...compact.matchAll(durationPart)]
  const total = parts.reduce((sum, [, n, unit = '']) => sum + Number(n) * (units[unit] ?? 0), 0)
  return total <= longestDuration ? Math.round(total) : undefined
}

/** `90s`, `5m` or `1h30m`, as milliseconds. */
export function duration(text: string): number {
  const milliseconds = readDuration(text)
  if (milliseconds === undefined) throw new Error('Give a duration such as 30s, 5m, 1h30m or 7d.')
  return milliseconds
}

/** A time that was given as a duration, or without a date. The server's clock places it anew. */
export class TimeFromNow extends Date {
  /** What it comes to when it is `now`. */
  readonly at: (now: number) => Date
  /** For a time of day without a date: the first such after another time. */
  readonly after: ((time: Date) => Date | undefined) | undefined

  constructor(at: TimeFromNow['at'], after?: TimeFromNow['after']) {
    super(at(Date.now()))
    this.at = at
    this.after = after
  }
}

function timeFromNow(text: string, direction: Direction): Date {
  const distance = readDuration(text)
  if (distance !== undefined) return new TimeFromNow((now) => new Date(now + direction * distance))
  const time = readTime(text, Date.now(), direction)
  if (!time) {
    const [, bare = '', zone] = /^(.*:\d[\d.]*) ?([a-z]+)\s*$/i.exec(text) ?? []
    const local = readTime(bare, Date.now(), direction)
    if (local && zone && !/^[ap]m$/i.test(zone)) {
      throw new Error(
        `The local zone is ${zoneName(local)} then. For another, give its offset, such as +02:00.`,
      )
    }
    throw new Error(
      'Give a duration such as 10m, or a time such as 2026-03-01, 02:10 or 2026-03-01T14:30Z.',
    )
  }
  if (/^\s*\d{4}-/.test(text)) return time
  return new TimeFromNow(
    (now) => readTime(text, now, direction) ?? time,
    (other) => readTime(text, other.getTime(), 1),
  )
}

/** A time, or a duration back from now. One without a date is the latest such. */
export function pastTime(text: string): Date {
  return timeFromNow(text, -1)
}

/** A time, or a duration ahead of now. One without a date is the next such. */
export function futureTime(text: string): Date {
  return timeFromNow(text, 1)
}

/** A parsed time as it is when the server's clock says `now`. */
export function countedFrom(now: number, time: Date): Date {
  return time instanceof TimeFromNow ? time.at(now) : time
}

/** A whole number, which may be negative. */
export function integer(text: string): number {
  if (!/^[+-]?\d+$/.test(text) || !Number.isSafeInteger(Number(text))) {
    throw new Error('Give a whole number.')
  }
  return Number(text)
}

/** A whole number from 0 up. */
export function count(text: string): number {
  if (text.startsWith('-')) throw new Error('Give a whole number from 0 up.')
  return integer(text)
}

/** Any finite number, with a decimal point. */
export function decimal(text: string): number {
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) || !Number.isFinite(Number(text))) {
    throw new Error('Give a number such as 12 or 0.5.')
  }
  return Number(text)
}

/** Items separated by commas or semicolons, and recipients by spaces too. Empty text has none. */
export function list(text: string): string[] {
  return separateRecipients(splitList(text.replaceAll(',', ';')))
}

function inUnitsOf(unit: number, text: string): number {
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : duration(text) / unit
}

/** A duration or a bare number, as seconds. */
export function seconds(text: string): number {
  return inUnitsOf(second, text)
}

/** A duration or a bare number, as minutes. */
export function minutes(text: string): number {
  return inUnitsOf(60 * second, text)
}

/** A parser that also takes `none` or empty text, as null. */
export function orNone<T>(parse: (text: string) => T): (text: string) => T | null {
  return (text) => (text === '' || text === 'none' ? null : parse(text))
}
