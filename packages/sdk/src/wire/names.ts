import * as z from 'zod'
import type { Decoded } from './decoded.ts'
import { time } from './values.ts'

/** What a name is looked for among. A `variable` may be a shortname, and a `label` is `KEY=VALUE`. */
export const nameKind = z.enum(['device', 'variable', 'preset', 'label'])
export type NameKind = z.output<typeof nameKind>

/** A finding tells of so many earlier names, so a list this long may lack some. */
export const mostFormer = 10

export const nameFinding = z.object({
  /** The name or the pattern, as it was asked. */
  name: z.string(),
  /** Whether it matches something that the project has now. */
  isPresent: z.boolean(),
  /** What became of the things that it once matched, and no longer does. The latest ten. */
  former: z.array(
    z.object({
      name: z.string(),
      /** Its name today. Null when it was removed. */
      now: z.string().nullable(),
      /** The change that took the name from it. */
      revision: z.number(),
      time,
      author: z.string(),
    }),
  ),
  /** What was probably meant, where the project never had it. */
  nearest: z.string().optional(),
})
/** Whether a project has a name, once had it, or never did. */
export type NameFinding = Decoded<typeof nameFinding>
