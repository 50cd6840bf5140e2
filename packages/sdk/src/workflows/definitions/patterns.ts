import { errorOf } from '../../domain/errors.ts'
import { nameKey } from '../../domain/names.ts'
import { aboutDevices } from '../../sentences/catalogues/devices.ts'
import type { Sentence } from '../../sentences/keys.ts'

interface Row {
  id: number
  fullVariable: string
}

/** Only the latest `*` is ever retried, so no pattern takes more than quadratic time. */
function matchesWhole(pattern: string[], name: string[]): boolean {
  let [inPattern, inName, afterStar, starTook] = [0, 0, -1, 0]
  while (inName < name.length) {
    const wanted = pattern[inPattern]
    if (wanted === '*') [afterStar, starTook] = [++inPattern, inName]
    else if (wanted === '?' || wanted === name[inName])
      [inPattern, inName] = [inPattern + 1, inName + 1]
    else if (afterStar < 0) return false
    else [inPattern, inName] = [afterStar, ++starTook]
  }
  return pattern.slice(inPattern).every((rest) => rest === '*')
}

/** Tests whole names, ignoring case. `*` is any text, dots included, and `?` is one character. */
export function nameMatcher(pattern: string): (name: string) => boolean {
  const characters = [...nameKey(pattern)]
  return (name) => matchesWhole(characters, [...nameKey(name)])
}

function rowMatcher(pattern: string): (row: Row) => boolean {
  const matches = nameMatcher(pattern)
  return ({ id, fullVariable }) => String(id) === pattern || matches(fullVariable)
}

function selectEach<T>(
  items: readonly T[],
  patterns: readonly string[],
  unmatched: (params: { pattern: string }) => Sentence,
  matcherOf: (pattern: string) => (item: T) => boolean,
): T[] {
  const chosen = new Set<T>()
  for (const pattern of patterns) {
    const found = items.filter(matcherOf(pattern))
    if (found.length === 0) throw errorOf('invalid', unmatched({ pattern }))
    for (const item of found) chosen.add(item)
  }
  return items.filter((item) => chosen.has(item))
}

/** The definitions that match any pattern: a Code, or a full variable name with `*` and `?`. */
export function matchDefinitions<T extends Row>(
  rows: readonly T[],
  patterns: readonly string[],
): T[] {
  const matchers = patterns.map(rowMatcher)
  return rows.filter((row) => matchers.some((matches) => matches(row)))
}

/** As `matchDefinitions`, but a pattern that matches nothing is refused, as a likely slip. */
export function selectDefinitions<T extends Row>(
  rows: readonly T[],
  patterns: readonly string[],
): T[] {
  return selectEach<T>(rows, patterns, aboutDevices.noDefinitionMatches, rowMatcher)
}

/** The variables whose full name matches any pattern. One that matches nothing is refused. */
export function selectVariables<T extends { variable: string }>(
  variables: readonly T[],
  patterns: readonly string[],
): T[] {
  return selectEach(variables, patterns, aboutDevices.noVariableMatches, (pattern) => {
    const matches = nameMatcher(pattern)
    return ({ variable }) => matches(variable)
  })
}
