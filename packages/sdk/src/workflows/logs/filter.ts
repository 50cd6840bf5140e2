import { errorOf, messageOf } from '../../domain/errors.ts'
import { nameKey } from '../../domain/names.ts'
import { aboutLogs } from '../../sentences/catalogues/logs.ts'
import type { LogFilter } from '../../wire/logs.ts'
import { isPattern } from '../many/choose.ts'
import { logLevels, parseLogLine, parseLogLineHead } from './line.ts'
import { dependsOnZone, logLineShower } from './shown.ts'
import { type LogScope, subjectTest } from './subject.ts'

type Test = (text: string) => boolean

const mostPatterns = 100

function expressionOf(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, `${flags}su`)
  } catch {
    // Unicode mode refuses harmless escapes that people bring from grep, such as `\-`.
  }
  try {
    return new RegExp(pattern, `${flags}s`)
  } catch (error) {
    const cause = messageOf(error).split(': ').at(-1) ?? ''
    throw errorOf('invalid', aboutLogs.badPattern({ pattern, cause }))
  }
}

function holds(how: 'some' | 'every', patterns: string[], { regex, ignoreCase }: LogFilter): Test {
  if (regex) {
    const expressions = patterns.map((pattern) => expressionOf(pattern, ignoreCase ? 'i' : ''))
    return (text) => expressions[how]((expression) => expression.test(text))
  }
  const fold = ignoreCase ? nameKey : String
  const needles = patterns.map((pattern) => fold(pattern))
  return (text) => {
    const folded = fold(text)
    return needles[how]((needle) => folded.includes(needle))
  }
}

function textTest(filter: LogFilter): Test {
  const { grep = [], exclude = [], matchAll } = filter
  const isWanted = grep.length > 0 && holds(matchAll ? 'every' : 'some', grep, filter)
  const isExcluded = holds('some', exclude, filter)
  const show = dependsOnZone(filter) ? logLineShower(filter) : undefined
  return (written) => {
    const text = show ? show(written) : written
    return (!isWanted || isWanted(text)) && (exclude.length === 0 || !isExcluded(text))
  }
}

function headTest({ since, until, level }: LogFilter): Test {
  const levels = level && logLevels.slice(logLevels.indexOf(level))
  return (text) => {
    const head = parseLogLineHead(text)
    if (since && (!head.time || head.time < since)) return false
    if (until && (!head.time || head.time >= until)) return false
    return !levels || (head.level !== null && levels.includes(head.level))
  }
}

function fieldTest(key: string, wanted: number[]): Test {
  const values = new Set(wanted.map(String))
  return (text) => text.includes(`${key}=`) && values.has(parseLogLine(text).fields[key] ?? '')
}

/** The one meaning of a filter, on the server and off it. Throws if a pattern is not valid. */
export function compileLogFilter(filter: LogFilter & LogScope): (text: string) => boolean {
  const { grep = [], exclude = [], codes = [], devices = [], idents = [] } = filter
  if (Math.max(grep.length, exclude.length, devices.filter(isPattern).length) > mostPatterns) {
    throw errorOf('invalid', aboutLogs.manyPatterns({ max: mostPatterns }))
  }
  const tests: Test[] = []
  if (grep.length + exclude.length > 0) tests.push(textTest(filter))
  if (filter.since || filter.until || filter.level) tests.push(headTest(filter))
  if (codes.length > 0) tests.push(fieldTest('code', codes))
  if (devices.length > 0 || filter.project || filter.selector) tests.push(subjectTest(filter))
  if (idents.length > 0) tests.push(fieldTest('ident', idents))
  return (text) => tests.every((test) => test(text))
}

/** Makes a function that gives the places of a filter's `grep` in a line, in order and apart. */
export function logMatchFinder(
  filter: LogFilter,
): (text: string) => [start: number, end: number][] {
  const expressions = (filter.grep ?? []).map((pattern) =>
    expressionOf(
      filter.regex ? pattern : pattern.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'),
      filter.ignoreCase ? 'gi' : 'g',
    ),
  )
  return (text) => {
    const found = expressions.flatMap((expression) => [...text.matchAll(expression)])
    const ranges: [number, number][] = []
    for (const { index, 0: match } of found.sort((a, b) => a.index - b.index)) {
      const last = ranges.at(-1)
      if (last && index <= last[1]) last[1] = Math.max(last[1], index + match.length)
      else if (match) ranges.push([index, index + match.length])
    }
    return ranges
  }
}
