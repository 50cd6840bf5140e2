import * as z from 'zod'
import { defaultLimits, type Limits } from '../domain/limits.ts'
import type { Decoded } from './decoded.ts'
import { numberOr, text, zonelessTime } from './values.ts'

const limits = z.codec(z.record(z.string(), z.number()), z.custom<Limits>(), {
  decode: (given) => ({ ...defaultLimits, ...given }),
  encode: (given) => ({ ...given }),
})

export const capabilities = z.object({
  product: z.literal('velin'),
  version: z.string(),
  /** The names of the `/v1` calls that it answers, and of its extensions to the other calls. */
  features: z.array(z.string()),
  limits,
  /** What the console shows in its footer and on its login page. Empty when not set. */
  site: z.object({ developer: text, company: text, runnerUrl: text }),
})
/** What a server can do beyond the specification's calls. */
export type Capabilities = Decoded<typeof capabilities>

export const changelogEntry = z.object({
  /** 2 is a fix, 3 a deletion, and any other a general change. */
  type: numberOr(1),
  title: text,
  date: zonelessTime,
  czMessage: text,
  enMessage: text,
})
/** One entry of the product's changelog. */
export type ChangelogEntry = Decoded<typeof changelogEntry>
