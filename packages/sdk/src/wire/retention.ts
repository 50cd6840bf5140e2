import * as z from 'zod'
import type { Decoded } from './decoded.ts'

const days = z.object({ trendDays: z.number(), historyDays: z.number() })
const ownDays = z.object({ trendDays: z.number().nullable(), historyDays: z.number().nullable() })

export const retentionEdit = ownDays.partial()

export const retention = ownDays.extend({ server: days })
/**
 * How many days a project keeps its trend samples, and its alarms, events and messages. 0 is for
 * ever, and null is as many as the `server` keeps.
 */
export type Retention = Decoded<typeof retention>
