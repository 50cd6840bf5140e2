import { boundWarnings, type Call, isJsonObject } from '@velin/sdk'

/** Adds `warnings` to the answer of a write whose input was accepted although it is out of bounds. */
export function withInputWarnings(call: Call, input: object, answer: unknown): unknown {
  const warnings = call.method === 'GET' ? [] : boundWarnings(input)
  if (warnings.length === 0 || !isJsonObject(answer)) return answer
  const { warnings: own, ...others } = answer
  return own ? { ...answer, warnings: [own, warnings].flat() } : { ...others, warnings }
}
