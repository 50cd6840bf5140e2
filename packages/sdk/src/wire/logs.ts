import * as z from 'zod'
import type { Decoded } from './decoded.ts'
import { namedOrBare, spelt } from './spelling.ts'
import {
  flag,
  id,
  numberOrNull,
  repeated,
  requiredNumber,
  text,
  time,
  zonelessTime,
} from './values.ts'

export const logFile = namedOrBare(
  spelt({ name: text, size: numberOrNull, modified: zonelessTime }, { name: ['name', 'fileName'] }),
)
/** A log file. A server that is not Velin gives only its name. */
export type LogFile = Decoded<typeof logFile>

const logLevel = z.enum(['debug', 'info', 'warn', 'error'])
/** How grave a log line is. */
export type LogLevel = z.output<typeof logLevel>

const logFilter = z.object({
  /** A line has to hold one of these. */
  grep: repeated(text).optional(),
  /** A line may hold none of these. */
  exclude: repeated(text).optional(),
  /** `grep` and `exclude` are JavaScript regular expressions. */
  regex: flag.optional(),
  ignoreCase: flag.optional(),
  /** A line without a time does not pass. */
  since: time.optional(),
  /** The least grave level that passes. */
  level: logLevel.optional(),
  codes: repeated(requiredNumber()).optional(),
  /** Shortnames, ignoring case. */
  devices: repeated(text).optional(),
  idents: repeated(id).optional(),
})
/** Which log lines are wanted. A line has to pass every part that is given. */
export type LogFilter = Decoded<typeof logFilter>

export const logQuery = logFilter.extend({
  /** A listed name. By default the newest log. */
  file: text.optional(),
  /** How many matching lines to stop at. By default all of them. */
  count: id.optional(),
  /** Reads backwards from this byte offset. By default from the end. */
  before: id.optional(),
  /** Reads forwards from this byte offset instead. */
  after: id.optional(),
  /** Leaves out a last line that has no line break yet. Following gives it once it is whole. */
  finishedOnly: flag.optional(),
})
/** Which part of which log to read. */
export type LogQuery = Decoded<typeof logQuery>

export const followQuery = logFilter.extend({ cursor: z.string() })
/** Where to follow a log from, and which lines are wanted. */
export type FollowQuery = Decoded<typeof followQuery>

const logLine = z.object({ offset: z.number(), text: z.string() })
/** A line without its line break, and the byte offset at which it starts. */
export type LogLine = Decoded<typeof logLine>

export const logPage = z.object({
  file: z.string(),
  size: z.number(),
  /** Oldest first. */
  lines: z.array(logLine),
  /** The first byte that was searched. Older lines are `before` it, unless it is 0. */
  start: z.number(),
  /** The byte after the last that was searched. Newer lines are `after` it. */
  end: z.number(),
  /** Following from it gives every later line. */
  cursor: z.string(),
})
/** The matching lines of one stretch of a log. */
export type LogPage = Decoded<typeof logPage>

const logChange = z.enum(['truncated', 'replaced', 'rotated', 'lost'])
/** Why following went on at the start of a file. `lost`: the old one could not be read to its end. */
export type LogChange = z.output<typeof logChange>

export const logBatch = z.object({
  file: z.string(),
  /** What happened to the log just before these lines. */
  change: logChange.optional(),
  lines: z.array(logLine),
  cursor: z.string(),
})
/** New lines of a followed log, and the cursor after them. */
export type LogBatch = Decoded<typeof logBatch>
