import { explainLogFields, type LogLevel, parseLogLine } from '@velin/sdk'
import { parseLogLineHead } from '@velin/sdk/internal'
import type { Colors } from '../../output/colors.ts'
import { visible } from '../../output/text.ts'

export type Style = LogLevel | 'time' | 'match' | 'remark' | 'plain'

/** A stretch of a line in one style. Its text is safe for a terminal. */
export interface Run {
  text: string
  style: Style
}

export type MatchFinder = (text: string) => [start: number, end: number][]

/** What the code in a line means, if it has one. */
export function codeOfLine(text: string): ReturnType<typeof explainLogFields> {
  return text.includes('code=') ? explainLogFields(parseLogLine(text).fields) : undefined
}

/** A `TZ` such as `CET-1` or `GMT+3` has no name that a server knows, and then today's offset stands in. */
export function localZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions()
  if (timeZone && !/^Etc\/Unknown$|^GMT[+-]/.test(timeZone)) return timeZone
  return new Date().toTimeString().replace(/^.*GMT([+-]\d\d)(\d\d).*$/, '$1:$2')
}

/** Where a part of a line ends, and its style. What follows the last is plain. */
export type Part = [end: number, style: Style]

/** Splits a text into its parts and matches. A match wins over the others. */
export function styledRuns(text: string, parts: Part[], findMatches: MatchFinder): Run[] {
  const runs: Run[] = []
  let done = 0
  function takeUpTo(end: number, style: Style): void {
    if (end <= done) return
    runs.push({ text: visible(text.slice(done, end)), style })
    done = end
  }
  for (const [start, end] of [...findMatches(text), [text.length, text.length] as const]) {
    for (const [partEnd, style] of parts) takeUpTo(Math.min(partEnd, start), style)
    takeUpTo(start, 'plain')
    takeUpTo(end, 'match')
  }
  return runs
}

/** Splits a line into its time, level and matches. */
export function runsOf(text: string, findMatches: MatchFinder): Run[] {
  const { timeEnd, levelEnd, level } = parseLogLineHead(text)
  const parts: Part[] = [
    [timeEnd, 'time'],
    [levelEnd, level ?? 'plain'],
  ]
  return styledRuns(text, parts, findMatches)
}

export function paintRuns(runs: Run[], colors: Colors): string {
  const painters: Record<Style, (text: string) => string> = {
    plain: String,
    time: colors.dim,
    debug: colors.dim,
    info: colors.green,
    warn: colors.yellow,
    error: (text) => colors.bold(colors.red(text)),
    match: (text) => colors.bgYellow(colors.black(text)),
    remark: colors.cyan,
  }
  return runs.map(({ text, style }) => painters[style](text)).join('')
}
