import * as z from 'zod'
import { consent, filesOutcome } from '../wire/changes.ts'
import type { Decoded } from '../wire/decoded.ts'
import { call } from './call.ts'

const rename = z.object({ from: z.string(), to: z.string() })

const request = z.object({
  /** By their shortnames. */
  devices: z.array(rename).optional(),
  /** Each as `OBJECT.VARIABLE`, of one device by its present shortname, or of one template. */
  variables: z
    .array(rename.extend({ device: z.string().optional(), template: z.string().optional() }))
    .optional(),
})
/** Names that change together, so two may trade theirs. */
export type RenameRequest = Decoded<typeof request>

const outcome = filesOutcome.omit({ summary: true })
/** What a rename does, or did. */
export type RenameOutcome = Decoded<typeof outcome>

const renames = {
  apply: call('POST /v1/rename', {
    summary: 'Rename devices or variables',
    access: 'projectAdmin',
    heavy: true,
    body: request.extend(consent.shape),
    returns: outcome,
  }),
}

/** The call that renames, with all that follows the name. */
export const renameCalls = { renames }
