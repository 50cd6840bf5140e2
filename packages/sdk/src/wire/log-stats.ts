import * as z from 'zod'
import type { Decoded } from './decoded.ts'
import { logFilter } from './logs.ts'
import { flag, id, requiredNumber, text, time } from './values.ts'

/** No answer has more groups than this. */
export const mostLogGroups = 10_000

export const logStatsQuery = logFilter.extend({
  /** A listed name. By default the newest log, and with a time also those before it. */
  file: text.optional(),
  allFiles: flag.optional(),
  /** `time` makes equal stretches of a round length, as many as fit the `limit`. */
  by: z.enum(['code', 'device', 'level', 'hour', 'time']),
  /** At most this many groups: by default 60 stretches of `time`, or else 1,000. */
  limit: id.pipe(z.number().min(1).max(mostLogGroups)).optional(),
  /** How many minutes the reader's clock is ahead of UTC. Hours and stretches start by it. */
  utcOffset: requiredNumber().pipe(z.number().min(-1440).max(1440)).optional(),
})
/** Which log lines to count, and by what. */
export type LogStatsQuery = Decoded<typeof logStatsQuery>

const amount = z.object({
  /** How many things happened. A refusal's line with `count=N` stands for N. */
  count: z.number(),
  lines: z.number(),
})

const logGroup = amount.extend({
  code: z.string().optional(),
  /** `poll` for failed polls, which share their code with other refusals. */
  via: z.string().optional(),
  project: z.string().optional(),
  device: z.string().optional(),
  level: z.string().optional(),
  start: time.optional(),
  /** The start of the next stretch. */
  end: time.optional(),
  /** The `count` by level. `none` is that of lines without one. */
  levels: z.object({
    debug: z.number(),
    info: z.number(),
    warn: z.number(),
    error: z.number(),
    none: z.number(),
  }),
})
/** The lines of one code, device, level or stretch of time. */
export type LogGroup = Decoded<typeof logGroup>

const logStats = z.object({
  /** The files that were read, oldest first. */
  files: z.array(z.string()),
  /** Earlier files that are compressed, and so were not read. */
  unread: z.array(z.string()),
  /** When the oldest file that was read begins. No stretch is of an earlier time. */
  begins: time.nullable(),
  /** All that passed the filter: the groups, `without` and `rest` together. */
  total: amount,
  /** The times of the earliest and the latest of those lines. */
  first: time.nullable(),
  last: time.nullable(),
  /** Codes and devices by their count, levels from the gravest, and times in order. */
  groups: z.array(logGroup),
  /** The lines that have no code, device, level or time, whichever was asked for. */
  without: amount,
  /** The lines of the groups for which the limit left no room. */
  rest: amount,
  /** Empty hours are left out, since they would not fit the limit. */
  skipsEmpty: z.boolean(),
})
/** Counts of log lines. */
export type LogStats = Decoded<typeof logStats>

export const logStatsProgress = z.object({
  /** How much of the file at hand has been read, from 0 to 1. */
  share: z.number(),
  /** Only the last item has them. */
  stats: logStats.optional(),
})
export type LogStatsProgress = Decoded<typeof logStatsProgress>
