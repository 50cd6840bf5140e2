import { append, groupBy } from '../../platform/group.ts'
import { gradeAt, gradesOf } from '../alarms/condition.ts'
import type { Signal } from '../alarms/device-alarms.ts'
import type { ContactRow, ListRow } from '../devices/contact-table.ts'
import type { RefusedDevice } from '../devices/refusals.ts'
import type { Sender } from '../devices/sender.ts'
import type { Duty } from '../escalation/duty.ts'
import type { NewEvent } from '../events/event-table.ts'
import type { NewGap } from '../history/gap-table.ts'
import type { Origin } from '../notifications/outbox.ts'
import type { Keeper } from '../protocols/protocol.ts'
import type { SampleRow } from '../trends/store/index.ts'

/** What the runtime keeps of a project. Its devices share one, so a change reaches them all. */
export interface TrackedProject extends Origin, Duty {
  /** Those of the active SMS set. */
  smsNumbers: string[]
}

/** A device, for all that writing it takes. */
export interface RecordedDevice extends RefusedDevice {
  readonly project: TrackedProject
  readonly id: number
  readonly sender: Sender | undefined
  contactRow(): ContactRow
  listRow(): ListRow
}

/** A change in whether a device is heard. */
export type Turn = 'firstHeard' | 'silent' | 'heardAgain' | 'partlyRead' | 'wholeAgain'

export function alarmOf({ deviceId, code }: Signal): string {
  return `${deviceId} ${code}`
}

/** Whether a signal may lead to a critical alarm's message. */
function isUrgent({ action, grading }: Signal): boolean {
  if (!grading) return false
  if (action.type === 'raise') return gradeAt(grading, action.level ?? 'on').priority === 'critical'
  return action.type === 'expire' && gradesOf(grading).some((one) => one.priority === 'critical')
}

/**
 * All that has happened since the last write. Alarms, events and samples each have room for `limit`
 * rows, so that no kind crowds out another. What does not fit becomes a gap.
 */
export class Journal {
  readonly devices = new Set<RecordedDevice>()
  /** Those of the devices that report other variables than before. */
  readonly lists = new Set<RecordedDevice>()
  readonly keepers = new Set<Keeper>()
  readonly signals = new Map<TrackedProject, Signal[]>()
  /** The alarms among them that are critical. */
  readonly urgent = new Set<string>()
  readonly events = new Map<number, NewEvent[]>()
  readonly samples: SampleRow[] = []
  readonly gaps = new Map<string, NewGap>()
  /** For the log, once the rest is stored. */
  readonly turns = new Map<RecordedDevice, Turn>()
  limit: number
  /** Past the limit, each alarm's last few actions, so that it ends in its true state. */
  readonly #late = new Map<Signal, TrackedProject>()
  readonly #lateByKind = new Map<string, Signal[]>()
  readonly #onDrop: () => void
  #signalCount = 0
  #eventCount = 0

  constructor(limit: number, onDrop: () => void) {
    this.limit = limit
    this.#onDrop = onDrop
  }

  get rowCount(): number {
    return this.#signalCount + this.#late.size + this.#eventCount + this.samples.length
  }

  addSignal(project: TrackedProject, signal: Signal): void {
    if (this.#signalCount >= this.limit || this.#late.size > 0) {
      this.#addLate(project, signal)
      return
    }
    this.#signalCount += Number(signal.action.type !== 'describe')
    append(this.signals, project, signal)
    if (isUrgent(signal)) this.urgent.add(alarmOf(signal))
  }

  /** Takes out every signal of the alarms that are critical. */
  takeUrgent(): Map<TrackedProject, Signal[]> {
    const taken = new Map<TrackedProject, Signal[]>()
    for (const [project, signals] of this.signals) {
      const byUrgency = groupBy(signals, (signal) => this.urgent.has(alarmOf(signal)))
      const urgent = byUrgency.get(true) ?? []
      this.signals.set(project, byUrgency.get(false) ?? [])
      this.#signalCount -= urgent.filter(({ action }) => action.type !== 'describe').length
      taken.set(project, urgent)
    }
    this.urgent.clear()
    return taken
  }

  /** Raisings and returns give way in pairs, so those that stay still follow on what was kept. */
  #addLate(project: TrackedProject, signal: Signal): void {
    const { type } = signal.action
    const isTurn = type === 'raise' || type === 'return'
    const key = `${signal.deviceId} ${signal.code} ${isTurn ? 'turn' : type}`
    const kept = [...(this.#lateByKind.get(key) ?? []), signal]
    const spare = isTurn ? (kept.length > 3 ? 2 : 0) : kept.length - 1
    for (const old of kept.splice(0, spare)) {
      this.#late.delete(old)
      if (isTurn || type === 'remove') this.#drop(project.id, old.time)
    }
    this.#lateByKind.set(key, kept)
    this.#late.set(signal, project)
  }

  addEvent(event: NewEvent): void {
    if (this.#eventCount >= this.limit) {
      this.#drop(event.project_id, event.time)
      return
    }
    this.#eventCount += 1
    append(this.events, event.project_id, event)
  }

  addSample(sample: SampleRow, heardAt: number): void {
    if (this.samples.length < this.limit) this.samples.push(sample)
    else this.#drop(sample.project_id, heardAt)
  }

  /** Gaps of one project and cause become one. */
  addGap(gap: NewGap): void {
    const key = `${gap.projectId} ${gap.cause}`
    const known = this.gaps.get(key) ?? { ...gap, lost: 0 }
    known.from = Math.min(known.from, gap.from)
    known.to = Math.max(known.to, gap.to)
    known.lost += gap.lost
    this.gaps.set(key, known)
  }

  /** Call it before the journal is written. Nothing may be added afterwards. */
  close(): void {
    for (const [signal, project] of this.#late) append(this.signals, project, signal)
  }

  #drop(projectId: number, time: number): void {
    this.addGap({ projectId, cause: 'overflow', from: time, to: time, lost: 1 })
    this.#onDrop()
  }
}
