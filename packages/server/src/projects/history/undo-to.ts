import type { UndoPlan } from '@velin/sdk'
import {
  aboutHistory,
  aboutUndo,
  changeOf,
  declareRenames,
  errorOf,
  followsPattern,
  kindEntries,
  nameOf,
  type RecordChange,
  type RecordKind,
  type RecordOutline,
  type Records,
  RenameSet,
  recordKinds,
  renamesIn,
  type Sentence,
} from '@velin/sdk/internal'
import { identificatorsOf } from '../changes/identificators.ts'
import type { ChangeJob } from '../changes/job.ts'
import { type Bench, runChange } from '../changes/run-change.ts'
import { UndoAccess, wideningIn } from '../members/undo-access.ts'
import { leavesToPattern } from './undo-patterns.ts'
import { revisionOf, versionAt } from './versions.ts'

/** Puts every record into a draft as a revision left it, but for what would give access. */
class WayBack {
  private readonly identificators: ReturnType<typeof identificatorsOf>
  private readonly withheld: string[] = []
  private readonly admins: string[] = []
  private access?: UndoAccess

  constructor(
    private readonly job: ChangeJob,
    private readonly bench: Bench,
    private readonly revision: number,
  ) {
    this.identificators = identificatorsOf(job)
  }

  private warn(cause: Sentence): void {
    this.bench.draft.notes.warnings.push(aboutUndo.partly({ cause }))
  }

  private async changedSince(kind: RecordKind): Promise<number[]> {
    const rows = await this.bench.project.db
      .selectFrom('record_version')
      .select('id')
      .distinct()
      .where('kind', '=', kind)
      .where('revision', '>', this.revision)
      .orderBy('id')
      .execute()
    return rows.map(({ id }) => id)
  }

  private async stepOf(kind: RecordKind, id: number): Promise<RecordChange> {
    const { draft, project } = this.bench
    const now = await draft.store.get(kind, id)
    return changeOf(kind, now, await versionAt(project, kind, id, this.revision))
  }

  /** The project's other fields go back even where its status may not. */
  private withAllowedStatus(now: Records['project'], next: Records['project']): Records['project'] {
    const { grantsAccess, obstacle } = kindEntries.project.undo
    const cause = grantsAccess(now, next) ? aboutUndo.accessToUsers() : obstacle?.(now, next)
    if (!cause) return next
    this.warn(cause)
    return { ...next, status: now.status }
  }

  private async admits({ before, after }: RecordChange<'member'>): Promise<boolean> {
    const { actor } = this.job
    if (after) {
      const now = before && (await this.bench.draft.ripples.follow('member', before))
      if (!kindEntries.member.undo.grantsAccess(now, after)) return true
      this.withheld.push(after.username)
      return false
    }
    if (before?.role !== 'admin' || (actor.superAdmin && before.id !== actor.id)) return true
    this.admins.push(before.username)
    return false
  }

  private async put(step: RecordChange): Promise<void> {
    const { draft } = this.bench
    if (leavesToPattern(draft, step)) return
    if (step.kind === 'member' && !(await this.admits(step))) return
    if (step.kind === 'project' && step.before && step.after) {
      await draft.put({ ...step, after: this.withAllowedStatus(step.before, step.after) })
      return
    }
    if (step.kind === 'device' && step.after) {
      const { identificator: id, shortname: name } = step.after
      if (!step.before && (await this.identificators.isTaken(id))) {
        const cause = aboutUndo.identificatorElsewhere({ id, name })
        throw errorOf('conflict', aboutUndo.noWayBack({ revision: this.revision, cause }))
      }
      draft.learnTrends(step.after)
    }
    await draft.put((await this.access?.allowed(step)) ?? step)
  }

  /** Records may have traded their names since, so those that change give theirs up first. */
  private async freeName({ kind, before, after }: RecordChange): Promise<void> {
    if (!before || !after || nameOf(kind, before) === nameOf(kind, after)) return
    if (followsPattern(after)) return
    await this.bench.change?.db
      .updateTable('record')
      .set({ name_key: null })
      .where('kind', '=', kind)
      .where('id', '=', before.id)
      .execute()
  }

  private async stageKind(kind: RecordKind): Promise<void> {
    const { draft } = this.bench
    const outlines: RecordOutline<RecordKind>[] = draft.original[kind]
    // What has not changed since is right as it is, whatever a ripple would make of it.
    const reached = outlines.filter((one) => draft.ripples.reaches(kind, one)).map(({ id }) => id)
    const staying: number[] = []
    for (const id of new Set([...(await this.changedSince(kind)), ...reached])) {
      const step = await this.stepOf(kind, id)
      await this.freeName(step)
      if (step.after) staying.push(id)
      else if (step.before) await this.put(step)
    }
    for (const id of staying) await this.put(await this.stepOf(kind, id))
  }

  async stage(): Promise<void> {
    const { draft } = this.bench
    // The project is to be as it was, also with an input that it lacked then.
    draft.computed.mayLack = () => true
    draft.instances.hidesOrphans = true
    const renames = new RenameSet()
    for (const kind of ['template', 'device'] as const) {
      for (const id of await this.changedSince(kind)) {
        renamesIn([await this.stepOf(kind, id)], renames)
      }
    }
    await declareRenames(draft, renames)
    const members = await this.changedSince('member')
    this.access = await UndoAccess.open(draft, members, (id) => this.stepOf('member', id))
    for (const kind of recordKinds) await this.stageKind(kind)
    const names = [...new Set([...this.withheld, ...this.access.withheldFrom])].join(', ')
    if (names) this.warn(aboutUndo.accessTo({ names }))
    draft.notes.warnings.push(...this.access.warnings)
    if (this.admins.length > 0) this.warn(aboutUndo.adminsStay({ names: this.admins.join(', ') }))
  }
}

/** Takes back all that came after a revision, as one new revision, or only shows what that would do. */
export async function undoTo(
  job: ChangeJob,
  { revision, ...consent }: { revision: number; dryRun?: boolean; expect?: string },
): Promise<UndoPlan> {
  const run = await runChange(job, {
    action: aboutHistory.undoToRevision({ revision }),
    consent,
    permits: () => true,
    async stage(bench) {
      const target = await revisionOf(bench.project, revision)
      await new WayBack(job, bench, revision).stage()
      return target
    },
    async check({ consequences }) {
      const cause = wideningIn(consequences)
      if (cause) throw errorOf('conflict', aboutUndo.noWayBack({ revision, cause }))
    },
    // Bringing a device back does not allow its addresses again.
    keep: async (change) => change.savedAddresses.clear(),
  })
  const { time, actor, action } = run.result
  const target = { revision, time: new Date(time), author: actor, summary: action }
  return { target, plan: run.plan, revision: run.revision }
}
