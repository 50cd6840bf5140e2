import * as z from 'zod'
import type { Decoded } from '../decoded.ts'
import { flag, time, warnings } from '../values.ts'
import { trendFilter, trendSeries } from './trends.ts'

const [number, word] = [z.number(), z.string()]
const figure = number.nullable()

export const trendTableQuery = trendFilter.extend({
  /** `day` by default. Without `from`, a table has 24 hours, 31 days or 12 months. */
  by: z.enum(['hour', 'day', 'month']).optional(),
  /** Takes the trends for counters, and adds their consumption. */
  counter: flag.optional(),
})
/** Which trends to put in a table, and by which periods. */
export type TrendTableQuery = Decoded<typeof trendTableQuery>

const figures = z.object({
  /** Samples with a value. */
  count: number,
  /** The share of the time that they stand for, from 0 to 1. */
  coverage: number,
  /** Null where there is no sample. */
  lowest: figure,
  highest: figure,
  mean: figure,
  /** Null without `counter`, and where no two readings tell it. */
  consumption: figure,
  /** The part of it that came while there were no samples, perhaps in earlier periods. */
  fromGaps: figure,
  /** What befell a counter: `gap`, `incomplete`, `reset`, `wrap`, `glitch`, `back`, `leap` or a later one. */
  marks: z.array(word),
})
/** What a trend's samples of one period amount to. */
export type TrendFigures = Decoded<typeof figures>

export const trendTable = z.object({
  by: word,
  timeZone: word,
  /** A label is by the project's clock. A period is `partial` where the range or the present cuts it. */
  periods: z.array(z.object({ label: word, from: time, to: time, partial: z.boolean() })),
  trends: z.array(
    trendSeries.pick({ code: true, variable: true, description: true, unit: true }).extend({
      /** A BOOL, whose mean is the share of the time that it was on. */
      isState: z.boolean(),
      /** One for each of `periods`. */
      rows: z.array(figures),
      total: figures,
    }),
  ),
  warnings,
})
/** Trends by the hour, day or month of the project's time zone. */
export type TrendTable = Decoded<typeof trendTable>
