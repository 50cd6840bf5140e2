import type { Labels } from '@velin/sdk'
import {
  aboutDuty,
  type DutyFault,
  type DutyRecords,
  dutyFaults,
  errorOf,
  groupWarnings,
  localeOf,
  type ProjectOutline,
  policyWarnings,
  type RecordChange,
  type Sentence,
  sameJson,
  uncoveredWarnings,
} from '@velin/sdk/internal'
import type { ChangeJob } from '../changes/job.ts'
import { isDutyKind } from './check.ts'

/** All of a project that decides whom its policies tell. */
interface DutyState extends DutyRecords, Pick<ProjectOutline, 'project'> {
  device: { id: number; shortname: string; labels?: Labels }[]
}

const warningsInPlan = 100

function replaced<Item extends { id: number }>(
  items: Item[],
  changed: Map<number, Item | undefined>,
): Item[] {
  const added = [...changed.values()].filter((item) => item !== undefined)
  return [...items.filter(({ id }) => !changed.has(id)), ...added]
}

function warningsOf(state: DutyState, withUrl: ReadonlySet<string>, now: number): Sentence[] {
  const setting = { ...localeOf(state.project[0] ?? {}), now, withUrl }
  return [
    ...state.group.flatMap((group) => groupWarnings(group, setting)),
    ...state.policy.flatMap((policy) => policyWarnings(policy, state)),
  ]
}

/** Follows what an upload, an apply or an undo does to groups and policies. */
export class DutyChanges {
  readonly #changed: {
    [Kind in keyof DutyState]: Map<number, DutyState[Kind][number] | undefined>
  } = {
    webhook: new Map(),
    group: new Map(),
    policy: new Map(),
    project: new Map(),
    device: new Map(),
  }

  note(change: RecordChange): void {
    const id = (change.after ?? change.before)?.id ?? 0
    if (change.kind === 'device') {
      const { before, after } = change
      if (before && after && sameJson(before.labels, after.labels)) return
      this.#changed.device.set(
        id,
        after && { id, shortname: after.shortname, labels: after.labels },
      )
    } else if (change.kind === 'project' || isDutyKind(change.kind)) {
      const changed: Map<number, unknown> = this.#changed[change.kind]
      changed.set(id, change.after)
    }
  }

  #after(before: DutyState): DutyState {
    const changed = this.#changed
    return {
      webhook: replaced(before.webhook, changed.webhook),
      group: replaced(before.group, changed.group),
      policy: replaced(before.policy, changed.policy),
      project: replaced(before.project, changed.project),
      device: replaced(before.device, changed.device),
    }
  }

  /** What the door would refuse, so that a plan refuses it too. */
  faults(before: DutyState): DutyFault[] {
    return dutyFaults(this.#after(before), before)
  }

  assertSound(before: DutyState): void {
    const [fault] = this.faults(before)
    if (fault) throw errorOf(fault.code, fault.message)
  }

  /**
   * The warnings that the change brings, and with `isWhole` also those that it leaves standing.
   * They move with the clock, so they are no part of a plan's fingerprint.
   */
  async warnings(job: ChangeJob, before: DutyState, isWhole = false): Promise<Sentence[]> {
    const after = this.#after(before)
    const isTouched = Object.values(this.#changed).some(({ size }) => size > 0)
    if (after.group.length === 0 || !(isWhole || isTouched)) return []
    const [withUrl, now] = [await job.webhooksWithUrl(), Date.now()]
    const known = new Set(isWhole ? [] : warningsOf(before, withUrl, now))
    const all = [
      ...uncoveredWarnings(before, after),
      ...warningsOf(after, withUrl, now).filter((warning) => !known.has(warning)),
    ]
    const count = all.length - warningsInPlan
    return count > 0 ? [...all.slice(0, warningsInPlan), aboutDuty.moreWarnings({ count })] : all
  }
}
