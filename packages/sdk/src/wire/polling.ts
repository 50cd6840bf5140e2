import * as z from 'zod'
import type { Decoded } from './decoded.ts'

const testedVariable = z.object({
  variable: z.string(),
  address: z.string(),
  type: z.string(),
  /** Divided by the divider. Null when it was not read, or is a float that is not a number. */
  value: z.union([z.number(), z.string()]).nullable(),
  unit: z.string(),
  /** Why there is no value, when the cause is this variable's own. */
  problem: z.string().nullable(),
})
/** One variable in a test of a polled device. */
export type TestedVariable = Decoded<typeof testedVariable>

export const pollingTest = z.object({
  /** Why the device could not be read, or not to the end. */
  failure: z.string().nullable(),
  milliseconds: z.number(),
  values: z.array(testedVariable),
})
/** What one read of a polled device gave. */
export type PollingTest = Decoded<typeof pollingTest>
