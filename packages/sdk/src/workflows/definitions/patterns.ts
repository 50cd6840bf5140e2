import { errorOf } from '../../domain/errors.ts'
import { nameKey } from '../../domain/names.ts'
import { splitVariableName } from '../../domain/variable.ts'
import { aboutDevices } from '../../sentences/catalogues/devices.ts'
import { aboutSelectors } from '../../sentences/catalogues/selectors.ts'
import type { Sentence } from '../../sentences/keys.ts'

/** Where patterns look. */
export interface PatternScope {
  /** Only in these devices, such as those of `selectDevices`. By default in all. */
  within?: readonly { shortname: string }[] | undefined
  /** Not in these devices and variables, by shortnames and full names in which `*` and `?` match. */
  exclude?: readonly string[] | undefined
}

/** Tests a shortname or a variable's full name: whether its device is `within` the scope. */
export function scopeMatcher({ within }: PatternScope): (name: string) => boolean {
  const keys = within && new Set(within.map(({ shortname }) => nameKey(shortname)))
  return (name) => keys?.has(nameKey(splitVariableName(name).module)) ?? true
}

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

/**
 * Tests a shortname or a variable's full name: whether a pattern fits it, or its device. One that is
 * among the `shortnames`, by its key, means only that device, even if it has a `*`.
 */
export function anyNameMatcher(
  patterns: readonly string[],
  shortnames: ReadonlySet<string> = new Set(),
): (name: string) => boolean {
  const matchers = patterns.map((pattern) => {
    const key = nameKey(pattern)
    return shortnames.has(key) ? (name: string) => nameKey(name) === key : nameMatcher(pattern)
  })
  return (name) => matchers.some((fits) => fits(name) || fits(splitVariableName(name).module))
}

/** Tests a shortname: what precedes a pattern's first dot or wildcard has to begin it. */
export function mayMatchIn(patterns: readonly string[]): (shortname: string) => boolean {
  const starts = patterns.map((pattern) => nameMatcher(`${pattern.split(/[.*?]/)[0]}*`))
  return (shortname) => starts.some((matches) => matches(shortname))
}

function withoutExcluded<T>(
  items: T[],
  { exclude = [] }: PatternScope,
  nameOf: (item: T) => string,
): T[] {
  const isExcluded = anyNameMatcher(exclude)
  const left = items.filter((item) => !isExcluded(nameOf(item)))
  if (left.length === 0 && items.length > 0)
    throw errorOf('not-found', aboutSelectors.allExcluded())
  return left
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
  scope: PatternScope = {},
): T[] {
  const isInScope = scopeMatcher(scope)
  const unmatched = scope.within ? aboutSelectors.noneWithin : aboutDevices.noDefinitionMatches
  const chosen = selectEach<T>(
    rows.filter((row) => isInScope(row.fullVariable)),
    patterns,
    unmatched,
    rowMatcher,
  )
  return withoutExcluded(chosen, scope, (row) => row.fullVariable)
}

/** The variables whose full name matches any pattern. One that matches nothing is refused. */
export function selectVariables<T extends { variable: string }>(
  variables: readonly T[],
  patterns: readonly string[],
  scope: PatternScope = {},
): T[] {
  const isInScope = scopeMatcher(scope)
  const unmatched = scope.within ? aboutSelectors.noneWithin : aboutDevices.noVariableMatches
  const looked = variables.filter(({ variable }) => isInScope(variable))
  const chosen = selectEach(looked, patterns, unmatched, (pattern) => {
    const matches = nameMatcher(pattern)
    return ({ variable }) => matches(variable)
  })
  return withoutExcluded(chosen, scope, (row) => row.variable)
}
