import { lastOfEach } from '../../platform/group.ts'
import { type Applied, applySignals } from '../alarms/alarm-store.ts'
import type { Signal } from '../alarms/device-alarms.ts'
import { writeContacts, writeLists } from '../devices/contact-table.ts'
import { tell } from '../escalation/tell.ts'
import { type NewEvent, writeEvents } from '../events/event-table.ts'
import { type NewGap, writeGap } from '../history/gap-table.ts'
import { Notebook } from '../notes/notebook.ts'
import type { Channels } from '../notifications/outbox.ts'
import type { Keeper } from '../protocols/protocol.ts'
import type { LiveDb, PendingWrite } from '../store/live-db.ts'
import { type SampleRow, writeSamples } from '../trends/store/index.ts'
import { Backlog, signalsInPart } from './backlog.ts'
import { Journal, type RecordedDevice, type TrackedProject, type Turn } from './journal.ts'
import type { Progress, Term, TermRow } from './term.ts'

/** What a write made known. */
export interface Written {
  devices: Set<RecordedDevice>
  turns: Map<RecordedDevice, Turn>
  /** The projects whose alarms may have changed, with the changes that their history has. */
  alarms: Map<TrackedProject, Applied<Signal>[]>
  raised: number
  gaps: NewGap[]
  /** Samples that gave way to those of a clock that was set back. */
  replaced: number
}

/** A journal on its way to the store. */
interface Sealed {
  journal: Journal
  backlog: Backlog
  /** The devices' values, and what their protocols keep. */
  states: PendingWrite[]
  end: Omit<Progress, 'writes'>
  part?: Part
}

/** One transaction of a journal. It is tried as it is until it is there. */
interface Part {
  signals: Journal['signals']
  /** The last also has all that is no alarm. */
  isLast: boolean
  progress: Progress
  /** Of the last try that got as far as its commit. */
  written?: Written
}

/** While the store is away, so many rows of each kind wait in memory. */
const maxWaitingRows = 200_000
/** While it works, one write may still have to take a sample of every trend. */
const maxRowsAtOnce = 2_000_000

/** A device whose deletion was undone is there twice, and PostgreSQL takes a row only once. */
function latestOf(devices: Set<RecordedDevice>): RecordedDevice[] {
  return lastOfEach(devices, ({ id }) => id)
}

/**
 * Gathers what devices report, and writes it in one transaction: values, the alarms and events that
 * they caused, and the messages of those alarms. A restart thus finds all of it or none.
 * Only a storm of alarms takes several, each with their messages, so that none holds the store long.
 */
export class Recorder {
  readonly notebook = new Notebook(() => this.#onChange())
  readonly #channels: Channels
  readonly #onChange: () => void
  readonly #onDrop: () => void
  #journal: Journal
  #sealed: Sealed | undefined
  #writes = 0
  /** The times that the clock is going through for a second time. */
  #repeated = { from: 0, to: 0 }
  /** Everything that devices reported up to this time has been handed in. */
  completeUntil = 0

  constructor(channels: Channels, onChange: () => void = () => {}, onDrop: () => void = () => {}) {
    this.#channels = channels
    this.#onChange = onChange
    this.#onDrop = onDrop
    this.#journal = new Journal(maxRowsAtOnce, onDrop)
  }

  get #open(): Journal {
    this.#onChange()
    return this.#journal
  }

  get unwritten(): Journal {
    return this.#journal
  }

  get waitingRows(): number {
    return this.#journal.rowCount + (this.#sealed?.journal.rowCount ?? 0)
  }

  /** The devices that have something to be written. */
  get waitingDevices(): RecordedDevice[] {
    return [...new Set([...(this.#sealed?.journal.devices ?? []), ...this.#journal.devices])]
  }

  touch(device: RecordedDevice): void {
    this.#open.devices.add(device)
  }

  touchList(device: RecordedDevice): void {
    this.#open.lists.add(device)
    this.touch(device)
  }

  keep(keeper: Keeper): void {
    this.#open.keepers.add(keeper)
  }

  addSignal(project: TrackedProject, signal: Signal): void {
    this.#open.addSignal(project, signal)
  }

  noteTurn(device: RecordedDevice, turn: Turn): void {
    this.#open.turns.set(device, turn)
  }

  addSample(sample: SampleRow, heardAt: number): void {
    this.#open.addSample(sample, heardAt)
  }

  addGap(gap: NewGap): void {
    this.#open.addGap(gap)
  }

  /** The clock was set back by so much, and shows `now`. */
  repeatFrom(now: number, setBack: number): void {
    this.#repeated = { from: now, to: Math.max(now + setBack, this.#repeated.to) }
  }

  addEvent(event: NewEvent): void {
    this.#open.addEvent(event)
  }

  /** Writes one part. If it throws, everything is kept for the next try. One may run at a time. */
  async write(live: LiveDb, term: Term, now: number, ending: TermRow['ending']): Promise<Written> {
    const sealed = this.#sealed ?? this.#seal(ending)
    this.#sealed = sealed
    const part = sealed.part ?? this.#nextPart(sealed)
    sealed.part = part
    try {
      const written = await live.transaction().execute(async (db) => {
        const isNew = await term.note(db, part.progress)
        if (isNew || !part.written) part.written = await this.#store(db, sealed, part, now)
        return part.written
      })
      sealed.part = undefined
      if (part.isLast) this.#sealed = undefined
      return written
    } catch (error) {
      this.#journal.limit = maxWaitingRows
      throw error
    }
  }

  /** Whether a journal is still to be finished: a write has failed, or a storm has more parts. */
  get isBehind(): boolean {
    return this.#sealed !== undefined
  }

  #seal(ending: TermRow['ending']): Sealed {
    const journal = this.#journal
    journal.close()
    this.#journal = new Journal(maxRowsAtOnce, this.#onDrop)
    // Values are copied now, so that they match the alarms and events that are written with them.
    const lists = latestOf(journal.lists).map((device) => device.listRow())
    const contacts = latestOf(journal.devices).map((device) => device.contactRow())
    const states: PendingWrite[] = [
      (db) => writeLists(db, lists),
      (db) => writeContacts(db, contacts),
      ...[...journal.keepers].map((keeper) => keeper.seal()),
      this.notebook.seal(ending !== null),
    ]
    const end = { complete_until: this.completeUntil, ending }
    return { journal, backlog: new Backlog(journal), states, end }
  }

  #nextPart({ backlog, end }: Sealed): Part {
    if (backlog.size > signalsInPart) backlog.admit(this.#journal)
    const signals = backlog.takePart()
    const isLast = backlog.size === 0
    return { signals, isLast, progress: { writes: ++this.#writes, ...(isLast && end) } }
  }

  async #store(
    db: LiveDb,
    sealed: Sealed,
    { signals, isLast }: Part,
    now: number,
  ): Promise<Written> {
    const alarms: Written['alarms'] = new Map()
    for (const [project, some] of signals) {
      const applied = await applySignals(db, project.id, some)
      await tell(db, project, applied, this.#channels, now)
      alarms.set(project, applied)
    }
    const raised = [...alarms.values()].flat().filter(({ change }) => change === 'raised').length
    if (isLast) return { ...(await this.#storeRest(db, sealed)), alarms, raised }
    return { devices: new Set(), turns: new Map(), gaps: [], replaced: 0, alarms, raised }
  }

  async #storeRest(
    db: LiveDb,
    { journal, states }: Sealed,
  ): Promise<Omit<Written, 'alarms' | 'raised'>> {
    for (const write of states) await write(db)
    for (const [projectId, events] of journal.events) await writeEvents(db, projectId, events)
    const { from, to } = this.#repeated
    const replaced = await writeSamples(db, journal.samples, (time) => time > from && time <= to)
    const gaps = [...journal.gaps.values()]
    for (const gap of gaps) await writeGap(db, gap)
    return { devices: journal.devices, turns: journal.turns, gaps, replaced }
  }
}
