import { boundWarnings, type Call, isJsonObject } from '@velin/sdk'
import type { Outcome } from './job.ts'

/** Adds `warnings` to the answer of a write whose input was accepted although it is out of bounds. */
export function withInputWarnings(call: Call, input: object, outcome: Outcome): Outcome {
  if (call.method === 'GET' || !('json' in outcome)) return outcome
  const warnings = boundWarnings(input)
  const answer: unknown = warnings.length > 0 && JSON.parse(outcome.json)
  if (!isJsonObject(answer)) return outcome
  const all = [answer.warnings ?? [], warnings].flat()
  return { ...outcome, json: JSON.stringify({ ...answer, warnings: all }) }
}
