import { aboutRules } from '../sentences/catalogues/rules.ts'
import { verbatim } from '../sentences/keys.ts'
import { errorOf, messageOf } from './errors.ts'

/** Whether a value nests deeper than `depth`. It never recurses further than that. */
export function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  if (depth === 0) return true
  return Object.values(value).some((child) => nestsDeeperThan(child, depth - 1))
}

/** Parses JSON, or refuses it with a sentence about `subject`. */
export function parseJson(text: string, subject: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw errorOf(
      'invalid',
      aboutRules.notJson({ subject: verbatim(subject), cause: messageOf(error) }),
    )
  }
}

/** Whether a value is a JSON object. */
export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
