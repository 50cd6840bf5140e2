import { isDeepStrictEqual } from 'node:util'
import type { DeviceFields } from '@velin/sdk'
import {
  aboutPlant,
  type DeviceRecord,
  type StoredVariable,
  withoutComputed,
} from '@velin/sdk/internal'
import { second } from '../../platform/time.ts'
import type { AlarmOnOff } from '../alarms/alarm-table.ts'
import { DeviceAlarms } from '../alarms/device-alarms.ts'
import { ComputedValues } from '../computed/computed-values.ts'
import type { Feed } from '../computed/feed.ts'
import { Suppressions } from '../computed/suppressions.ts'
import type { WiredDevice } from '../computed/wiring.ts'
import type { ContactRow, ListRow, WholeContact } from '../devices/contact-table.ts'
import { type Controls, untouched } from '../devices/control-table.ts'
import type { StoredRefusal } from '../devices/refusals.ts'
import type { Sender } from '../devices/sender.ts'
import { parseUnread } from '../devices/unread.ts'
import { type Hearing, UnreadWatch } from '../devices/unread-watch.ts'
import { DeviceDiary } from '../notes/device-diary.ts'
import type { DeviceLink } from '../protocols/protocol.ts'
import type { LastValues } from '../values/last-values.ts'
import { applyNotAvailable, type Declaring, declaringOf } from '../values/not-available.ts'
import { packValues } from '../values/packed-values.ts'
import type { Reading } from '../values/reading.ts'
import { type ListedValues, type PackedList, partContact } from '../values/stored-values.ts'
import { listIdOf, packList, unpackList, type VariableList } from '../values/variable-list.ts'
import type { RecordedDevice, TrackedProject } from './journal.ts'
import { Monitor } from './monitor.ts'
import type { Recorder } from './recorder.ts'

/** What the store holds of a device when the runtime first meets it. */
export interface Remembered {
  contact?: WholeContact
  alarms?: AlarmOnOff[]
}

/** By so much the clocks of two servers may differ. */
const clockSkew = 5000

/** One device as the active server follows it, whatever its protocol. Every time is handed in. */
export class TrackedDevice implements DeviceLink, RecordedDevice, WiredDevice {
  readonly project: TrackedProject
  readonly id: number
  readonly alarms: DeviceAlarms
  readonly computed: ComputedValues
  readonly suppressions: Suppressions
  readonly diary: DeviceDiary
  feed: Feed | undefined
  fields: DeviceFields
  controls: Controls = untouched
  sender: Sender | undefined
  readonly #recorder: Recorder
  readonly #monitor: Monitor
  readonly #watch: UnreadWatch
  /** The variables that it reports. */
  #list: PackedList
  #values: LastValues
  #declaring: Declaring[] = []
  /** One with only computed variables has nothing to send. */
  #expectsMessages = true
  /** Whether that list has changed since the device was last configured. */
  #isRelisted = false
  #lastMessage: number | null
  /** The server's own downtime is not the device's silence. */
  #watchedSince: number
  /** When this run first heard it. Earlier stamps may be those of another clock. */
  #heardSince = Infinity
  #refusal: StoredRefusal | null

  constructor(
    project: TrackedProject,
    { id, ...fields }: DeviceFields & { id: number },
    { contact, alarms = [] }: Remembered,
    recorder: Recorder,
    now: number,
  ) {
    this.project = project
    this.id = id
    this.fields = fields
    this.sender = contact?.address ? { address: contact.address, port: contact.port } : undefined
    this.alarms = new DeviceAlarms(this, alarms, (signal) => recorder.addSignal(project, signal))
    this.#recorder = recorder
    this.diary = new DeviceDiary(recorder.notebook, { project_id: project.id, device_id: id })
    this.suppressions = new Suppressions(this.alarms, alarms)
    const monitor = (): Monitor => new Monitor(this, this.alarms, this.suppressions, recorder)
    this.#monitor = monitor()
    const stored = partContact(contact)
    this.#list = stored.list
    this.#values = stored.values
    this.computed = new ComputedValues(this, monitor(), recorder, stored.computed)
    this.#lastMessage = contact?.last_message ?? null
    this.#refusal = JSON.parse(contact?.refusal ?? 'null')
    this.#watchedSince = now
    this.#watch = new UnreadWatch(parseUnread(contact?.unread), now)
    if (!this.alarms.isPartlyRead) this.#watch.forget()
    // If the clock was set back since, how long ago the device was heard is not known.
    const staleAt = now - this.#timeout
    const latest = this.alarms.isSilent ? staleAt : now + clockSkew
    if ((this.#lastMessage ?? 0) > latest) this.#restamp((time) => Math.min(time, staleAt))
  }

  get #timeout(): number {
    return this.fields.timeout * second
  }

  get listId(): number {
    return this.#list.id
  }

  get heardFrom(): number {
    return this.#lastMessage === null ? Infinity : this.#watch.expectedFrom
  }

  lacks(name: string): boolean {
    return this.#watch.lacks(name)
  }

  /** Takes the device's configuration, after its protocol has. */
  configure(
    { id: _id, variables, vanished: _vanished, ...fields }: DeviceRecord,
    now: number,
  ): void {
    this.fields = fields
    const reported = () => unpackList(this.#list.packed)
    const sent = withoutComputed(variables)
    this.#expectsMessages = sent.length > 0 || variables.length === 0
    this.computed.define(variables)
    this.suppressions.define(variables)
    this.#declaring = declaringOf(sent)
    applyNotAvailable(this.#values, reported, this.#declaring)
    this.#monitor.withdrawNotAvailable(now)
    this.#monitor.define(sent)
    this.#monitor.place(reported, this.#values)
    this.#watch.followRenames(variables)
    this.#watchAnew(sent, now)
    this.#watch.place(reported)
    this.alarms.define(variables, now)
    this.#monitor.review(this.#values, Math.max(this.#watchedSince, now - this.#timeout), now)
  }

  #watchAnew(variables: readonly StoredVariable[], now: number): void {
    const wasPolled = this.#watch.isPolled
    this.#watch.define(this.fields, variables)
    if (this.#isRelisted || wasPolled !== this.#watch.isPolled) this.#watch.expectFrom(now)
    this.#isRelisted = false
    if (this.#lastMessage !== null) return
    if (!this.#watch.isPolled) this.alarms.excuseSilence(now, aboutPlant.notPolledNow())
    else if (!wasPolled) this.#watchedSince = now
  }

  reports(variables: VariableList): void {
    const id = listIdOf(variables)
    if (id === this.#list.id) return
    this.#values = this.#values.carryOver(unpackList(this.#list.packed), variables)
    this.#list = { id, packed: packList(variables) }
    applyNotAvailable(this.#values, () => variables, this.#declaring)
    this.#monitor.place(() => variables, this.#values)
    this.feed?.place(variables, this.#values)
    this.#watch.place(() => variables)
    this.#isRelisted = true
    this.#recorder.touchList(this)
  }

  reported(): ListedValues {
    return { list: unpackList(this.#list.packed), values: this.#values }
  }

  deliver(readings: readonly Reading[], sender: Sender, now: number, isPart = false): void {
    if (this.#lastMessage === null || now - this.#lastMessage >= this.#timeout) {
      this.diary.heardAfter({ time: this.#lastMessage, sender: this.sender }, sender, now)
    }
    if (this.#lastMessage === null) {
      this.#watch.expectFrom(now)
      this.#recorder.noteTurn(this, 'firstHeard')
    }
    this.#lastMessage = now
    this.#heardSince = Math.min(this.#heardSince, now)
    this.sender = sender
    for (const reading of readings) this.#values.put(reading.variable, reading, now)
    this.#recorder.touch(this)
    this.#monitor.observe(readings, now)
    if (isPart) this.feed?.takePart(readings, now)
    else this.feed?.take(readings, now)
    this.suppressions.notePass(isPart, now)
    if (!this.alarms.isSilent) return
    this.#watch.expectFrom(now)
    this.alarms.setSilent(false, now)
    this.#recorder.noteTurn(this, 'heardAgain')
  }

  endPass(now: number): void {
    this.feed?.endPass(now)
    this.suppressions.notePass(false, now)
  }

  noteRefusal(refusal: StoredRefusal): void {
    this.#refusal = refusal
    this.diary.refused(refusal, this.#lastMessage)
    this.#recorder.touch(this)
  }

  /** Lets time pass: delays run out, and silence becomes an alarm. */
  tick(now: number): void {
    // A device that calls the server may not be wired up yet. One that is asked has to answer.
    const heardAt = this.#lastMessage ?? (this.#watch.isPolled ? 0 : now)
    const quietSince = Math.max(heardAt, this.#watchedSince)
    const isSilent = this.#expectsMessages && now - quietSince >= this.#timeout
    this.computed.tick(now)
    this.suppressions.tick(now)
    this.alarms.tick(now, isSilent)
    if (!this.#expectsMessages) this.alarms.excuseSilence(now, aboutPlant.sendsNothing())
    if (now < (this.controls.out_until ?? 0)) {
      this.alarms.excuse(now)
      if (this.#watch.unread) this.#recorder.touch(this)
      this.#watch.forget()
    } else if (isSilent && !this.alarms.isSilent) {
      this.alarms.setSilent(true, now)
      this.#recorder.noteTurn(this, 'silent')
    } else if (!isSilent && this.#watch.isDue(now)) {
      this.#checkUnread(now)
    }
  }

  #checkUnread(now: number): void {
    const before = this.#watch.unread
    const hearing: Hearing = {
      values: this.#values,
      lastMessage: this.#lastMessage ?? 0,
      timeout: this.#timeout,
      computed: (wasMissing) => this.computed.lacking(wasMissing, now),
    }
    const { missing, isWorse } = this.#watch.check(hearing, now)
    this.alarms.setPartlyRead(missing, isWorse, now)
    if (isDeepStrictEqual(before, this.#watch.unread)) return
    if (isWorse || missing.length === 0) {
      this.#recorder.noteTurn(this, isWorse ? 'partlyRead' : 'wholeAgain')
    }
    this.#recorder.touch(this)
  }

  /**
   * The clock was set by so much. What this run has heard keeps its age. What was heard before it
   * may have the right stamp already, and is moved only so that it does not pass for new.
   */
  followClock(by: number): void {
    const heardSince = this.#heardSince
    this.#heardSince += by
    this.#watchedSince += by
    this.alarms.followClock(by)
    this.suppressions.followClock(by)
    this.#watch.followClock(by)
    const started = this.#watchedSince
    this.#restamp((time) => {
      if (time >= heardSince || (by < 0 && time > started)) return time + by
      return by < 0 ? Math.min(time, started - this.#timeout) : time
    })
  }

  #restamp(change: (time: number) => number): void {
    if (this.#lastMessage === null) return
    this.#lastMessage = change(this.#lastMessage)
    this.#values.restamp(change)
    this.#recorder.touch(this)
  }

  contactRow(): ContactRow {
    return {
      project_id: this.project.id,
      device_id: this.id,
      last_message: this.#lastMessage,
      address: this.sender?.address ?? null,
      port: this.sender?.port ?? 0,
      refusal: this.#refusal && JSON.stringify(this.#refusal),
      list_id: this.computed.listWith(this.#list).id,
      last_values: packValues(this.#values, this.computed.record()),
      unread: this.#watch.unread ? JSON.stringify(this.#watch.unread) : null,
    }
  }

  listRow(): ListRow {
    const { id, packed } = this.computed.listWith(this.#list)
    return { project_id: this.project.id, device_id: this.id, id, list: packed }
  }
}
