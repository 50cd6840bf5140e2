import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '@velin/sdk'
import { sentenceKey } from '@velin/sdk/internal'
import { runtimeClock } from '../../platform/clock.ts'
import { oncePerMinute } from '../../platform/throttle.ts'
import { monotonic, second } from '../../platform/time.ts'
import { Wakeup } from '../../platform/wakeup.ts'
import type { Services } from '../../projects/services.ts'
import type { Counters } from '../counters.ts'
import { RefusalLog } from '../devices/refusal-log.ts'
import { channelsOf } from '../notifications/gateways.ts'
import type { ProtocolHost } from '../protocols/protocol.ts'
import { type Protocols, protocols } from '../protocols/protocols.ts'
import type { Inbox } from '../protocols/udp/inbox.ts'
import type { LiveDb } from '../store/live-db.ts'
import { followClock, noteClockSet, type TimeHolders } from './clock-follower.ts'
import { reportGap } from './gap-log.ts'
import { Plant } from './plant.ts'
import { Receivers } from './receivers.ts'
import { Recorder } from './recorder.ts'
import { Shelves } from './shelves.ts'
import { Standing } from './standing.ts'
import { type Succession, Term } from './term.ts'
import type { TrackedDevice } from './tracked-device.ts'
import { Writer } from './writer.ts'

export interface EngineParts {
  services: Services
  db: LiveDb
  inbox: Inbox
  counters: Counters
  protocols?: Protocols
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
 * messages and lets time pass, one thing at a time.
 */
export class Engine {
  readonly #parts: EngineParts
  readonly #plant: Plant
  readonly #receivers: Receivers
  readonly #recorder: Recorder
  readonly #writer: Writer
  readonly #standing: Standing
  readonly #shelves: Shelves
  readonly #term = new Term()
  #claiming: Promise<void> | undefined
  readonly #refusals: RefusalLog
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
    const { services, db, counters, clockSet, standing = new Standing() } = parts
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
    this.#refusals = refusals
    this.#receivers = new Receivers(parts.protocols ?? protocols, this.#host())
    this.#plant = new Plant(services, db, recorder, this.#receivers, counters)
    this.#shelves = new Shelves(db, this.#plant, recorder)
    const store = { db, recorder, term: this.#term, standing }
    this.#writer = new Writer({ services, ...store, refusals, counters, wakeup: written })
    this.#timeHolders = { db, log: services.log, plant: this.#plant, recorder, refusals, clockSet }
  }

  #host(): ProtocolHost {
    const { services, db, counters, inbox } = this.#parts
    return {
      ...{ services, db, counters, inbox, refusals: this.#refusals, wake: this.#wakeup.wake },
      deviceWith: (identificator) => this.#plant.withIdentificator(identificator),
      isOutdated: (identificator) => this.#plant.isOutdated(identificator),
      catchUp: async (identificator) => {
        const device = this.#plant.withIdentificator(identificator)
        if (device) await this.#load(device)
      },
      notebook: this.#recorder.notebook,
      keep: (keeper) => this.#recorder.keep(keeper),
      addGap: (gap) => this.#recorder.addGap(gap),
    }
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
    while (!ended.aborted && !inbox.isSpent) {
      await this.#step().catch((error) => report(`Receiving failed: ${messageOf(error)}`))
      if (this.#receivers.waiting || this.#nextOutdated()) await nextTurn()
      else if (!inbox.isSpent) await this.#wakeup.wait(ended, tickInterval)
    }
    for (const unsubscribe of subscriptions) unsubscribe()
    this.#receivers.dropAll()
    this.#refusals.summarise()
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
      events.on('addressesChanged', ({ projectId }) => this.#receivers.reconnect(projectId)),
      events.on('resync', () => {
        this.#nextSurvey = 0
        for (const projectId of this.#surveyed.keys()) {
          mark(projectId, 'changes')
          this.#receivers.reconnect(projectId)
        }
      }),
      events.on('writeRequested', async (request) => {
        // Another server may be the active one by now, and a command must not go out twice.
        if (this.#standing.state !== 'active') return
        const device = this.#plant.device(request.projectId, request.deviceId)
        const result = await this.#receivers.write(device, request)
        const messageKey = sentenceKey(result.message)
        await events.publish('writeAnswered', { id: request.id, result, messageKey })
      }),
    ]
  }

  async #step(): Promise<void> {
    if (monotonic() >= this.#nextSurvey && this.#standing.state !== 'holding') await this.#survey()
    await this.#catchUp()
    await this.#takeMessages()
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
      if (how === 'anew') this.#plant.forget(id)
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

  async #takeMessages(): Promise<void> {
    const until = monotonic() + longestTurn
    while (monotonic() < until) {
      // News of a change comes by another port, and a message sent after it must not overtake it.
      this.#parts.services.events.deliverWaiting()
      const waiting = this.#due.size === 0 && this.#receivers.waiting
      if (!waiting) return
      await waiting.receiver.takeWaiting?.()
    }
  }

  async #tick(): Promise<void> {
    this.#nextTick = monotonic() + tickInterval
    // A message that is waiting to be read is not silence.
    const now = runtimeClock.at(this.#receivers.waiting?.since ?? monotonic())
    this.#plant.tick(now)
    this.#refusals.tick(now)
    this.#recorder.completeUntil = now
    this.#standing.waitingRows = this.#recorder.waitingRows
    if (this.#standing.state !== 'active') return
    await this.#shelves.tick(now)
    await followClock(this.#timeHolders)
  }
}
