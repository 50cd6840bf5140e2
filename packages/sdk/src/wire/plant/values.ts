import * as z from 'zod'
import type { Decoded } from '../decoded.ts'
import { flag, id, repeated, time, trimmed } from '../values.ts'

export const shownValue = z.union([z.number(), z.string()]).nullable()

const quality = z.enum(['good', 'stale', 'unknown', 'bad'])
/**
 * How far a value can be trusted: `stale` once its device is silent, `unknown` until it is first
 * heard, and `bad` for a float that is not a number or a value that means "not available". The
 * last two have a null value.
 */
export type Quality = z.output<typeof quality>

export const liveValue = z.object({
  variable: z.string(),
  value: shownValue,
  time: time.nullable(),
  quality,
  /** Only when asked for. */
  unit: z.string().optional(),
})
/** A variable's value, as its scale shows it. A BOOL is 0 or 1, and a 64-bit integer a string. */
export type LiveValue = Decoded<typeof liveValue>

const watchedValue = liveValue.extend({
  type: z.string(),
  unit: z.string(),
  /** The ends of its variable's range, where they are set. */
  min: z.number().optional(),
  max: z.number().optional(),
  /** Only when asked for, and not for a user without AET: the limits of its alarm, if it has one. */
  limits: z
    .object({
      lowLow: z.number().optional(),
      low: z.number().optional(),
      high: z.number().optional(),
      highHigh: z.number().optional(),
    })
    .optional(),
})
/** A value in a stream, with what it takes to draw it. */
export type WatchedValue = Decoded<typeof watchedValue>

export const valueBatch = z.object({
  reset: z.boolean(),
  values: z.array(watchedValue),
  /** Only when asked for: when all of a device's values that are not stale had last arrived. */
  heard: z.array(z.object({ device: z.string(), time })).optional(),
})
/**
 * Values whose value or quality changed. With `reset`, as in the first batch and after a change of
 * configuration, forget all earlier ones: every chosen variable follows, in one batch or several.
 */
export type ValueBatch = Decoded<typeof valueBatch>

export const valueQuery = z.object({
  /** A device's shortname. */
  device: trimmed.optional(),
  /** A display's id, for the variables that it is bound to. */
  display: id.optional(),
  /** Full names. One that matches nothing is left out. */
  variables: repeated(z.string()).optional(),
  /** Adds `unit` to the rows of a list. Those of a stream always have it. */
  units: flag.optional(),
  /** Adds `heard` to a stream, which then also tells of a datagram that changed no value. */
  heard: flag.optional(),
  /** Adds `limits` to the rows of a stream. An older server adds none. */
  limits: flag.optional(),
})
/** Which values to read. With nothing set, those of the whole project. */
export type ValueQuery = Decoded<typeof valueQuery>
