import * as z from 'zod'
import type { Decoded } from '../decoded.ts'
import { openChoice } from '../open-choice.ts'
import { id, time } from '../values.ts'

const text = z.string().optional()
const number = z.number().optional()

export const whyQuery = z.object({
  /** A shortname that the device has, or once had. Give this or `deviceId`. */
  device: text,
  deviceId: id.optional(),
  /** Without it, the answer is about what is wrong now, or else about the last day. */
  around: time.optional(),
})

const mend = z.object({
  /** `test`, `status` and `history` only look. */
  action: openChoice([
    'undo',
    'allowAddress',
    'setAddress',
    'setKey',
    'removeKey',
    'reset',
    'returnToService',
    'test',
    'status',
    'history',
  ]),
  revision: number,
  /** How many other records that revision changed, which its undo takes back too. */
  others: number,
  address: text,
})
/** A step that would mend what was found, or tell more of it. */
export type Mend = Decoded<typeof mend>

const finding = z.object({
  kind: openChoice([
    'healthy',
    'computed',
    'deleted',
    'outOfService',
    'neverHeard',
    'stopped',
    'unrecorded',
    'serverDown',
    'notBack',
    'layoutChanged',
    'oldLayout',
    'unknownLayout',
    'wrongKey',
    'wrongAddress',
    'wrongIdentificator',
    'sequenceBack',
    'nowPolled',
    'refused',
    'notAllowed',
    'connectionChanged',
    'connectionDown',
    'unitSilent',
    'pollFails',
    'readRefused',
    'addressSilent',
    'projectSilent',
    'partlyRead',
    'someRefused',
    'comesAndGoes',
  ]),
  /** Whether the evidence shows it, only points to it, or does not tell the cause. */
  certainty: openChoice(['shown', 'likely', 'unknown']),
  from: time.optional(),
  /** Absent while it lasts. */
  to: time.optional(),
  /** Who brought it about, and when. A change of configuration has its revision. */
  by: z.object({ author: z.string(), time, revision: number }).optional(),
  /** Of refusals, failed polls, variables or silences. */
  count: number,
  /** That of the last refusal or failed poll, or the one that an admin gave. */
  reason: text,
  advice: text,
  /** The sender, or the connection that is polled. */
  address: text,
  /** An etalon, an identificator or an address, as the server has it and as it came. */
  expected: text,
  received: text,
  /** Of `serverDown`, a `GapCause`. Of `connectionDown`, `line` or `later`. Of `layoutChanged`, `wentBack`. */
  cause: text,
  /** Of the other devices that it is compared with, how many fell silent with it or were heard. */
  peers: z.object({ silent: z.number(), heard: z.number() }).optional(),
  /** The first few of those that fell silent, or of the variables that have no value. */
  names: z.array(z.string()).optional(),
  /** In the order to try them. What is over has none. */
  mends: z.array(mend),
})
/** One thing that the evidence shows. */
export type Finding = Decoded<typeof finding>

const entry = z.object({
  /** It stays the same from one answer to the next. */
  key: z.string(),
  time,
  kind: openChoice([
    'firstHeard',
    'lastMessage',
    'heardAgain',
    'layoutHeard',
    'refusals',
    'failedPolls',
    'strays',
    'alarm',
    'command',
    'message',
    'change',
    'keySet',
    'keyRemoved',
    'reset',
    'outOfService',
    'inService',
    'addressAllowed',
    'addressWithdrawn',
    'gap',
  ]),
  /** The end of what lasted, such as the last of some refusals. */
  until: time.optional(),
  count: number,
  author: text,
  /** A reason, an alarm's description, a revision's summary or a message's subject. */
  text,
  /** The change of an alarm, the outcome of a command, the state of a message or a gap's cause. */
  state: text,
  /** What was said with an alarm's change or a revision, or why a message was not sent. */
  note: text,
  /** A sender, a recipient or an allowed address. */
  address: text,
  /** A value with its unit, an etalon or an identificator. */
  value: text,
  /** A refusal's, as in the log. */
  code: number,
  revision: number,
  /** What a revision changed in the device. `variables` stands for any of their settings. */
  fields: z.array(z.string()).optional(),
  alarmId: text,
  variable: text,
  messageId: number,
})
/** One thing that happened to a device. Its `revision`, `alarmId` and the like lead on. */
export type TimelineEntry = Decoded<typeof entry>

export const diagnosis = z.object({
  project: z.string(),
  projectId: z.number(),
  /** Its shortname today. */
  device: z.string(),
  deviceId: z.number(),
  /** How it is now, whichever time was asked about. */
  state: openChoice([
    'heard',
    'partlyRead',
    'silent',
    'neverHeard',
    'outOfService',
    'computed',
    'deleted',
  ]),
  lastMessage: time.nullable(),
  /** In seconds. */
  timeout: z.number(),
  /** The span without a message that the findings explain. It has no `to` while it lasts. */
  silence: z.object({ from: time.optional(), to: time.optional() }).optional(),
  /** Causes first. There is at least one. */
  findings: z.array(finding),
  /** The span that the timeline covers. */
  from: time,
  to: time,
  /** Oldest first. */
  timeline: z.array(entry),
  /** More happened than a timeline holds, so it has what lies nearest to the incident. */
  isCut: z.boolean(),
})
/** Why a device is not heard, or was not, with the timeline that shows it. */
export type Diagnosis = Decoded<typeof diagnosis>
