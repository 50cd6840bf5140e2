import type { Datagram, DeviceFields, DeviceRecord, Signer } from '@velin/sdk'
import { canonicalAddress } from '../../projects/addresses.ts'
import { Monitor, type WatchedAlarm } from '../alarms/monitor.ts'
import type { AlarmAction } from '../alarms/state.ts'
import { recipientsOf } from '../notifications/outbox.ts'
import type { Sender } from '../protocols/udp/batch.ts'
import { type KnownLayout, Reception, type TypedValue } from '../protocols/udp/reception.ts'
import { signerOf } from '../protocols/udp/signing.ts'
import type { AlarmRow, ContactRow, ControlRow, LayoutRow } from '../store/tables.ts'
import type { StoredRefusal, TrackedProject } from './journal.ts'
import type { Recorder } from './recorder.ts'

/** What the store holds of a device when the runtime first meets it. */
export interface Remembered {
  contact?: ContactRow
  layouts: KnownLayout[]
  alarms: Pick<AlarmRow, 'code' | 'is_on'>[]
}

/** By so much the clocks of two servers may differ. */
const clockSkew = 5000

const silence: WatchedAlarm = {
  code: 0,
  variable: null,
  description: 'The device is silent',
  unit: '',
  audience: { sms: true, smsNumbers: [], mailAddresses: [] },
}

/** One device as the active server follows it. Every time is handed in. */
export class TrackedDevice {
  readonly project: TrackedProject
  readonly id: number
  readonly reception: Reception
  fields: DeviceFields
  /** The static IP as a sender's address would be spelt, or empty. */
  staticAddress = ''
  sign: Signer | undefined
  lastMessage: number | null
  sender: Sender | undefined
  littleEndian: boolean
  readonly #recorder: Recorder
  readonly #monitor: Monitor
  readonly #alarms: Map<number, boolean>
  /** The server's own downtime is not the device's silence. */
  #watchedSince: number
  /** When this run first heard it. Earlier stamps may be those of another clock. */
  #heardSince = Infinity
  #refusal: StoredRefusal | null
  #resets: number
  #outOfServiceUntil = 0

  constructor(
    project: TrackedProject,
    { id, ...fields }: DeviceFields & { id: number },
    { contact, layouts, alarms }: Remembered,
    recorder: Recorder,
    now: number,
  ) {
    this.project = project
    this.id = id
    this.fields = fields
    this.reception = new Reception(contact, layouts)
    this.lastMessage = contact?.last_message ?? null
    this.sender = contact?.address ? { address: contact.address, port: contact.port } : undefined
    this.littleEndian = contact?.little_endian === 1
    this.#refusal = JSON.parse(contact?.refusal ?? 'null')
    this.#resets = contact?.resets ?? 0
    this.#recorder = recorder
    this.#watchedSince = now
    this.#alarms = new Map(alarms.map(({ code, is_on }) => [code, is_on === 1]))
    this.#monitor = new Monitor(
      {
        alarm: (alarm, isOn, value, time) =>
          this.#signal(alarm, { type: isOn ? 'raise' : 'return' }, time, value),
        event: (subject, previous, value, time) =>
          recorder.addEvent(this, { ...subject, previous, value, time }),
        sample: (code, value, time, heardAt) =>
          recorder.addSample({ project_id: project.id, code, time, value }, heardAt),
      },
      this.#alarms,
    )
    // If the clock was set back since, how long ago the device was heard is not known.
    const staleAt = now - fields.timeout * 1000
    const latest = this.#alarms.get(silence.code) ? staleAt : now + clockSkew
    if ((this.lastMessage ?? 0) > latest) this.#restamp((time) => Math.min(time, staleAt))
  }

  /** Takes the device's configuration. An alarm whose definition stays keeps its state. */
  configure(
    { id: _id, variables, vanished: _vanished, ...fields }: DeviceRecord,
    now: number,
  ): void {
    const { reception } = this
    this.fields = fields
    this.staticAddress = canonicalAddress(fields.ipAddress)
    if (reception.expect(variables)) this.#recorder.touchLayouts(this)
    if (fields.polling && reception.etalon !== reception.currentEtalon) {
      reception.switchTo(reception.currentEtalon)
      this.#recorder.touch(this)
    }
    const isCurrent = reception.etalon === reception.currentEtalon
    this.#monitor.define(fields.shortname, variables)
    this.#monitor.place(
      isCurrent ? variables : reception.layoutOf(reception.etalon),
      reception.image,
    )

    const defined = this.#monitor.definedAlarms().set(silence.code, silence)
    for (const code of this.#alarms.keys()) {
      const alarm = defined.get(code)
      if (alarm) this.#signal(alarm, { type: 'describe' }, now)
      else this.#removeAlarm(code, 'Its definition is no longer active.', now)
    }
    const freshSince = Math.max(this.#watchedSince, now - fields.timeout * 1000)
    this.#monitor.review(reception.image, freshSince, now)
  }

  control(row: ControlRow | undefined): void {
    this.sign = signerOf(row?.signing_key ?? null)
    this.#outOfServiceUntil = row?.out_until ?? 0
    if (!row || row.resets === this.#resets) return
    this.#resets = row.resets
    this.reception.forgetOrder()
    this.#recorder.touch(this)
  }

  /** Takes a datagram that has passed every check. `stuck` is an ignored one that needs an admin. */
  take(
    datagram: Datagram,
    { address, port, time }: Sender & { time: number },
  ): 'accepted' | 'ignored' | 'stuck' {
    const { reception } = this
    const hasKey = this.sign !== undefined
    if (datagram.etalon !== reception.etalon) this.#switchFor(datagram)
    const taken = reception.take(datagram, time, hasKey)
    if (!taken && reception.noteIgnored(datagram)) {
      if (hasKey) return 'stuck'
      reception.forgetOrder()
      return this.take(datagram, { address, port, time })
    }
    if (!taken) return 'ignored'
    this.littleEndian = datagram.littleEndian
    this.#heard(taken, { address, port }, time)
    return 'accepted'
  }

  /** Takes what a source has read. */
  deliver(values: TypedValue[], sender: Sender, time: number): void {
    this.#heard(this.reception.put(values, time), sender, time)
  }

  noteRefusal(refusal: StoredRefusal): void {
    this.#refusal = refusal
    this.#recorder.touch(this)
  }

  /** Lets time pass: delays run out, and silence becomes an alarm. */
  tick(now: number): void {
    const quietSince = Math.max(this.lastMessage ?? now, this.#watchedSince)
    const isSilent = now - quietSince >= this.fields.timeout * 1000
    this.#monitor.tick(now, isSilent)
    if (now < this.#outOfServiceUntil) {
      this.#removeAlarm(silence.code, 'The device is out of service.', now)
    } else if (isSilent && !this.#alarms.get(silence.code)) {
      this.#alarms.set(silence.code, true)
      this.#signal(silence, { type: 'raise' }, now)
      this.#recorder.noteTurn(this, 'silent')
    }
  }

  /**
   * The clock was set by so much. What this run has heard keeps its age. What was heard before it
   * may have the right stamp already, and is moved only so that it does not pass for new.
   */
  followClock(by: number): void {
    const heardSince = this.#heardSince
    this.#heardSince += by
    this.#watchedSince += by
    this.#monitor.followClock(by)
    const started = this.#watchedSince
    this.#restamp((time) => {
      if (time >= heardSince || (by < 0 && time > started)) return time + by
      return by < 0 ? Math.min(time, started - this.fields.timeout * 1000) : time
    })
  }

  #restamp(change: (time: number) => number): void {
    if (this.lastMessage === null) return
    this.lastMessage = change(this.lastMessage)
    this.reception.image.restamp(change)
    this.#recorder.touch(this)
  }

  /** An alarm's time on the shelf is over. */
  expire(code: number, now: number): void {
    const alarm = code === silence.code ? silence : this.#monitor.definedAlarms().get(code)
    if (alarm) this.#signal(alarm, { type: 'expire' }, now)
  }

  /** The device was deleted. What was heard of it stays, in case that is undone. */
  retire(now: number): void {
    for (const code of this.#alarms.keys()) this.#removeAlarm(code, 'Its device was deleted.', now)
  }

  contactRow(): ContactRow {
    const { latest, etalon, image } = this.reception
    return {
      project_id: this.project.id,
      device_id: this.id,
      last_message: this.lastMessage,
      address: this.sender?.address ?? null,
      port: this.sender?.port ?? 0,
      boot: latest.boot,
      sequence: latest.sequence,
      little_endian: Number(this.littleEndian),
      resets: this.#resets,
      refusal: this.#refusal && JSON.stringify(this.#refusal),
      etalon,
      image: image.pack(),
    }
  }

  layoutRows(): LayoutRow[] {
    const keys = { project_id: this.project.id, device_id: this.id }
    return this.reception.layouts.map(({ etalon, position, layout }) => ({
      ...keys,
      etalon,
      position,
      layout,
    }))
  }

  #switchFor(datagram: Datagram): void {
    const { reception } = this
    if (!reception.isLatest(datagram)) return
    reception.switchTo(datagram.etalon)
    this.#monitor.place(reception.layoutOf(reception.etalon), reception.image)
  }

  #heard(parts: [number, number][], sender: Sender, time: number): void {
    if (this.lastMessage === null) this.#recorder.noteTurn(this, 'firstHeard')
    this.lastMessage = time
    this.#heardSince = Math.min(this.#heardSince, time)
    this.sender = sender
    this.#recorder.touch(this)
    for (const [from, to] of parts) this.#monitor.observe(this.reception.image, from, to, time)
    if (!this.#alarms.get(silence.code)) return
    this.#alarms.set(silence.code, false)
    this.#signal(silence, { type: 'return' }, time)
    this.#recorder.noteTurn(this, 'heardAgain')
  }

  #removeAlarm(code: number, note: string, time: number): void {
    if (!this.#alarms.delete(code)) return
    const action = { type: 'remove', note } as const
    this.#recorder.addSignal(this.project, {
      deviceId: this.id,
      code,
      action,
      time,
      recipients: [],
    })
  }

  #signal(
    { audience, ...subject }: WatchedAlarm,
    action: AlarmAction,
    time: number,
    value?: number | string | null,
  ): void {
    const chosen = audience.smsNumbers.length > 0 ? audience.smsNumbers : this.project.smsNumbers
    const numbers = audience.sms ? [...chosen, ...this.fields.smsUsers] : []
    this.#recorder.addSignal(this.project, {
      deviceId: this.id,
      code: subject.code,
      action,
      time,
      value,
      names: { ...subject, device: this.fields.shortname },
      recipients: recipientsOf(numbers, audience.mailAddresses),
    })
  }
}
