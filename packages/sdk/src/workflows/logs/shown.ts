import { errorOf } from '../../domain/errors.ts'
import { aboutLogs } from '../../sentences/catalogues/logs.ts'
import type { LogFilter } from '../../wire/logs.ts'
import { explainLogFields, failedPoll, logCodes, parseLogLine, parseLogLineHead } from './line.ts'

type Showing = Pick<LogFilter, 'zone' | 'brief'>

/** No zone changes its clock but on a quarter of an hour. */
const quarter = 15 * 60_000
const mostRemembered = 10_000
const offsetFinders = new Map<string, (time: number) => number>()

function clockOf(zone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset' })
  } catch {
    throw errorOf('invalid', aboutLogs.badZone({ zone }))
  }
}

function minutesIn(offset: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):(\d\d)/.exec(offset) ?? []
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes))
}

/** Gives a zone's minutes ahead of UTC. `Intl` is far too slow to be asked for each line. */
function offsetFinder(zone: string): (time: number) => number {
  if (/^[+-][01]\d:(00|15|30|45)$/.test(zone)) return () => minutesIn(zone)
  const clock = clockOf(zone)
  const known = new Map<number, number>()
  return (time) => {
    const slot = Math.floor(time / quarter)
    let offset = known.get(slot)
    if (offset !== undefined) return offset
    offset = minutesIn(clock.format(time))
    if (known.size >= mostRemembered) known.clear()
    known.set(slot, offset)
    return offset
  }
}

function offsetsOf(zone: string): (time: number) => number {
  const finder = offsetFinders.get(zone) ?? offsetFinder(zone)
  if (offsetFinders.size > 8) offsetFinders.clear()
  offsetFinders.set(zone, finder)
  return finder
}

function formatOffset(minutes: number): string {
  const clock = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16)
  return `${minutes < 0 ? '-' : '+'}${clock}`
}

function remarkOn(text: string): string {
  const known = text.includes('code=') && explainLogFields(parseLogLine(text).fields)
  if (!known) return ''
  const isNamed = text.toLowerCase().includes(known.name.toLowerCase())
  return isNamed ? ` [${known.code}]` : ` [${known.code} ${known.name}]`
}

/** As the server writes a time. The minute ends at 16, and the `Z` is at 23. */
const usualStamp = /^\d{4}-\d\d-\d\dT(?:[01]\d|2[0-3]):\d\d:[0-5]\d\.\d{3}Z /

/** A search for a time shows every line, and those of one minute differ only in their seconds. */
function byMinute(show: (text: string) => string): (text: string) => string {
  let [written, shown, offset] = ['-', '', '']
  return (text) => {
    if (!usualStamp.test(text)) return show(text)
    if (!text.startsWith(written)) {
      const stamp = show(`${text.slice(0, 16)}:00.000Z`)
      if (stamp.endsWith('Z')) return text
      written = text.slice(0, 16)
      shown = stamp.slice(0, -':00.000+00:00'.length)
      offset = stamp.slice(-'+00:00'.length)
    }
    return shown + text.slice(16, 23) + offset + text.slice(24)
  }
}

/** Makes `shownLogLine` for one zone. Throws if there is no such zone. */
export function logLineShower({ zone, brief }: Showing): (text: string) => string {
  if (!zone) return String
  const offsetAt = offsetsOf(zone)
  const show = (text: string): string => {
    const { time, timeEnd, levelEnd } = parseLogLineHead(text)
    if (!time) return text
    const offset = offsetAt(time.getTime())
    const local = new Date(time.getTime() + offset * 60_000).toISOString().slice(0, -1)
    if (!brief) return local + formatOffset(offset) + text.slice(timeEnd)
    const level = text.slice(timeEnd, levelEnd)
    const head = level && level.padEnd(' ERROR'.length) + remarkOn(text)
    return local.slice(11, 19) + head + text.slice(levelEnd)
  }
  return brief ? show : byMinute(show)
}

/**
 * A line with its time in a zone, as RFC 3339. A `brief` one is as the terminal UI has it:
 * `10:04:00 WARN  [-2 etalon mismatch] Datagram refused code=-2`.
 */
export function shownLogLine(text: string, showing: Showing): string {
  return logLineShower(showing)(text)
}

const codes = [...logCodes, failedPoll]

/** The codes whose remark in a brief line may hold this word. */
export function codesRemarking(word: string): number[] {
  const key = word.toLowerCase()
  const remarking = codes.filter(({ code, name }) =>
    `[${code}] [${code} ${name}]`.toLowerCase().includes(key),
  )
  return [...new Set(remarking.map(({ code }) => code))]
}

/** The start of a word that may lie in a time, as it is written or as it is shown. */
export const timeInWord = /^[\d\-:.,+TZ[\]]*/i

/** Whether showing a line in a zone can change what a filter makes of it. */
export function dependsOnZone({ zone, brief, regex, grep = [], exclude = [] }: LogFilter): boolean {
  const mayDiffer = (text: string): boolean => {
    if (regex || /\s/.test(text)) return true
    // The written time ends in a digit or a Z, and a line may go on right after it.
    if (!/^t\p{L}/iu.test(text) && timeInWord.exec(text)?.[0]) return true
    return Boolean(brief) && codesRemarking(text).length > 0
  }
  return Boolean(zone) && [...grep, ...exclude].some(mayDiffer)
}
