import * as z from 'zod'
import { fieldChange, historyEntry } from '../changes.ts'
import type { Decoded } from '../decoded.ts'
import { time } from '../values.ts'
import { alarmLogEntry } from './history.ts'

/** Where it stands for several, all but the times and the counts are of the gravest raising. */
const alarmMark = alarmLogEntry
  .pick({
    time: true,
    device: true,
    variable: true,
    description: true,
    value: true,
    unit: true,
    level: true,
    priority: true,
    limit: true,
    quiet: true,
  })
  .extend({ until: time, raised: z.number(), returned: z.number() })

const changeMark = historyEntry
  .pick({ revision: true, time: true, author: true, summary: true, message: true })
  .extend({
    /** A line's `part` is a variable's full name or a device's shortname, as they are today. */
    fields: z.array(fieldChange),
    /** How many more lines concern these trends. */
    omitted: z.number(),
  })

export const trendMarks = z.object({
  /** Oldest first. Of over 2,000, those of one alarm that are near in time come as one. */
  alarms: z.array(alarmMark),
  /** Oldest first. A plain user is given none. */
  changes: z.array(changeMark),
  /** Set where there were too many, so that those before this time are left out. */
  alarmsFrom: time.optional(),
  changesFrom: time.optional(),
  /** Set where the range begins before the time from which the project keeps its alarms. */
  keptFrom: time.optional(),
})
/** What happened to some trends' variables and their devices: alarms, and changes of settings. */
export type TrendMarks = Decoded<typeof trendMarks>
