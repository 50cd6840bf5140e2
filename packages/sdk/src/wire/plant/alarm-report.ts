import * as z from 'zod'
import { variableChoice } from '../choice.ts'
import type { Decoded } from '../decoded.ts'
import { time, warnings } from '../values.ts'
import { range } from './history.ts'

const [count, word] = [z.number(), z.string()]
const [countOrNull, wordOrNull] = [count.nullable(), word.nullable()]
const span = { from: time, to: time, raises: count }

export const alarmReportQuery = variableChoice.omit({ matching: true }).extend(range)
/** By default the 30 days before `to`, which is now. A selector chooses devices by their labels, and `exclude` names devices. */
export type AlarmReportQuery = Decoded<typeof alarmReportQuery>

const reportedAlarm = z.object({
  alarmId: word,
  /** Null for a device's own alarm, as is `variable`. */
  code: countOrNull,
  deviceId: count,
  device: word,
  variable: wordOrNull,
  description: word,
  /** That of its last raise. Null if that is from before priorities. */
  priority: wordOrNull,
  /** Whether it still has settings to go to. */
  exists: z.boolean(),
  raises: count,
  /** Those of its raises that were part of chatter. */
  chatterRaises: count,
  /** The longest that it had been on, if that was over a day, and else 0. */
  standingSeconds: count,
})
/** One alarm, with what it did in a report's period. */
export type ReportedAlarm = Decoded<typeof reportedAlarm>

const reportedAlarms = z.array(reportedAlarm)

export const alarmReport = z.object({
  /** The part of the period that there is history of, and the raises that reached an operator. */
  ...span,
  timeZone: word,
  /** That part without its gaps. */
  recordedSeconds: count,
  /** Raises that reached no operator, and count in no figure. */
  shelved: count,
  suppressed: count,
  figures: z.array(
    z.object({
      /** `rate`, `floods`, `commonest`, `chattering`, `standing`, `priorities` or a later one. */
      name: word,
      /** `met`, `tolerable`, `missed`, or `unjudged` where there is too little to go by. */
      verdict: word,
      /** Raises an hour, a percentage or a number of alarms. */
      value: countOrNull,
      title: word,
      found: word,
      target: word,
      /** What it takes to judge it, where it is not judged. */
      needs: word.optional(),
    }),
  ),
  /** The period in steps of `10m`, `1h` or `1d`, on the project's clock. */
  step: word,
  steps: z.array(z.object({ ...span, recordedSeconds: count, floodSeconds: count })),
  /** Each of these lists has the worst first. `figures` counts those that do not fit. */
  floods: z.array(z.object(span)),
  commonest: reportedAlarms,
  chattering: reportedAlarms,
  standing: reportedAlarms,
  /** Gravest first. Raises from before priorities, if any, come last with null. */
  priorities: z.array(
    z.object({
      priority: wordOrNull,
      raises: count,
      /** Waits that an operator ended, and how long they took. Repeats join the wait that is on. */
      acknowledged: count,
      medianSeconds: countOrNull,
      longestSeconds: countOrNull,
      /** Waits that nobody ended, and the longest of them. */
      unacknowledged: count,
      longestUnacknowledgedSeconds: countOrNull,
    }),
  ),
  warnings,
})
/** A period of a project's alarms, held against ISA-18.2's figures. */
export type AlarmReport = Decoded<typeof alarmReport>
