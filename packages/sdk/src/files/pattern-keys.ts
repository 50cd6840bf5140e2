import type { PatternKeys } from '../domain/display.ts'
import type { NamedFile } from '../domain/file.ts'
import { isJsonObject } from '../domain/json.ts'
import type { Limits } from '../domain/limits.ts'
import { type PatternTexts, patternFaults } from '../domain/templates/each-texts.ts'
import { aboutPatterns } from '../sentences/catalogues/patterns.ts'
import type { Sentence } from '../sentences/keys.ts'
import type { JsonProblem } from './json-file.ts'
import { decodeText } from './text.ts'

/** The keys that tie a display's file to a pattern. They count only in exactly these spellings. */
export const patternKeys = ['forEach', 'except', 'orders', 'insteadOf'] as const

const isName = (value: unknown): value is string => typeof value === 'string' && value.trim() !== ''

const isOrders = (value: unknown): value is Record<string, number> =>
  isJsonObject(value) && Object.values(value).every((order) => typeof order === 'number')

/** What is wrong with the pattern keys of a display or a preset, and with its placeholders. */
export function patternKeyFaults(
  given: PatternKeys & PatternTexts,
): { path: JsonProblem['path']; message: Sentence }[] {
  const { forEach, insteadOf } = given
  if (forEach === undefined) return []
  const faults = patternFaults(given)
  if (!isName(forEach)) faults.push({ path: ['forEach'], message: aboutPatterns.notTemplateName() })
  if (insteadOf !== undefined) {
    faults.push({
      path: ['insteadOf'],
      message: aboutPatterns.notWithForEach({ key: 'insteadOf' }),
    })
  }
  return faults
}

/** Reads them from a display's JSON. Without `forEach`, `except` and `orders` are unknown keys. */
export function readPatternKeys(json: Record<string, unknown>, found: JsonProblem[]): PatternKeys {
  const { forEach, except, orders, insteadOf } = json
  const keys: PatternKeys = {}
  const refuse = (key: string, message: Sentence) => found.push({ path: [key], message })
  if (isName(insteadOf)) keys.insteadOf = insteadOf.trim()
  else if (insteadOf != null) refuse('insteadOf', aboutPatterns.notInstanceName())
  if (forEach == null) return keys
  if (isName(forEach)) keys.forEach = forEach.trim()
  else refuse('forEach', aboutPatterns.notTemplateName())
  if (Array.isArray(except) && except.every(isName)) keys.except = except.map((one) => one.trim())
  else if (except != null) refuse('except', aboutPatterns.notDeviceList())
  if (isOrders(orders)) keys.orders = orders
  else if (orders != null) refuse('orders', aboutPatterns.notOrders())
  return keys
}

/** Whether a JSON file may have `forEach` or `insteadOf`. That spares parsing all others twice. */
export function mayNamePattern(file: NamedFile, limits: Limits): boolean {
  const decoded = decodeText(file, limits)
  return decoded.ok && /"(forEach|insteadOf)"\s*:/.test(decoded.value.text)
}
