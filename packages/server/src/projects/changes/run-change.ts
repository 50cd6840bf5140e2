import { createHash, hash } from 'node:crypto'
import type { Consent, NamedFile, Plan } from '@velin/sdk'
import {
  aboutChanges,
  Draft,
  errorOf,
  type RecordChange,
  type RecordStore,
  scratchStore,
} from '@velin/sdk/internal'
import type { ProjectChange } from '../change.ts'
import { DutyChanges } from '../duty/duty-changes.ts'
import type { Project } from '../project.ts'
import type { Intent } from '../projects.ts'
import { DeviceWarnings } from './device-warnings.ts'
import type { ChangeJob } from './job.ts'
import { Pictures } from './pictures.ts'
import { type Expected, recordSourceOf, recordStoreOf } from './project-store.ts'
import { RetentionChange } from './retention-change.ts'

/** What the steps of a change work with. They are the same whether it is planned or stored. */
export interface Bench {
  draft: Draft
  project: Project
  duty: DutyChanges
  /** Absent while the change is only planned. */
  change?: ProjectChange
  /** Keeps an image, or only works out its hash. */
  keepImage(bytes: Uint8Array): Promise<string>
}

/** The way to the project that a change is of. */
export interface Door {
  look<T>(work: (project: Project) => Promise<T>): Promise<T>
  change<T>(intent: Intent, work: (change: ProjectChange) => Promise<T>): Promise<T>
}

function doorOf({ services: { projects }, projectId }: ChangeJob): Door {
  return {
    look: async (work) => (await projects.open(projectId)).snapshot(work),
    change: (intent, work) => projects.change(projectId, intent, work),
  }
}

/** One upload, apply or undo. */
export interface Recipe<Result> {
  action: string
  consent: Consent
  /** By default that of the job's project. */
  door?: Door
  files?: NamedFile[]
  expected?: Expected
  /** It is of the whole project, so its plan also warns of what it leaves as it is. */
  isWhole?: boolean
  stage(bench: Bench): Promise<Result>
  /** Throws if the finished plan is not acceptable. */
  check?(plan: Plan, result: Result): Promise<void>
  /** Whether the plan may be stored. Its fingerprint, if one was given, has already matched. */
  permits(plan: Plan, isConfirmed: boolean): boolean
  /** Writes what goes with a permitted change, in its transaction. */
  keep?(change: ProjectChange, result: Result): Promise<void>
}

export interface Run<Result> {
  plan: Plan
  applied: boolean
  revision: number | null
  result: Result
}

/** Rolls the transaction back while carrying its plan out. */
class Withheld<Result> extends Error {
  constructor(readonly run: Run<Result>) {
    super('The change needs consent.')
  }
}

/**
 * Plans a change against a snapshot, or makes it in one transaction, which is rolled back if its
 * plan turns out to need a consent that was not given.
 */
export async function runChange<Result>(
  job: ChangeJob,
  recipe: Recipe<Result>,
): Promise<Run<Result>> {
  const { actor } = job
  const { door = doorOf(job) } = recipe
  const { dryRun, yes, expect } = recipe.consent
  const warnings = new DeviceWarnings(job)
  const duty = new DutyChanges()
  const pictures = recipe.consent.pictures ? new Pictures() : undefined
  const retention = new RetentionChange(job)
  let original: Draft['original'] | undefined
  let lastMessages: Promise<Map<number, Date>> | undefined
  async function wasHeard(deviceId: number): Promise<boolean> {
    lastMessages ??= job.lastMessages()
    return (await lastMessages).has(deviceId)
  }

  async function stage(project: Project, change?: ProjectChange): Promise<Run<Result>> {
    const fingerprint = createHash('sha256')
    for (const { bytes } of recipe.files ?? []) fingerprint.update(bytes)
    const source = recordSourceOf(project, wasHeard)
    const store = change
      ? recordStoreOf(change, source, recipe.expected ?? {})
      : scratchStore(source)
    const write: RecordStore['write'] = (written: RecordChange) => {
      // A long difference is cut short, so the plan alone would not notice every later change.
      fingerprint.update(JSON.stringify(written.before ?? null))
      if (written.kind === 'device')
        warnings.note(written.before, written.after, draft.renames.made)
      duty.note(written)
      retention.note(written)
      pictures?.note(written)
      return store.write(written)
    }
    const draft: Draft = await Draft.open({ ...store, write })
    original = draft.original
    const keepImage = async (bytes: Uint8Array): Promise<string> =>
      change ? (await change.storeImage(bytes)).hash : hash('sha256', bytes)
    const result = await recipe.stage({ draft, project, duty, change, keepImage })
    const plan = await draft.finish()
    plan.consequences.unshift(...retention.consequences())
    duty.assertSound(draft.original)
    // The draft has judged them, and knows which inputs may be missing.
    change?.expressions.clear()
    await recipe.check?.(plan, result)
    fingerprint.update(JSON.stringify([plan.differences, plan.consequences, plan.conflicts]))
    plan.fingerprint = fingerprint.digest('base64url').slice(0, 22)
    return { plan, applied: false, revision: null, result }
  }

  async function store(change: ProjectChange): Promise<Run<Result>> {
    change.isDrafted = true
    const run = await stage(change, change)
    if (expect !== undefined && expect !== run.plan.fingerprint) {
      throw errorOf('stale', aboutChanges.stalePlan())
    }
    const isConfirmed = Boolean(yes) || expect !== undefined
    if (!recipe.permits(run.plan, isConfirmed)) throw new Withheld(run)
    if (!isConfirmed) retention.assertKeepsAll()
    await recipe.keep?.(change, run.result)
    return { ...run, applied: true, revision: change.touched.size > 0 ? change.number : null }
  }

  const run = dryRun
    ? await door.look(stage)
    : await door
        .change({ actor, action: recipe.action }, store)
        .catch((error: unknown): Run<Result> => {
          if (error instanceof Withheld) return error.run
          throw error
        })
  if (pictures) run.plan.differences = pictures.addTo(run.plan.differences)
  run.plan.warnings.unshift(...(await retention.warnings()))
  run.plan.warnings.push(...(await warnings.all(run.applied)))
  if (original) run.plan.warnings.push(...(await duty.warnings(job, original, recipe.isWhole)))
  return run
}
