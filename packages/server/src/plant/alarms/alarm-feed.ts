import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Events } from '../../platform/events.ts'
import { pause, Wakeup } from '../../platform/wakeup.ts'
import type { Scope } from '../scope.ts'
import type { LiveDb } from '../store/live-db.ts'
import { lastNumber } from '../store/numbers.ts'
import { openLive } from '../store/open.ts'
import { type AlarmEntry, readEntries, toEntry } from './alarm-entries.ts'
import { alarmIdOf, readAlarms } from './alarm-store.ts'

/** What became of one alarm. It is normal where its entry is undefined. */
export interface AlarmChange {
  alarmId: string
  before: AlarmEntry | undefined
  after: AlarmEntry | undefined
}

/** A first change is sent at once. Those that follow are gathered so long. */
const restBetweenReads = 200
/** Another server may die between storing a change and telling of it. */
const lookInterval = 5000
/** Whoever is further behind than this, the feed or one of its streams, starts from all alarms. */
const maxChanges = 5000

/**
 * Follows a project's active alarms for all of its streams. The history's numbers say which alarms
 * to read again, whichever server changed them. A stream keeps only its place among the changes.
 */
export class AlarmFeed {
  /** How many changes there have been. */
  version = 0
  readonly #scope: Scope
  readonly #entries = new Map<string, AlarmEntry>()
  readonly #followers = new Set<Wakeup>()
  readonly #ending = new AbortController()
  readonly #wakeup = new Wakeup()
  #recent: AlarmChange[] = []
  #all: readonly AlarmEntry[] | undefined
  /** The last of the history's numbers that the entries reflect. Undefined calls for a whole read. */
  #number: number | undefined
  #isOutdated = false
  readonly #reads = { begun: 0, done: 0 }
  #failure: { error: unknown } | undefined
  #turn: Promise<unknown> = Promise.resolve()

  private constructor(scope: Scope) {
    this.#scope = scope
  }

  static readonly #open = new WeakMap<Events, Map<number, AlarmFeed>>()

  /** Gives the project's feed once it is up to date, and again after changes, until the signal. */
  static async *follow(scope: Scope, signal: AbortSignal): AsyncGenerator<AlarmFeed> {
    const feed = AlarmFeed.#of(scope)
    const follower = new Wakeup()
    feed.#followers.add(follower)
    // The first list has to hold all that was done before it was asked for.
    const firstRead = feed.#reads.begun + 1
    feed.#wakeup.wake()
    try {
      for (let given: number | undefined; !signal.aborted; await follower.wait(signal)) {
        if (feed.#failure) throw feed.#failure.error
        if (feed.#reads.done < firstRead || given === feed.version) continue
        given = feed.version
        yield feed
      }
    } finally {
      feed.#followers.delete(follower)
      if (feed.#followers.size === 0) feed.#ending.abort()
    }
  }

  static #of(scope: Scope): AlarmFeed {
    const feeds = AlarmFeed.#open.get(scope.events) ?? new Map<number, AlarmFeed>()
    AlarmFeed.#open.set(scope.events, feeds)
    const running = feeds.get(scope.project.id)
    if (running) return running
    const feed = new AlarmFeed(scope)
    feeds.set(scope.project.id, feed)
    feed.#ending.signal.addEventListener('abort', () => feeds.delete(scope.project.id))
    void feed.#run()
    return feed
  }

  /** The alarms of this version, in no order. Later changes leave the array alone. */
  get all(): readonly AlarmEntry[] {
    this.#all ??= [...this.#entries.values()]
    return this.#all
  }

  /** One change for each alarm since a version, or undefined if that is too long ago. */
  changesSince(version: number): AlarmChange[] | undefined {
    const start = this.#recent.length - (this.version - version)
    if (start < 0) return undefined
    const merged = new Map<string, AlarmChange>()
    for (const change of this.#recent.slice(start)) {
      const { before } = merged.get(change.alarmId) ?? change
      merged.set(change.alarmId, { ...change, before })
    }
    return [...merged.values()]
  }

  /** Lets one stream take a step in each turn of the event loop, however many are waiting. */
  turn(): Promise<unknown> {
    this.#turn = this.#turn.then(() => nextTurn())
    return this.#turn
  }

  async #run(): Promise<void> {
    const { events, project } = this.#scope
    const { signal } = this.#ending
    const listeners = [
      events.on(
        'alarmsChanged',
        ({ projectId }) => projectId === project.id && this.#wakeup.wake(),
      ),
      events.on('resync', () => {
        this.#isOutdated = true
        this.#wakeup.wake()
      }),
    ]
    try {
      const db = await openLive(this.#scope)
      for (await this.#wakeup.wait(signal); !signal.aborted; ) {
        this.#reads.begun++
        await this.#read(db)
        this.#reads.done++
        for (const follower of this.#followers) follower.wake()
        await pause(restBetweenReads, signal)
        await this.#wakeup.wait(signal, lookInterval)
      }
    } catch (error) {
      this.#failure = { error }
      for (const follower of this.#followers) follower.wake()
    }
    this.#ending.abort()
    for (const stopListening of listeners) stopListening()
  }

  async #read(db: LiveDb): Promise<void> {
    const projectId = this.#scope.project.id
    const known = this.#isOutdated ? undefined : this.#number
    this.#isOutdated = false
    // Read before the alarms, so that what changes meanwhile is read again the next time.
    const latest = await lastNumber(db, projectId, 'alarm')
    if (latest === known) return
    const alarmIds = known === undefined ? undefined : await this.#changedIds(db, known, latest)
    if (alarmIds) {
      const entries: AlarmEntry[] = []
      for await (const rows of readAlarms(db, projectId, alarmIds))
        entries.push(...rows.map(toEntry))
      this.#replace(alarmIds, entries)
    } else {
      const entries = await readEntries(db, projectId)
      this.#replace(this.#entries.keys(), entries)
    }
    this.#number = latest
  }

  /** The alarms that changed between two of the history's numbers, if it can tell. */
  async #changedIds(db: LiveDb, known: number, latest: number): Promise<string[] | undefined> {
    if (latest - known > maxChanges) return undefined
    const rows = await db
      .selectFrom('alarm_log')
      .select(['device_id', 'code'])
      .where('project_id', '=', this.#scope.project.id)
      .where('id', '>', known)
      .where('id', '<=', latest)
      .execute()
    return rows.length === latest - known ? rows.map(alarmIdOf) : undefined
  }

  /** Takes the entries that were found when some alarms were looked for. */
  #replace(sought: Iterable<string>, entries: AlarmEntry[]): void {
    const found = new Map(entries.map((entry) => [entry.alarmId, entry]))
    for (const alarmId of new Set([...sought, ...found.keys()])) {
      const [before, after] = [this.#entries.get(alarmId), found.get(alarmId)]
      if (before?.json === after?.json) continue
      if (after) this.#entries.set(alarmId, after)
      else this.#entries.delete(alarmId)
      this.#recent.push({ alarmId, before, after })
      this.#all = undefined
      this.version++
    }
    this.#recent = this.#recent.slice(-maxChanges)
  }
}
