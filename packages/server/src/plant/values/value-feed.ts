import type { ValueQuery, WatchedValue } from '@velin/sdk'
import type { Events } from '../../platform/events.ts'
import { pause, Wakeup } from '../../platform/wakeup.ts'
import type { Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import { DeviceSelection } from './device-selection.ts'
import { select } from './selection.ts'

/** One stream's place in a feed. A stalled one holds at most one row for each variable. */
export class Subscription {
  readonly wakeup = new Wakeup()
  readonly changed = new Map<string, WatchedValue>()
  /** Arrivals by shortname, for a stream that asked for them. */
  readonly heard: Map<string, Date> | undefined
  needsAll = true
  failure: { error: unknown } | undefined

  constructor({ heard }: ValueQuery) {
    this.heard = heard ? new Map() : undefined
  }

  get hasNews(): boolean {
    return this.needsAll || this.changed.size > 0 || Boolean(this.heard?.size)
  }
}

const stalenessInterval = 500
/** A first change is sent at once. Those that follow, of values or of files, are gathered so long. */
const restBetweenReads = 250

/** Follows the values of one query for all the streams that asked for it. */
export class ValueFeed {
  /** Undefined until the first reading. */
  rows: Map<string, WatchedValue> | undefined
  readonly #scope: Scope
  readonly #query: ValueQuery
  readonly #subscriptions = new Set<Subscription>()
  readonly #ending = new AbortController()
  readonly #wakeup = new Wakeup()
  readonly #heard = new Set<DeviceSelection>()
  readonly #staleness = new Map<DeviceSelection, number>()
  #devices = new Map<number, DeviceSelection>()
  #isOutdated = true

  private constructor(scope: Scope, query: ValueQuery) {
    this.#scope = { ...scope, visibility: undefined }
    this.#query = query
  }

  static readonly #open = new WeakMap<Events, Map<string, ValueFeed>>()

  /** Joins the feed of a query, which is started if it is not running. */
  static join(scope: Scope, query: ValueQuery, subscription: Subscription): ValueFeed {
    const feeds = ValueFeed.#open.get(scope.events) ?? new Map<string, ValueFeed>()
    ValueFeed.#open.set(scope.events, feeds)
    const { heard: _heard, units: _units, ...choice } = query
    const key = JSON.stringify([scope.project.id, choice])
    let feed = feeds.get(key)
    if (!feed) {
      feed = new ValueFeed(scope, query)
      feeds.set(key, feed)
      feed.#ending.signal.addEventListener('abort', () => feeds.delete(key))
      void feed.#run()
    }
    feed.#subscriptions.add(subscription)
    return feed
  }

  leave(subscription: Subscription): void {
    this.#subscriptions.delete(subscription)
    if (this.#subscriptions.size === 0) this.#ending.abort()
  }

  #listen(): (() => void)[] {
    const { events, project } = this.#scope
    const outdate = (): void => {
      this.#isOutdated = true
      this.#wakeup.wake()
    }
    return [
      events.on('resync', outdate),
      events.on('projectChanged', ({ projectId, kinds }) => {
        const matters =
          kinds.includes('device') ||
          (kinds.includes('display') && this.#query.display !== undefined)
        if (projectId === project.id && matters) outdate()
      }),
      events.on('valuesChanged', ({ projectId, deviceIds }) => {
        if (projectId !== project.id) return
        for (const id of deviceIds) {
          const device = this.#devices.get(id)
          if (device) this.#heard.add(device)
        }
        if (this.#heard.size > 0) this.#wakeup.wake()
      }),
    ]
  }

  async #run(): Promise<void> {
    const { signal } = this.#ending
    const listeners = this.#listen()
    try {
      while (!signal.aborted) {
        const hasNews = this.#isOutdated || this.#heard.size > 0
        await (this.#isOutdated ? this.#select() : this.#update())
        for (const each of this.#subscriptions) if (each.hasNews) each.wakeup.wake()
        if (hasNews) await pause(restBetweenReads, signal)
        await this.#wakeup.wait(signal, stalenessInterval)
      }
    } catch (error) {
      for (const each of this.#subscriptions) {
        each.failure = { error }
        each.wakeup.wake()
      }
    }
    this.#ending.abort()
    for (const stopListening of listeners) stopListening()
  }

  async #select(): Promise<void> {
    this.#isOutdated = false
    // After a restore, the project has another database.
    const project = await this.#scope.projects.open(this.#scope.project.id)
    const devices = await select({ ...this.#scope, project }, this.#query)
    this.#devices = new Map(devices.map((device) => [device.id, device]))
    this.#heard.clear()
    this.#staleness.clear()
    await DeviceSelection.read(await openLive(this.#scope), project.id, devices)
    const now = Date.now()
    for (const device of devices) this.#staleness.set(device, device.staleness(now))
    const rows = devices.flatMap((device) => device.values(now))
    this.rows = new Map(rows.map((row) => [row.variable, row]))
    for (const each of this.#subscriptions) each.needsAll = true
  }

  async #update(): Promise<void> {
    const heard = new Set(this.#heard)
    this.#heard.clear()
    if (heard.size > 0)
      await DeviceSelection.read(await openLive(this.#scope), this.#scope.project.id, [...heard])
    const now = Date.now()
    for (const device of this.#devices.values()) {
      const staleness = device.staleness(now)
      if (!heard.has(device) && staleness === this.#staleness.get(device)) continue
      this.#staleness.set(device, staleness)
      const rows = device.values(now)
      const arrival = heard.has(device) && device.lastArrival(rows)
      if (arrival)
        for (const each of this.#subscriptions) each.heard?.set(device.shortname, arrival)
      for (const [index, row] of rows.entries()) {
        const before = this.rows?.get(row.variable)
        this.rows?.set(row.variable, row)
        const hasChanged = before?.value !== row.value || before.quality !== row.quality
        const isRenewed = device.isComputedAt(index) && Number(before?.time) !== Number(row.time)
        if (!hasChanged && !isRenewed) continue
        for (const each of this.#subscriptions)
          if (hasChanged || each.heard) each.changed.set(row.variable, row)
      }
    }
  }
}
