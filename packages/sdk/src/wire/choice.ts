import * as z from 'zod'
import { aboutChoices } from '../sentences/catalogues/choices.ts'
import type { Decoded } from './decoded.ts'
import { repeated, trimmed } from './values.ts'

/** Each is tried on every name that a history holds. */
const mostPatterns = 100

export const patterns = repeated(z.string())
  .refine((list) => list.length <= mostPatterns, aboutChoices.manyPatterns({ max: mostPatterns }))
  .optional()

export const variableChoice = z.object({
  /** Only the devices that have these labels now. */
  selector: trimmed.optional(),
  /** Only these devices, by shortnames in which `*` and `?` match. */
  devices: patterns,
  /** Only the variables whose full name, or whose device's shortname, matches one of these. */
  matching: patterns,
  /** Not those whose full name, or whose device's shortname, matches one of these. */
  exclude: patterns,
})
/** Narrows a history, trends or a report to some devices and variables. */
export type VariableChoice = Decoded<typeof variableChoice>

/** The feature that a server needs for a choice, without which it would answer with everything. */
export function featureOfChoice({ selector, ...lists }: VariableChoice): 'choices' | false {
  const { devices, matching, exclude } = lists
  return Boolean(selector || devices?.length || matching?.length || exclude?.length) && 'choices'
}
