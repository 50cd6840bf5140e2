import * as z from 'zod'
import { priorities } from '../../domain/priority.ts'
import type { Decoded } from '../decoded.ts'
import { openChoice } from '../open-choice.ts'
import { time } from '../values.ts'

const count = z.number()

const alarms = z.object({
  /** By priority: those that are on or wait for an acknowledgement, and are not kept quiet. */
  critical: count,
  high: count,
  medium: count,
  low: count,
  /** Of those, the ones that wait for an acknowledgement, whether they are on or have returned. */
  unacknowledged: count,
  shelved: count,
  /** Suppressed, and not shelved as well. */
  suppressed: count,
  /** The gravest that waits for an acknowledgement, or else the gravest. Of equals, the newest. */
  first: z
    .object({
      alarmId: z.string(),
      device: z.string(),
      variable: z.string().nullable(),
      description: z.string(),
      priority: openChoice(priorities),
      /** False for one that has returned. */
      on: z.boolean(),
      raisedAt: time,
    })
    .nullable(),
})

const named = z.array(z.object({ shortname: z.string(), lastMessage: time.nullable() }))

const devices = z.object({
  total: count,
  silent: count,
  neverHeard: count,
  partlyRead: count,
  outOfService: count,
  /** Up to five of each. The silent ones are those that were heard most lately. */
  first: z.object({ silent: named, neverHeard: named, partlyRead: named }),
})

const messages = z.object({
  /** Of the last day, as are `notSent` and `keptBack`. Tests are not counted. */
  failed: count,
  /** Pending after a try that failed, or due for over a minute. */
  late: count,
  /** Those of both kinds since which no message has reached their recipient, nor a test gone out. */
  stillFailing: count,
  /** They had no recipient, no gateway or no usable webhook, or had waited for over a day. */
  notSent: count,
  /** Not sent because the project was New or Suspended. */
  keptBack: count,
  /** Why the latest of the gravest kind did not go. */
  cause: z.string().nullable(),
})

const project = z.object({
  id: z.number(),
  name: z.string(),
  status: z.number(),
  /** Why it needs a person: `unreadable`, `alarms`, `devices` or `messages`. More may come. */
  needs: z.array(z.string()),
  /** Why a part of it could not be read. */
  unreadable: z.string().nullable(),
  /** Each is null where it could not be read, or the server cannot tell. */
  alarms: alarms.nullable(),
  devices: devices.nullable(),
  messages: messages.nullable(),
})
/** How one project stands. */
export type ProjectOverview = Decoded<typeof project>

const room = z.object({
  isLow: z.boolean(),
  /** Only for a super admin, as are all the numbers. */
  freeBytes: count.optional(),
  /** At its present rate it is full within 14 days. */
  isFilling: z.boolean().optional(),
  /** In bytes. Absent until the server has run for six hours. */
  growthPerDay: count.optional(),
  /** Absent also while it does not grow. */
  daysLeft: count.optional(),
})

const server = z.object({
  /** Why it needs a person: `recording`, `overload`, `disk`, `diskFilling` or `store`. More may come. */
  needs: z.array(z.string()),
  version: z.string(),
  /** Whether any server of this store receives, polls and stores. */
  recording: z.boolean(),
  recordedUntil: time.nullable(),
  /** How many gaps the projects' histories got in the last day. A restart leaves one. */
  gapCount: count,
  /** The latest five. A `cause` is that of a gap in the alarm history. */
  gaps: z.array(z.object({ from: time, to: time, cause: z.string() })),
  /** Which gateways it has. */
  email: z.boolean(),
  sms: z.boolean(),
  /** That of the answering server's data folder, or null if it cannot be asked. */
  disk: room.nullable(),
  /** `sqlite` or `postgres`. Only for a super admin. */
  database: z.string().optional(),
  /** All databases together. Their free room is known only where `--database-room` gives it. */
  store: room.extend({ bytes: count.optional() }).optional(),
  /** Only while an older release's samples are being packed: how many of a hundred trends are done. */
  conversion: z.object({ percent: count }).optional(),
})
/** The server's own health. */
export type ServerHealth = Decoded<typeof server>

export const overview = z.object({
  time,
  needsPerson: z.boolean(),
  /** Null for an older server, which cannot tell. */
  server: server.nullable(),
  /** Worst first, and at most 1,000. */
  projects: z.array(project),
  /** How many more there are. */
  omitted: count,
})
/** How all of an admin's projects stand, and the server. */
export type Overview = Decoded<typeof overview>
