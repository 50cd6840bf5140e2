import * as z from 'zod'
import type { Decoded } from '../decoded.ts'
import { time } from '../values.ts'

const refusal = z.object({
  time,
  /** -2, -3, -5 or -6, as in the log. */
  code: z.number(),
  reason: z.string(),
  /** The sender's address and port, or the polled host. */
  sender: z.string(),
  expectedEtalon: z.number().nullable(),
  receivedEtalon: z.number().nullable(),
})
/** A datagram that was refused, or a poll that failed. */
export type Refusal = Decoded<typeof refusal>

export const deviceStatus = z.object({
  deviceId: z.number(),
  shortname: z.string(),
  identificator: z.number(),
  state: z.enum(['online', 'stale', 'neverHeard', 'outOfService']),
  lastMessage: time.nullable(),
  /** Where the last accepted datagram came from. */
  sender: z.string().nullable(),
  etalon: z.number().nullable(),
  /** The layout before the last upload, while it is still accepted. */
  previousEtalon: z.number().nullable(),
  lastRefusal: refusal.nullable(),
  hasKey: z.boolean(),
  outOfService: z.object({ reason: z.string(), until: time, by: z.string() }).nullable(),
})
/** How a device is being heard. */
export type DeviceStatus = Decoded<typeof deviceStatus>
