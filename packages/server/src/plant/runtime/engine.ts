import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { type CommandResult, messageOf } from '@velin/sdk'
import { runtimeClock } from '../../platform/clock.ts'
import { oncePerMinute } from '../../platform/throttle.ts'
import { monotonic, second } from '../../platform/time.ts'
import { Wakeup } from '../../platform/wakeup.ts'
import type { Services } from '../../projects/services.ts'
import { channelsOf } from '../notifications/gateways.ts'
import { identificatorOf, type Packet, packetsOf } from '../protocols/udp/batch.ts'
import type { Forwarder } from '../protocols/udp/forwarder.ts'
import type { Inbox } from '../protocols/udp/inbox.ts'
import { formatSender, type ReceiverParts, receive, refuse } from '../protocols/udp/receiver.ts'
import { RefusalLog } from '../protocols/udp/refusal-log.ts'
import type { LiveDb } from '../store/tables.ts'
import { type Succession, Term } from '../store/term.ts'
import { followClock, noteClockSet, type TimeHolders } from './clock-follower.ts'
import type { Counters } from './counters.ts'
import { reportGap } from './gap-log.ts'
import type { WriteRequest } from './messages.ts'
import { Plant } from './plant.ts'
import { Polling } from './polling.ts'
import { Recorder } from './recorder.ts'
import { Standing } from './standing.ts'
import type { TrackedDevice } from './tracked-device.ts'
import { Writer } from './writer.ts'

export interface EngineParts {
  services: Services
  db: LiveDb
  inbox: Inbox
  forwarder: Forwarder
  counters: Counters
  standing?: Standing
  succession?: Succession
  /** Woken when the clock has been set. */
  clockSet?: Wakeup
}

const tickInterval = 250
/** Events can be lost between servers, so the list of projects is also compared now and then. */
const surveyInterval = 15_000
const retryWait = 5000
const longestTurn = 20
/** A server that was cut off with its database needs about this long to store what it has kept. */
const handOverWait = 1500

/**
 * The active server's one loop over its devices: it follows their configuration, takes their
 * datagrams and lets time pass, one thing at a time.
 */
export class Engine {
  readonly #parts: EngineParts
  readonly #plant: Plant
  readonly #polling: Polling
  readonly #recorder: Recorder
  readonly #writer: Writer
  readonly #standing: Standing
  readonly #term = new Term()
  #claiming: Promise<void> | undefined
  readonly #receiver: ReceiverParts
  readonly #timeHolders: TimeHolders
  readonly #wakeup = new Wakeup()
  /** Projects to catch up with. `anew` forgets all that is known of one first. */
  readonly #due = new Map<number, 'changes' | 'everything' | 'anew'>()
  /** When each project that could not be read is tried again. */
  readonly #failing = new Map<number, number>()
  #surveyed = new Map<number, string>()
  #nextSurvey = 0
  #nextTick = 0

  constructor(parts: EngineParts) {
    const { services, db, counters, forwarder, clockSet, standing = new Standing() } = parts
    const refusals = new RefusalLog(services.log.warn)
    const written = new Wakeup()
    const warn = oncePerMinute(services.log.warn)
    const recorder = new Recorder(channelsOf(services.settings), written.wake, () => {
      counters.add('rowsDropped')
      warn('History is being dropped, as the database does not take it')
    })
    this.#parts = parts
    this.#recorder = recorder
    this.#standing = standing
    this.#polling = new Polling(services, refusals)
    this.#plant = new Plant(services, db, recorder, this.#polling)
    const store = { db, recorder, term: this.#term, standing }
    this.#writer = new Writer({ services, ...store, refusals, counters, wakeup: written })
    const deviceOf = (identificator: number) => this.#plant.withIdentificator(identificator)
    this.#receiver = { deviceOf, forward: forwarder.send, refusals, counters }
    this.#timeHolders = { db, log: services.log, plant: this.#plant, recorder, refusals, clockSet }
  }

  /** Takes the store over, once, and notes the gap since it was last written. */
  claim(): Promise<void> {
    this.#claiming ??= this.#claim()
    return this.#claiming
  }

  async #claim(): Promise<void> {
    const { services, db, counters, succession = 'killed' } = this.#parts
    if (succession === 'takeover') await sleep(handOverWait)
    const now = runtimeClock.now()
    const { instance } = services.settings
    const { gap, setBack } = await this.#term.claim(db, { instance, succession, now })
    this.#recorder.completeUntil = now
    if (gap) reportGap(services.log, counters, gap)
    if (setBack >= second) noteClockSet(this.#timeHolders, -setBack, now)
  }

  /**
   * Runs until the inbox is closed and empty. It ends sooner, and drops what is unwritten, on
   * `discard` or when another server has taken the store over.
   */
  async run(discard: AbortSignal): Promise<void> {
    const { inbox, services } = this.#parts
    await this.claim()
    const subscriptions = this.#listen()
    const superseded = new AbortController()
    const writing = this.#writer.run(discard).then(() => superseded.abort())
    const ended = AbortSignal.any([discard, superseded.signal])
    const report = oncePerMinute(services.log.error)
    inbox.onArrival = this.#wakeup.wake
    while (!ended.aborted && !inbox.isSpent) {
      await this.#step().catch((error) => report(`Receiving failed: ${messageOf(error)}`))
      if (inbox.oldest || this.#nextOutdated()) await nextTurn()
      else if (!inbox.isSpent) await this.#wakeup.wait(ended, tickInterval)
    }
    for (const unsubscribe of subscriptions) unsubscribe()
    this.#polling.stopAll()
    this.#receiver.refusals.summarise()
    this.#standing.waitingRows = this.#recorder.waitingRows
    this.#writer.finish()
    await writing
  }

  #listen(): (() => void)[] {
    const { events } = this.#parts.services
    const mark = (projectId: number, how: 'changes' | 'everything' | 'anew'): void => {
      const before = this.#due.get(projectId)
      if (before === undefined || before === 'changes' || how === 'anew')
        this.#due.set(projectId, how)
      this.#wakeup.wake()
    }
    return [
      events.on('projectChanged', ({ projectId }) => mark(projectId, 'changes')),
      events.on('controlsChanged', ({ projectId }) => mark(projectId, 'changes')),
      events.on('projectReloaded', ({ projectId }) => mark(projectId, 'everything')),
      events.on('projectRemoved', ({ projectId }) => mark(projectId, 'anew')),
      events.on('addressesChanged', ({ projectId }) => this.#polling.reconnect(projectId)),
      events.on('resync', () => {
        this.#nextSurvey = 0
        for (const projectId of this.#surveyed.keys()) {
          mark(projectId, 'changes')
          this.#polling.reconnect(projectId)
        }
      }),
      events.on('writeRequested', async (request) => {
        // Another server may be the active one by now, and a command must not go out twice.
        if (this.#standing.state !== 'active') return
        await events.publish('writeAnswered', {
          id: request.id,
          result: await this.#write(request),
        })
      }),
    ]
  }

  #write(request: WriteRequest): Promise<CommandResult> {
    return this.#polling.write(this.#plant.device(request.projectId, request.deviceId), request)
  }

  async #step(): Promise<void> {
    if (monotonic() >= this.#nextSurvey && this.#standing.state !== 'holding') await this.#survey()
    await this.#catchUp()
    await this.#takeDatagrams()
    const outdated = this.#nextOutdated()
    if (outdated) await this.#load(outdated)
    if (monotonic() >= this.#nextTick) await this.#tick()
  }

  async #survey(): Promise<void> {
    this.#nextSurvey = monotonic() + retryWait
    const rows = await this.#parts.services.projects.list()
    const found = new Map(rows.map((row) => [row.id, `${row.store} ${row.updated_at}`]))
    for (const id of new Set([...found.keys(), ...this.#surveyed.keys()])) {
      if (found.get(id) !== this.#surveyed.get(id) && !this.#due.has(id))
        this.#due.set(id, 'changes')
    }
    this.#surveyed = found
    this.#nextSurvey = monotonic() + surveyInterval
  }

  async #catchUp(): Promise<void> {
    for (const [id, retryAt] of this.#failing) {
      if (retryAt > monotonic()) continue
      this.#failing.delete(id)
      if (!this.#due.has(id)) this.#due.set(id, 'everything')
    }
    for (const [id, how] of [...this.#due]) {
      this.#due.delete(id)
      if (how === 'anew') {
        this.#plant.forget(id)
        this.#writer.purge(id)
      }
      await this.#plant.sync(id, how === 'everything').catch((error) => this.#fail(id, error))
    }
  }

  /** A project that cannot be read must not stop the others. */
  #fail(projectId: number, error: unknown): void {
    if (this.#due.get(projectId) === 'anew') return
    this.#failing.set(projectId, monotonic() + retryWait)
    this.#parts.services.log.error(`Its devices cannot be read: ${messageOf(error)}`, {
      projectId,
    })
  }

  #nextOutdated(): TrackedDevice | undefined {
    for (const device of this.#plant.outdated) {
      if (!this.#failing.has(device.project.id)) return device
    }
    return undefined
  }

  async #load(device: TrackedDevice): Promise<void> {
    const { id } = device.project
    if (!this.#failing.has(id))
      await this.#plant.load(device).catch((error) => this.#fail(id, error))
  }

  async #takeDatagrams(): Promise<void> {
    const { inbox, counters, services } = this.#parts
    const until = monotonic() + longestTurn
    while (monotonic() < until) {
      // News of a change comes by another port, and a datagram sent after it must not overtake it.
      services.events.deliverWaiting()
      const batch = this.#due.size === 0 && inbox.take()
      if (!batch) return
      const time = runtimeClock.at(batch.arrivedAt)
      for (const packet of packetsOf(batch, time)) {
        const outdated = this.#outdatedFor(packet)
        if (outdated) await this.#load(outdated)
        if (outdated && this.#plant.outdated.has(outdated)) this.#refuseUnread(outdated, packet)
        else receive(this.#receiver, packet)
      }
      if (batch.dropped === 0) continue
      counters.add('dropped', batch.dropped)
      const reason = `${batch.dropped} datagrams were dropped, as they came faster than they could be stored`
      this.#receiver.refusals.add({ code: -6, reason, identificator: null, sender: '' }, time)
      const from = runtimeClock.at(batch.droppedAt)
      this.#recorder.addGap({ projectId: null, cause: 'overload', from, to: time, lost: 0 })
    }
  }

  #outdatedFor(packet: Packet): TrackedDevice | undefined {
    if (this.#plant.outdated.size === 0) return undefined
    const device = this.#plant.withIdentificator(identificatorOf(packet))
    return device && this.#plant.outdated.has(device) ? device : undefined
  }

  #refuseUnread(device: TrackedDevice, packet: Packet): void {
    const fault = { code: -6, reason: "Value cacher error: the device's record cannot be read" }
    refuse(this.#receiver.refusals, device, fault, { ...packet, sender: formatSender(packet) })
    this.#parts.counters.add('refused')
    const span = { from: packet.time, to: packet.time }
    this.#recorder.addGap({ projectId: device.project.id, cause: 'database', ...span, lost: 0 })
  }

  async #tick(): Promise<void> {
    this.#nextTick = monotonic() + tickInterval
    // A datagram that is waiting to be read is not silence.
    const now = runtimeClock.at(this.#parts.inbox.oldest?.arrivedAt ?? monotonic())
    this.#plant.tick(now)
    this.#receiver.refusals.tick(now)
    this.#recorder.completeUntil = now
    this.#standing.waitingRows = this.#recorder.waitingRows
    if (this.#standing.state !== 'active') return
    await this.#endShelves(now)
    await followClock(this.#timeHolders)
  }

  async #endShelves(now: number): Promise<void> {
    const expired = await this.#parts.db
      .selectFrom('alarms')
      .select(['project_id', 'device_id', 'code'])
      .where('shelved_until', '<=', now)
      .execute()
    for (const { project_id, device_id, code } of expired) {
      this.#plant.device(project_id, device_id)?.expire(code, now)
    }
  }
}
