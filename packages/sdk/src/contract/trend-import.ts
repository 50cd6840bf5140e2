import * as z from 'zod'
import type { Decoded } from '../wire/decoded.ts'
import { file, flag, repeated, time, warnings } from '../wire/values.ts'
import { call } from './call.ts'

const options = z.object({
  /** Only say what would be added. */
  dryRun: flag.optional(),
  /** Import the rest of a file that has refused values. */
  skipRefused: flag.optional(),
  /** Take the nearest raw value for a value that lies between two. */
  round: flag.optional(),
  /** Of times without an offset, such as `Europe/Prague` or `UTC+01:00`. By default the project's. */
  timeZone: z.string().optional(),
  dateOrder: z.enum(['dmy', 'mdy', 'ymd']).optional(),
  decimal: z.enum(['point', 'comma']).optional(),
  /** Which of autumn's two equal hours a time is in, where the order of rows does not tell. */
  doubledHour: z.enum(['first', 'second']).optional(),
  /** Each as `NAME IN THE FILE=VARIABLE`. With no variable, that name's values are left out. */
  as: repeated(z.string()).optional(),
})
/** How a file of samples is read. */
export type TrendImportOptions = Decoded<typeof options>

/** Samples for periods that had none, that had the same value, and that keep another. */
const counts = { added: z.number(), same: z.number(), different: z.number() }

const report = z.object({
  /** False for a dry run, and for a file that was refused. */
  applied: z.boolean(),
  ...counts,
  /** How many values were refused. `problems` has the first of each cause. */
  refused: z.number(),
  trends: z.array(z.object({ variable: z.string(), from: time, to: time, ...counts })),
  problems: z.array(
    z.object({
      file: z.string(),
      line: z.number().optional(),
      column: z.number().optional(),
      message: z.string(),
    }),
  ),
  warnings,
})
/** What an import of samples did, or would do. */
export type TrendImport = Decoded<typeof report>

const progress = z.object({
  /** From 0 to 1: through the file, and then through its samples. */
  share: z.number(),
  /** The samples stored so far. It is absent until the whole file has been checked. */
  added: z.number().optional(),
})
/** How far an import of samples has got. */
export type TrendImportProgress = Decoded<typeof progress>

const trendImport = {
  run: call('POST /v1/trends/import', {
    summary: 'Add past samples from a CSV file, which may be gzipped',
    access: 'projectAdmin',
    heavy: true,
    form: options.extend({ file }),
    returns: { stream: z.union([z.object({ report }), progress]) },
  }),
}

/** The call that brings a site's past along. */
export const trendImportCalls = { trendImport }
