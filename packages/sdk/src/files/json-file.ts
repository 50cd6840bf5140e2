import type { NamedFile, Problem, Reading } from '../domain/file.ts'
import { nestsDeeperThan } from '../domain/json.ts'
import { defaultLimits, type Limits } from '../domain/limits.ts'
import { aboutJson } from '../sentences/catalogues/json.ts'
import { findJsonPlaces, type JsonPath, lineFinder } from './json-places.ts'
import { decodeText, inFileOrder, refuse } from './text.ts'

/** Something wrong in a JSON value, and the keys that lead to it. */
export interface JsonProblem {
  path: JsonPath
  message: string
}

/** Parses JSON text, or says where it first goes wrong. */
export function readJsonText(file: string, text: string, limits: Limits): Reading<unknown> {
  try {
    const value: unknown = JSON.parse(text)
    if (!nestsDeeperThan(value, limits.jsonDepth)) return { ok: true, value }
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
  }
  const { fault } = findJsonPlaces(text, limits.jsonDepth)
  const message = fault?.message ?? aboutJson.invalid()
  return refuse(file, message, lineFinder(text)(fault?.offset ?? 0))
}

/** Reads JSON in any of the accepted encodings. */
export function readJsonFile(file: NamedFile, limits: Limits = defaultLimits): Reading<unknown> {
  const decoded = decodeText(file, limits)
  return decoded.ok ? readJsonText(file.name, decoded.value.text, limits) : decoded
}

/** Gives each problem the line and column of its value, or of the nearest one around it. */
export function placeJsonProblems(
  file: NamedFile,
  problems: readonly JsonProblem[],
  limits: Limits = defaultLimits,
): Problem[] {
  const decoded = decodeText(file, limits)
  const text = decoded.ok ? decoded.value.text : ''
  const { offsets } = findJsonPlaces(text, limits.jsonDepth)
  const lineOf = lineFinder(text)
  const offsetOf = (path: JsonPath): number =>
    offsets.get(JSON.stringify(path)) ?? (path.length > 0 ? offsetOf(path.slice(0, -1)) : 0)
  return inFileOrder(
    problems.map(({ path, message }) => ({ file: file.name, ...lineOf(offsetOf(path)), message })),
  )
}
