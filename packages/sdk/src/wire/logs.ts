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
  warnings,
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

export const logFilter = z.object({
  /** A line has to hold one of these. */
  grep: repeated(text).optional(),
  /** A line has to hold every one of `grep`. */
  matchAll: flag.optional(),
  /** A line may hold none of these. */
  exclude: repeated(text).optional(),
  /** `grep` and `exclude` are JavaScript regular expressions. */
  regex: flag.optional(),
  ignoreCase: flag.optional(),
  /** An IANA name, or `+05:30`. `grep` and `exclude` then see a line's time as it is there. */
  zone: text.optional(),
  /** With `zone`: they see a line as the terminal UI shows it, with the name of its code. */
  brief: flag.optional(),
  /** A line without a time does not pass. */
  since: time.optional(),
  /** Only lines before this time. One without a time does not pass. */
  until: time.optional(),
  /** The least grave level that passes. */
  level: logLevel.optional(),
  codes: repeated(requiredNumber()).optional(),
  /** Shortnames, ignoring case, in which `*` and `?` match. */
  devices: repeated(text).optional(),
  /** Only lines about the devices that have these labels now, as `district=East,kind!=well`. */
  selector: text.optional(),
  /** Only lines about the project of this name. */
  project: text.optional(),
  /** `devices`, `selector` and `project` also find the lines from before a rename. */
  earlierNames: flag.optional(),
  idents: repeated(id).optional(),
})
/** Which log lines are wanted. A line has to pass every part that is given. */
export type LogFilter = Decoded<typeof logFilter>

const logContext = {
  /** How many lines to give before each matching one, whatever they hold. At most 1,000. */
  contextBefore: id.optional(),
  /** How many lines to give after each matching one. */
  contextAfter: id.optional(),
}

export const logQuery = logFilter.extend({
  ...logContext,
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
  /** Also reads the files that were rotated out before it. An offset is one in the first file read. */
  allFiles: flag.optional(),
})
/** Which part of which log to read. */
export type LogQuery = Decoded<typeof logQuery>

export const followQuery = logFilter.extend({ ...logContext, cursor: z.string() })
/** Where to follow a log from, and which lines are wanted. */
export type FollowQuery = Decoded<typeof followQuery>

const logLine = z.object({
  offset: z.number(),
  text: z.string(),
  /** It is given only for lying near a matching line. */
  context: z.boolean().optional(),
  /** With context lines: some were left out just before it. Only one side of a gap is marked. */
  gapBefore: z.boolean().optional(),
  gapAfter: z.boolean().optional(),
  /** Only on a followed context line from an earlier file than its batch's. */
  file: z.string().optional(),
})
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
  /** With `allFiles`, on the first page: the earlier files that are compressed, and so not read. */
  unread: z.array(z.string()).optional(),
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

export const logNamesQuery = logFilter.pick({ devices: true, selector: true, project: true })

export const logNames = z.object({
  /** A sentence for each name or label of the filter that no device has now. */
  warnings,
})
