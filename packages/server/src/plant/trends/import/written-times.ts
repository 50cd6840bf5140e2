import type { TrendImportOptions } from '@velin/sdk'
import { aboutTrendImport, quote } from '@velin/sdk/internal'
import { day, hour, minute, second } from '../../../platform/time.ts'
import { Refusal } from './findings.ts'

export type DateOrder = NonNullable<TrendImportOptions['dateOrder']>

/** What a clock showed, as if it were UTC, and the minutes that it was ahead if the text says so. */
export interface WrittenTime {
  wall: number
  offset: number | undefined
}

const months = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
const namedOffsets = new Map(
  Object.entries({
    z: 0,
    utc: 0,
    gmt: 0,
    cet: 60,
    cest: 120,
    seč: 60,
    selč: 120,
    mez: 60,
    mesz: 120,
  }),
)

const numericDate = /^(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})(?!\d)\.?/
const compactDate = /^((?:19|20)\d\d)(\d\d)(\d\d)(?=[T ]|$)/
const dayThenMonth = /^(\d\d?)\.?[- ]([a-z]{3})[a-z]*\.?[- ,]+(\d{4}|\d\d)(?![\d:])/i
const monthThenDay = /^([a-z]{3})[a-z]*\.? (\d\d?),? (\d{4})(?!\d)/i
const clock =
  /^[T\s,_]+(\d\d?)[:.](\d\d)(?:[:.](\d\d)(?:[.,](\d+))?)?\s*(?:([ap])\.?m\.?)?\s*(.*)$/i
const compactClock = /^[T ](\d\d)(\d\d)(\d\d)(?:[.,](\d+))?()(.*)$/

/** The minutes ahead of UTC that `Z`, `+01:00`, `UTC+2` or `CEST` stands for. */
export function offsetOf(text: string): number | undefined {
  const named = namedOffsets.get(text.toLowerCase())
  if (named !== undefined) return named
  const [, sign, hours, minutes = 0] =
    /^(?:utc|gmt)? ?([+−-])(0?\d|1[0-4])(?::?([0-5]\d))?$/i.exec(text) ?? []
  return sign ? (sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) : undefined
}

export function startsWithDate(text: string): boolean {
  return [numericDate, compactDate, dayThenMonth, monthThenDay].some((form) => form.test(text))
}

/** The order that a date such as 31/01/2027 can only be in. 27/01/31 may also begin with its year. */
export function orderShownBy(text: string): DateOrder | undefined {
  const [, first = '', mark, middle, last = ''] = numericDate.exec(text) ?? []
  if (first.length > 2 || mark === '.') return undefined
  if (Number(middle) > 12 && Number(first) <= 12) return 'mdy'
  return Number(first) > 12 && Number(middle) <= 12 && last.length === 4 ? 'dmy' : undefined
}

/** Whether a date's order has to be told. Nobody writes the month first with dots. */
export function needsOrder(text: string): boolean {
  const [, first, mark] = numericDate.exec(text) ?? []
  return first !== undefined && first.length <= 2 && mark !== '.'
}

function midnightOf(yearText = '', month: number, date: number): number | undefined {
  const short = Number(yearText) + (Number(yearText) < 70 ? 2000 : 1900)
  const year = yearText.length === 2 ? short : Number(yearText)
  if (year < 1970 || month < 1 || month > 12 || date < 1) return undefined
  const time = Date.UTC(year, month - 1, date)
  return date <= 28 || time < Date.UTC(year, month) ? time : undefined
}

const notTime = (text: string): Refusal =>
  new Refusal('notTime', () => aboutTrendImport.notTime({ text: quote(text) }))

type WrittenDate = [midnight: number | undefined, length: number]

function readNumericDate(match: RegExpExecArray, order?: DateOrder): WrittenDate | Refusal {
  const [{ length }, first = '', mark, middle, last] = match
  const text = (): string => quote(match.input)
  const own = first.length > 2 ? 'ymd' : (order ?? (mark === '.' ? 'dmy' : undefined))
  if (!own) return new Refusal('unclearDate', () => aboutTrendImport.unclearDate({ text: text() }))
  const midnight =
    own === 'ymd'
      ? midnightOf(first, Number(middle), Number(last))
      : own === 'dmy'
        ? midnightOf(last, Number(middle), Number(first))
        : midnightOf(last, Number(first), Number(middle))
  if (midnight !== undefined || first.length > 2) return [midnight, length]
  return new Refusal('notInOrder', () => aboutTrendImport.notInOrder({ text: text(), order: own }))
}

function readDate(text: string, order?: DateOrder): WrittenDate | Refusal | undefined {
  const monthOf = (name = ''): number => months.indexOf(name.toLowerCase()) + 1
  let match = numericDate.exec(text)
  if (match) return readNumericDate(match, order)
  match = compactDate.exec(text)
  if (match) return [midnightOf(match[1], Number(match[2]), Number(match[3])), match[0].length]
  match = dayThenMonth.exec(text)
  if (match) return [midnightOf(match[3], monthOf(match[2]), Number(match[1])), match[0].length]
  match = monthThenDay.exec(text)
  if (match) return [midnightOf(match[3], monthOf(match[1]), Number(match[2])), match[0].length]
  return undefined
}

function readClock(text: string): WrittenTime | undefined {
  const match = clock.exec(text) ?? compactClock.exec(text)
  if (!match) return undefined
  const [, hours, minutes, seconds = 0, fraction = '', half, zone] = match
  if (Number(minutes) > 59 || Number(seconds) > 59 || (half && Number(hours) > 12)) return undefined
  const fullHours = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours)
  const wall =
    fullHours * hour +
    Number(minutes) * minute +
    Number(seconds) * second +
    Number(fraction.slice(0, 3).padEnd(3, '0'))
  const offset = zone ? offsetOf(zone) : undefined
  return wall > day || (zone && offset === undefined) ? undefined : { wall, offset }
}

const daysOfSpreadsheetIn1970 = 25_569

/** Seconds or milliseconds since 1970, or a spreadsheet's days, which have no zone. */
function readCount(text: string): WrittenTime | undefined {
  const count = Number(text.replace(',', '.'))
  if (/^\d{9,10}([.,]\d+)?$/.test(text)) return { wall: Math.round(count * second), offset: 0 }
  if (/^\d{12,13}$/.test(text)) return { wall: count, offset: 0 }
  if (!/^[3-6]\d{4}([.,]\d+)?$/.test(text)) return undefined
  const seconds = Math.round(((count - daysOfSpreadsheetIn1970) * day) / second)
  return { wall: seconds * second, offset: undefined }
}

/** Reads a time as programs, spreadsheets and people write it. A date alone is its midnight. */
export function readTime(text: string, order?: DateOrder): WrittenTime | Refusal {
  if (text === '') return new Refusal('noTime', aboutTrendImport.noTime)
  const date = readDate(text, order)
  if (date instanceof Refusal) return date
  if (!date) return readCount(text) ?? notTime(text)
  const [midnight, length] = date
  const time = length < text.length ? readClock(text.slice(length)) : { wall: 0, offset: undefined }
  if (midnight === undefined || !time) return notTime(text)
  return { wall: midnight + time.wall, offset: time.offset }
}
