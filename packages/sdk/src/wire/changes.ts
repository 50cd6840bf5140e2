import * as z from 'zod'
import type { NamedFile } from '../domain/file.ts'
import { firstKinds, recordKinds } from '../domain/records/kind-names.ts'
import type { Decoded } from './decoded.ts'
import { fileSummary } from './devices.ts'
import { storedElements } from './displays.ts'
import { file, flag, repeated, time } from './values.ts'

export { type NewDeviceDefaults, newDeviceDefaults } from './devices.ts'

export const recordKind = z.enum(recordKinds)

const action = z.enum(['add', 'change', 'remove'])
/** What happens to a record, or to a part of one. */
export type ChangeAction = z.output<typeof action>

const thing = z.object({
  kind: z.enum(firstKinds),
  name: z.string(),
  /** `group`, `policy` or `webhook`, whose `kind` is `project`. More may come. */
  exactKind: z.string().optional(),
  /** Its own name, where `name` begins with its exact kind. */
  exactName: z.string().optional(),
})
/** A device, display, preset or the like, by its name. */
export type Thing = Decoded<typeof thing>

export const fieldChange = z.object({
  action,
  /** A variable's name or an element, such as `textBox[2]`. Empty for the record's own fields. */
  part: z.string(),
  /** Empty when a whole part is added or removed. */
  field: z.string(),
  before: z.unknown(),
  after: z.unknown(),
  /** What a person knows a changed element by, such as its text and its variable. */
  partName: z.string().optional(),
})
/** One line of a difference. A value that is absent is null. */
export type FieldChange = Decoded<typeof fieldChange>

const drawn = z
  .object({
    width: z.number(),
    height: z.number(),
    background: z.string(),
    elements: storedElements,
  })
  .nullable()

const difference = thing.extend({
  action,
  fields: z.array(fieldChange),
  /** How many more lines a very long difference has. */
  omitted: z.number(),
  /** Only where `pictures` was asked for: both versions of a display or a pattern, for up to 20. */
  picture: z.object({ before: drawn, after: drawn }).optional(),
})
/** How one record changes, field by field. */
export type Difference = Decoded<typeof difference>

const consequence = z.object({
  kind: z.enum([
    'alarmSilenced',
    'recipientsLost',
    'definitionDropped',
    'etalonChanged',
    'heardEtalonChanged',
    'bindingBroken',
    'bindingMissing',
    'presetTrendLost',
    'extraConfDangling',
  ]),
  /**
   * What it is, where `kind` is only the nearest that older programs know. So far that is
   * `inputLost`, of a computed variable, and `suppressionLost`, `policyRecipientsLost` and
   * `alarmSuppressed`, of an alarm, `recordingsLost`, of a device, and `accessWidened`,
   * `accessNarrowed` and `displayOpened`, of a user, and `linkBroken`, `linkMissing` and
   * `linkInactive`, of a display, and `retentionShortened`, of the project. More may come.
   */
  exactKind: z.string().optional(),
  /** The variable, device, display, preset or user that it befalls. */
  subject: z.string(),
  /** What the subject loses, as names and numbers only. */
  detail: z.string(),
})
/** Something that follows from a change, beyond its fields. */
export type Consequence = Decoded<typeof consequence>

const serverChange = thing.extend({
  action,
  revision: z.number(),
  author: z.string(),
  time,
  /**
   * In a conflict, the fields that clash: `before` is the server's value and `after` the folder's.
   * In what is kept it is the other way round. Absent where only one side has the record.
   */
  fields: z.array(fieldChange).optional(),
  /** How many more fields there are. */
  omitted: z.number().optional(),
})
/** What someone did to a record on the server after the folder last saw it. */
export type ServerChange = Decoded<typeof serverChange>

export const plan = z.object({
  differences: z.array(difference),
  /** What the files hold, and the server already has. */
  unchanged: z.array(thing),
  /** What the server has and the files do not. It is left alone. */
  left: z.array(thing),
  /** What changed only on the server. It is left alone. */
  kept: z.array(serverChange),
  /** What changed both on the server and in the folder. */
  conflicts: z.array(serverChange),
  consequences: z.array(consequence),
  /** How many more consequences a very long list has. */
  omittedConsequences: z.number(),
  warnings: z.array(z.string()),
  /** Sent back as `expect`, it makes the server store exactly this plan or nothing. */
  fingerprint: z.string(),
})
/** What an upload, an apply or an undo does. */
export type Plan = Decoded<typeof plan>

const progress = z.object({
  type: z.literal('progress'),
  stage: z.enum(['checking', 'storing']),
  done: z.number(),
  total: z.number(),
  /** The devices or displays that were reached since the last report. */
  names: z.array(z.string()),
})
/** How many files or records of a stage are done. */
export type ChangeProgress = Decoded<typeof progress>

const problem = z.object({
  file: z.string(),
  line: z.number().optional(),
  column: z.number().optional(),
  message: z.string(),
})

const outcome = z.object({
  type: z.literal('outcome'),
  plan,
  /** False when it was only planned, or needs a confirmation that was not given. */
  applied: z.boolean(),
  /** Null when nothing was stored. */
  revision: z.number().nullable(),
  /** After an apply, the file of `.velin/` that remembers it. */
  baseline: z.object({ name: z.string(), text: z.string() }).optional(),
  /** The project that an apply has added. */
  projectId: z.number().optional(),
})

export const changeReport = z.discriminatedUnion('type', [
  progress,
  z.object({ type: z.literal('problems'), problems: z.array(problem) }),
  outcome,
])
/** A line of the server's answer to files: progress, then either problems or the outcome. */
export type ChangeReport = z.output<typeof changeReport>

export const filesOutcome = outcome
  .pick({ plan: true, applied: true, revision: true })
  .extend({ summary: fileSummary })
/** What new files of one device do: their plan, and the summary of the specification's call. */
export type FilesOutcome = Decoded<typeof filesOutcome>

function decodePath(name: string): string {
  try {
    return decodeURIComponent(name)
  } catch {
    return name
  }
}

/** Multipart keeps only a file's last name, so its path travels percent-encoded. */
export const filesWithPaths = repeated(
  z.codec(file, z.custom<NamedFile>(), {
    decode: ({ name, bytes }) => ({ name: decodePath(name), bytes }),
    encode: ({ name, bytes }) => ({ name: encodeURIComponent(name), bytes }),
  }),
)

export const consent = z.object({
  /** Only plan. */
  dryRun: flag.optional(),
  /** Store it whatever its consequences. */
  yes: flag.optional(),
  /** Store it only if it is still the plan with this fingerprint. */
  expect: z.string().optional(),
  /** Give the differences of displays their `picture`. */
  pictures: flag.optional(),
})
/** On what terms a plan may be stored. */
export type Consent = Decoded<typeof consent>

export const folderSource = z.object({
  name: z.string(),
  /** The project's revision right after the source was last applied. */
  revision: z.number(),
  time,
  author: z.string(),
})
/** A name under which the server remembers what a folder last applied. */
export type FolderSource = Decoded<typeof folderSource>

export const historyEntry = z.object({
  revision: z.number(),
  time,
  author: z.string(),
  summary: z.string(),
  /** What its author said of it. */
  message: z.string().optional(),
  /** The name of the token that it was made with. */
  token: z.string().optional(),
  /** The revision that this one took back. */
  undoes: z.number().nullable(),
  /** The revision that took this one back. */
  undoneBy: z.number().nullable(),
  differences: z.array(difference),
  /** How many more records it changed. `history.get` has them all. */
  omitted: z.number(),
})
/** One change of a project. */
export type HistoryEntry = Decoded<typeof historyEntry>

export const undoPlan = z.object({
  /** The change that is taken back, or gone back to, without its differences. */
  target: historyEntry.pick({ revision: true, time: true, author: true, summary: true }),
  plan,
  /** The revision that took it back. Null while it is only planned. */
  revision: z.number().nullable(),
})
/** What an undo does, or did. */
export type UndoPlan = Decoded<typeof undoPlan>
