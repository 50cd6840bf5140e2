import * as z from 'zod'
import type { Decoded } from '../decoded.ts'

export const commandResult = z.object({
  outcome: z.enum(['confirmed', 'refused', 'noAnswer']),
  message: z.string(),
  /** With `noAnswer`: something did answer, but did not say whether the value was written. */
  unclear: z.boolean().optional(),
})
/** What a device made of a command, with a sentence to show. */
export type CommandResult = Decoded<typeof commandResult>
