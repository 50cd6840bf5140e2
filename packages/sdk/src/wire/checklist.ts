import * as z from 'zod'
import type { Decoded } from './decoded.ts'

const item = z.object({
  /** `status`, `untold`, `binding`, `link`, `inactiveLink`, `expression`, `input` or `duty`. More may come. */
  kind: z.string(),
  /** False for what may well be meant, such as a mild alarm that is only shown on screens. */
  isFault: z.boolean(),
  text: z.string(),
  cause: z.string().nullable(),
  /** The first five of what it is about: alarms, variables or displays. */
  names: z.array(z.string()),
  /** How many there are in all. */
  count: z.number(),
  /**
   * Where it is mended: `status`, `smsSets`, `alarms`, `onCall`, `server`, or the `display`,
   * `pattern` or `device` with this `id` and `name`. More may come.
   */
  mend: z.object({ place: z.string(), id: z.number().optional(), name: z.string().optional() }),
})
/** One thing that is wrong in a project's set-up. */
export type ChecklistItem = Decoded<typeof item>

export const checklist = z.object({
  /** Faults first, and at most 20 of a kind. */
  items: z.array(item),
  /** How many faults there are, with those that are not listed. */
  faults: z.number(),
  /** How many items are not listed. */
  omitted: z.number(),
})
/** What is wrong in a project's set-up. */
export type Checklist = Decoded<typeof checklist>
