import type { Call } from '@velin/sdk'
import { boundWarnings, isJsonObject } from '@velin/sdk/internal'

/** Adds `warnings` to the answer of a write whose input was accepted although it is out of bounds. */
export function withInputWarnings(call: Call, input: object, answer: unknown): unknown {
  const warnings = call.method === 'GET' ? [] : boundWarnings(input)
  if (warnings.length === 0 || !isJsonObject(answer)) return answer
  const { warnings: own, ...others } = answer
  return own ? { ...answer, warnings: [own, warnings].flat() } : { ...others, warnings }
}
