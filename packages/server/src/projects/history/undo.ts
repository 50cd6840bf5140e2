import type { Consequence, Thing, UndoPlan } from '@velin/sdk'
import {
  aboutHistory,
  aboutUndo,
  changeOf,
  type DeviceRecord,
  differenceOf,
  errorOf,
  historyAction,
  kindEntries,
  kindName,
  nameOf,
  type PresetRecord,
  type RecordChange,
  type RecordKind,
  type Records,
  recordKinds,
  type Sentence,
  thingOf,
} from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import { identificatorsOf } from '../changes/identificators.ts'
import type { ChangeJob } from '../changes/job.ts'
import { assertMayRemove } from '../changes/may-remove.ts'
import { type Bench, runChange } from '../changes/run-change.ts'
import { UndoAccess, wideningIn } from '../members/undo-access.ts'
import type { Project } from '../project.ts'
import type { RevisionRow } from '../project-schema.ts'
import { declareRenamesBack } from '../renames/undo-renames.ts'
import { revertRecord } from './revert.ts'
import { InstanceUndo } from './undo-instances.ts'
import { leavesToPattern, revertInstance } from './undo-patterns.ts'
import {
  changeIn,
  revisionOf,
  type Touch,
  touchesOf,
  undoneRevisions,
  versionAt,
} from './versions.ts'

/** The kind of record that each consequence befalls, where that record may depend on the change. */
const dependants: Partial<Record<Consequence['kind'], RecordKind>> = {
  bindingBroken: 'display',
  presetTrendLost: 'preset',
  extraConfDangling: 'member',
}

async function targetOf(project: Project, actor: Actor, chosen?: number): Promise<RevisionRow> {
  const undone = await undoneRevisions(project)
  if (chosen !== undefined) {
    const by = undone.get(chosen)
    if (by === undefined) return revisionOf(project, chosen)
    throw errorOf('conflict', aboutUndo.already({ revision: chosen, by }))
  }
  const own = await project.db
    .selectFrom('revision')
    .selectAll()
    .where('actor_id', '=', actor.id)
    .where('undoes', 'is', null)
    .where('number', '>', 1)
    .orderBy('number', 'desc')
    .limit(undone.size + 1)
    .execute()
  const latest = own.find(({ number }) => !undone.has(number))
  if (latest) return latest
  throw errorOf('not-found', aboutUndo.noneLeft())
}

/** No revision changes both the project's status and its members. */
function accessGiven(withheld: Thing[], byLabels: Iterable<string>): Sentence | undefined {
  if (withheld.some(({ kind }) => kind === 'project')) return aboutUndo.accessToUsers()
  const names = [...new Set([...withheld.map(({ name }) => name), ...byLabels])].join(', ')
  return names ? aboutUndo.accessTo({ names }) : undefined
}

/** Puts the opposite of one revision into a draft, or refuses and says what stands in the way. */
class Undo {
  private readonly identificators: ReturnType<typeof identificatorsOf>
  private readonly instances: InstanceUndo
  private readonly withheld: Thing[] = []
  private changes = 0

  constructor(
    private readonly job: ChangeJob,
    private readonly bench: Bench,
    private readonly revision: number,
    /** The latest revision before this undo. */
    private readonly head: number,
  ) {
    this.identificators = identificatorsOf(job)
    this.instances = new InstanceUndo(bench, revision)
  }

  private refuse(cause: Sentence): never {
    throw errorOf('conflict', aboutUndo.refused({ revision: this.revision, cause }))
  }

  /** Such as `revision 12 (Edit a device, by admin at …)`. */
  private async lastChangeText(kind: RecordKind, id: number): Promise<Sentence> {
    const last = await this.bench.project.lastChangeOf(kind, id)
    if (!last) return aboutUndo.laterChange()
    return aboutUndo.revision({
      revision: last.number,
      action: historyAction(last.action),
      author: last.actor,
      time: new Date(last.time).toISOString(),
    })
  }

  private async reverted(touch: Touch): Promise<RecordChange> {
    const { draft, project } = this.bench
    const { kind, id, name } = touch
    const made = await changeIn(project, this.revision, touch)
    const { before, after } = made
    const now = await draft.store.get(kind, id)
    const changeTo = (next?: Records[RecordKind]) => changeOf(kind, now, next)
    const ofPattern = revertInstance(kind, { before, after, now })
    if (ofPattern) return ofPattern
    const verdict =
      made.kind === 'device' &&
      (await this.instances.verdict({ ...made, now: now as DeviceRecord | undefined }))
    if (verdict && verdict !== 'clash') return changeTo(verdict.next)
    if (!verdict && before && after && now) {
      // The names that go back are no part of what has changed since.
      const { made } = draft.renames
      const stages = { before, after: made.follow(kind, after), now: made.follow(kind, now) }
      const next = revertRecord(kind, stages)
      if (next) return changeTo(next)
    }
    if (!verdict && !differenceOf(changeTo(after), draft.names)) return changeTo(before)
    const later = await this.lastChangeText(kind, id)
    const cause = now ? aboutUndo.changedAgain : aboutUndo.deleted
    return this.refuse(cause({ kind: kindName(kind), name, later }))
  }

  private async assertNameIsFree(kind: RecordKind, record: Records[RecordKind]): Promise<void> {
    if (!kindEntries[kind].unique.name) return
    const name = nameOf(kind, record)
    const holder = this.bench.draft.idOf(kind, name)
    if (holder === undefined || holder === record.id) return
    const later = await this.lastChangeText(kind, holder)
    this.refuse(aboutUndo.nameTaken({ kind: kindName(kind), name, later }))
  }

  private async assertIdentificatorIsFree(device: DeviceRecord): Promise<void> {
    const { draft } = this.bench
    const { identificator, shortname } = device
    const subject = { id: identificator, name: shortname }
    const holder = draft.original.device.find((one) => one.identificator === identificator)
    if (holder && draft.idOf('device', draft.nameNow('device', holder)) === holder.id) {
      const later = await this.lastChangeText('device', holder.id)
      this.refuse(aboutUndo.identificatorTaken({ ...subject, holder: holder.shortname, later }))
    }
    if (await this.identificators.isTaken(identificator)) {
      this.refuse(aboutUndo.identificatorElsewhere(subject))
    }
  }

  private async assertTrendsExist({ name, trends }: PresetRecord): Promise<void> {
    const { names, store } = this.bench.draft
    const unknown = trends.filter((code) => !names.trends.has(code))
    for (const [code, fullName] of await store.trendNames(unknown)) names.trends.set(code, fullName)
    const gone = trends.find((code) => !names.trends.has(code))
    if (gone !== undefined) this.refuse(aboutUndo.trendDeleted({ code: gone, name }))
  }

  /** Whether a record may take this state. If it would give access, that is only noted. */
  private async admits<Kind extends RecordKind>(
    kind: Kind,
    now: Records[Kind] | undefined,
    next: Records[Kind],
  ): Promise<boolean> {
    const { undo } = kindEntries[kind]
    if (undo.grantsAccess(now && this.bench.draft.renames.made.follow(kind, now), next)) {
      this.withheld.push(thingOf(kind, nameOf(kind, next)))
      return false
    }
    await this.assertNameIsFree(kind, next)
    const obstacle = undo.obstacle?.(now, next)
    return obstacle ? this.refuse(obstacle) : true
  }

  private async put(change: RecordChange): Promise<void> {
    const { draft } = this.bench
    const { kind, before, after } = change
    if (leavesToPattern(draft, change)) {
      if (before !== after) this.changes++
      return
    }
    if (!after) assertMayRemove(this.job.actor, change)
    else if (!(await this.admits(kind, before, after))) return
    if (kind === 'device' && after) {
      if (!before) await this.assertIdentificatorIsFree(after)
      draft.learnTrends(after)
    }
    if (kind === 'preset' && after) await this.assertTrendsExist(after)
    if (await draft.put(change)) this.changes++
  }

  private async assertOneActiveSet(): Promise<void> {
    const active: Records['smsSet'][] = []
    for await (const set of this.bench.draft.records('smsSet')) if (set.active) active.push(set)
    if (active.length > 1) this.refuse(aboutUndo.otherSet())
  }

  async stage(): Promise<void> {
    const { draft, project } = this.bench
    if (this.revision === 1) this.refuse(aboutUndo.first())
    // Otherwise two deleted devices that read each other could never come back.
    draft.computed.mayLack = () => true
    draft.instances.hidesOrphans = true
    const touches = await touchesOf(project, this.revision)
    await declareRenamesBack(this.bench, this.revision, touches)
    const members = touches.filter(({ kind }) => kind === 'member')
    const access = await UndoAccess.open(draft, members, (touch) => this.reverted(touch))
    for (const kind of recordKinds) {
      // What the revision added goes first, which frees its names and identificators.
      const rest: Touch[] = []
      for (const touch of touches.filter((one) => one.kind === kind)) {
        const existed = await versionAt(project, kind, touch.id, this.revision - 1)
        if (existed) rest.push(touch)
        else await this.put(await this.reverted(touch))
      }
      for (const touch of rest) await this.put(await access.allowed(await this.reverted(touch)))
    }
    await this.assertOneActiveSet()
    const cause = accessGiven(this.withheld, access.withheldFrom)
    if (this.changes === 0) this.refuse(cause ?? aboutUndo.nothingLeft())
    if (cause) draft.notes.warnings.push(aboutUndo.partly({ cause }), ...access.warnings)
  }

  /** Refuses if something that was made or changed later would be left pointing at nothing. */
  async assertNothingDepends(consequences: Consequence[]): Promise<void> {
    const { draft, project } = this.bench
    const widening = wideningIn(consequences)
    if (widening) this.refuse(widening)
    const checked = new Set<string>()
    for (const { kind: consequence, exactKind, subject, detail } of consequences) {
      const kind = exactKind && exactKind !== 'linkBroken' ? undefined : dependants[consequence]
      const id = kind && draft.idOf(kind, subject)
      if (!kind || id === undefined || checked.has(`${kind} ${id}`)) continue
      checked.add(`${kind} ${id}`)
      const before = await versionAt(project, kind, id, this.revision)
      const after = await versionAt(project, kind, id, this.head)
      if (!differenceOf(changeOf(kind, before, after), draft.names)) continue
      const later = await this.lastChangeText(kind, id)
      this.refuse(aboutUndo.depends({ kind: kindName(kind), name: subject, detail, later }))
    }
  }
}

/** Takes a revision back as a new one, or only shows what that would do. */
export async function undo(
  job: ChangeJob,
  { revision, ...consent }: { revision?: number; dryRun?: boolean; expect?: string },
): Promise<UndoPlan> {
  const run = await runChange(job, {
    action: 'Undo',
    consent,
    permits: () => true,
    async stage(bench) {
      const { project, change } = bench
      const target = await targetOf(project, job.actor, revision)
      const steps = new Undo(job, bench, target.number, (await project.revision()).number)
      await steps.stage()
      if (change) {
        change.action = aboutHistory.undoRevision({ revision: target.number })
        change.undoes = target.number
        // Bringing a device back does not allow its addresses again.
        change.savedAddresses.clear()
      }
      return { target, steps }
    },
    check: (plan, { steps }) => steps.assertNothingDepends(plan.consequences),
  })
  const { number, time, actor, action } = run.result.target
  const target = { revision: number, time: new Date(time), author: actor, summary: action }
  return { target, plan: run.plan, revision: run.revision }
}
