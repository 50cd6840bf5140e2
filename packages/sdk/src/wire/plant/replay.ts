import * as z from 'zod'
import { alarmLevels } from '../../domain/priority.ts'
import { variableChoice } from '../choice.ts'
import type { Decoded } from '../decoded.ts'
import { someSettings } from '../definitions.ts'
import { openChoice } from '../open-choice.ts'
import { time, warnings } from '../values.ts'
import { range } from './history.ts'

const count = z.number()

export const replayQuery = variableChoice.extend({
  /** By default the 30 days before `to`, which is now. */
  ...range,
  /** Settings of the alarm or the scale to try. What is left out stays as each variable has it. */
  proposed: someSettings.optional(),
  /** How many of its latest episodes each outcome lists. None by default. */
  episodes: z.int().min(0).max(5000).optional(),
})
/** Which alarms to replay, and with what settings. Without `matching`, all that are active. */
export type ReplayQuery = Decoded<typeof replayQuery>

const outcome = z
  .object({
    /** As in the history, passing an outer limit raises an alarm anew. */
    raised: count,
    /** The same, by level. */
    levels: z.record(z.string(), count),
    /** How long it was on, of the time that the samples cover. */
    seconds: count,
    /** It was on as the range began. That is an episode, but is not among the `raised`. */
    wasOn: z.boolean(),
    /** Oldest first. Each lasts until the return, the next raise or the end of the samples. */
    episodes: z.array(z.object({ from: time, to: time, level: openChoice(alarmLevels) })),
    omittedEpisodes: count,
  })
  .nullable()

const replayedAlarm = z.object({
  variable: z.string(),
  /** Minutes between samples, or null without a trend. */
  period: count.nullable(),
  /** Those with a value. */
  samples: count,
  coveredSeconds: count,
  /** Why it has no outcomes. `otherValue` is a proposal that reads or computes it otherwise. */
  lack: openChoice(['noTrend', 'noSamples', 'otherValue']),
  /** Also null where the variable has no active alarm. */
  today: outcome,
  proposed: outcome,
})
/** What one variable's alarm would have done, with today's settings and with the proposed ones. */
export type ReplayedAlarm = Decoded<typeof replayedAlarm>

export const alarmReplay = z.object({
  from: time,
  to: time,
  /** The result in one line, with what it rests on. */
  summary: z.string(),
  alarms: z.array(replayedAlarm),
  warnings,
})
/** What alarms would have done with the recorded samples. */
export type AlarmReplay = Decoded<typeof alarmReplay>
