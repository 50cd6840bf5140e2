import * as z from 'zod'
import type { Decoded } from '../decoded.ts'
import { flag, time, trimmed } from '../values.ts'
import { paging, range, search } from './history.ts'

const channel = z.enum(['email', 'sms'])
/** How a notification travels. */
export type NotificationChannel = z.output<typeof channel>

export const notification = z.object({
  id: z.number(),
  time,
  channel,
  recipient: z.string(),
  subject: z.string(),
  text: z.string(),
  /**
   * `pending` waits for its first or next try, `failed` has run out of tries, `notSent` was kept
   * back by the project's status or for want of a gateway, and `digested` is part of a digest.
   */
  state: z.enum(['pending', 'sent', 'failed', 'notSent', 'digested']),
  /** Why it has not been sent. */
  detail: z.string(),
  attempts: z.number(),
  sentAt: time.nullable(),
})
/** A message in the outbox. */
export type OutboxMessage = Decoded<typeof notification>

export const notificationQuery = search.extend({ ...range, ...paging, unsent: flag.optional() })

export const notificationSetup = z.object({
  email: z.boolean(),
  sms: z.boolean(),
  /** True while the project is New or Suspended. */
  heldBack: z.boolean(),
})
/** Which channels the server has, and whether the project's status lets messages out. */
export type NotificationSetup = Decoded<typeof notificationSetup>

export const testMessage = z.object({ channel, recipient: trimmed })
