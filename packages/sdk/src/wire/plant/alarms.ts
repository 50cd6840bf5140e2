import * as z from 'zod'
import { bounds } from '../../domain/bound.ts'
import { alarmLevels, priorities } from '../../domain/priority.ts'
import { aboutLevelRules } from '../../sentences/catalogues/level-rules.ts'
import { aboutPlantInput } from '../../sentences/catalogues/plant-input.ts'
import type { Decoded } from '../decoded.ts'
import { openChoice } from '../open-choice.ts'
import { time, trimmed } from '../values.ts'
import { shownValue } from './values.ts'

export const alarmSubject = {
  /** The Code as text, `device-ID` for a silent device, or `partial-ID` for a partly read one. */
  alarmId: z.string(),
  /** Null for a device's own alarm, as is `variable`. */
  code: z.number().nullable(),
  device: z.string(),
  variable: z.string().nullable(),
  description: z.string(),
  value: shownValue,
  unit: z.string(),
}

/** How grave an alarm is. An older server gives none of it, nor does the history that it wrote. */
export const alarmGrade = {
  level: openChoice(alarmLevels),
  priority: openChoice(priorities),
  /** The limit of that level. Null for `on`. */
  limit: z.number().nullable().optional(),
}

export const activeAlarm = z.object({
  ...alarmSubject,
  /** `returned` is back to normal but not yet acknowledged. A suppressed alarm is `shelved`. */
  state: z.enum(['unacknowledged', 'acknowledged', 'returned', 'shelved']),
  /** Whether its condition holds. A shelved alarm may be on or off. */
  on: z.boolean(),
  /** For one that was shelved while normal, and has not been on since, the time of that. */
  raisedAt: time,
  returnedAt: time.nullable(),
  acknowledgedAt: time.nullable(),
  acknowledgedBy: z.string().nullable(),
  shelvedUntil: time.nullable(),
  shelvedBy: z.string().nullable(),
  shelveReason: z.string().nullable(),
  ...alarmGrade,
  /** It is on, but its `suppressWhen` keeps it quiet. With a `shelvedUntil` it is shelved too. */
  suppressed: z.boolean().optional(),
  /** What was said with the acknowledgement. */
  comment: z.string().nullable().optional(),
})
/** An alarm that is not in its normal state. Its value is the one that raised it. */
export type ActiveAlarm = Decoded<typeof activeAlarm>

export const alarmList = z.object({ alarms: z.array(activeAlarm) })

export const alarmBatch = z.object({
  /** Forget all earlier alarms: every active one follows. The first batch always says so. */
  reset: z.boolean(),
  /** False while more batches belong with this one. Until then the list is not whole. */
  complete: z.boolean(),
  /** Alarms that are new or different. Those of one moment are ordered by `deviceId` and Code. */
  changed: z.array(z.object({ deviceId: z.number(), alarm: activeAlarm })),
  /** The `alarmId` of each alarm that is normal again. */
  removed: z.array(z.string()),
})
/** A step of the stream of alarm changes. `followAlarms` makes lists of them. */
export type AlarmBatch = Decoded<typeof alarmBatch>

const alarmIds = z.array(z.string())

/** The longest that an alarm can be shelved for. */
const maxShelveMinutes = 12 * 60

export const chosenAlarms = z.object({ alarmIds })

export const acknowledgement = z.object({
  alarmIds,
  comment: trimmed.pipe(z.string().max(bounds.paragraph, aboutLevelRules.longComment())).optional(),
  /** The `raisedAt` that was seen, by `alarmId`. An alarm that was raised since is passed over. */
  seen: z.record(z.string(), time).optional(),
})

export const shelving = z.object({
  alarmIds,
  minutes: z
    .number()
    .positive(aboutPlantInput.notPositive())
    .max(maxShelveMinutes, {
      error: () => aboutPlantInput.shelvedTooLong({ max: maxShelveMinutes }),
    }),
  reason: trimmed.optional(),
})

export const alarmsChanged = z.object({ changed: z.number() })
