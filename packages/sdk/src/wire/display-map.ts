import * as z from 'zod'
import type { Decoded } from './decoded.ts'
import { id } from './values.ts'

const names = z.array(z.string())

export const mappedDisplay = z.object({
  id,
  name: z.string(),
  /** The ids of the displays that its links lead to. */
  opens: z.array(id),
  /** The names in its links that are no display's. Only an admin is told. */
  broken: names.optional(),
  /** How many links lie between the top display and this one. */
  level: z.number(),
  /** The shortnames of the devices that it shows. */
  devices: names,
  /** An instance's own device, all of whose alarms count as the display's. */
  wholeDevice: z.string().optional(),
  /** The other variables on it that have an alarm. A user without AET gets none. */
  alarmed: names,
  /** The labels of an instance's device, or else of all its devices, with each key's values. */
  labels: z.record(z.string(), names),
})
/** Where a display leads, and which devices and alarms it stands for. */
export type MappedDisplay = Decoded<typeof mappedDisplay>
