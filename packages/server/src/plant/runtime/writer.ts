import { setImmediate as nextTurn } from 'node:timers/promises'
import { aboutPlant, sentenceOf } from '@velin/sdk/internal'
import { runtimeClock } from '../../platform/clock.ts'
import { groupBy } from '../../platform/group.ts'
import { inBatches } from '../../platform/storage/queries.ts'
import { monotonic } from '../../platform/time.ts'
import { pause, type Wakeup } from '../../platform/wakeup.ts'
import type { Services } from '../../projects/services.ts'
import { AlarmLog } from '../alarms/alarm-log.ts'
import type { Counters } from '../counters.ts'
import type { RefusalLog } from '../devices/refusal-log.ts'
import { refuse } from '../devices/refusals.ts'
import { formatSender } from '../devices/sender.ts'
import type { LiveDb } from '../store/live-db.ts'
import { reportGap } from './gap-log.ts'
import type { Turn } from './journal.ts'
import type { Recorder, Written } from './recorder.ts'
import type { Standing } from './standing.ts'
import { Superseded, type Term, type TermRow } from './term.ts'

const turnLines: Record<Turn, [level: 'info' | 'warn', message: string]> = {
  firstHeard: ['info', 'The device is heard for the first time'],
  silent: ['warn', 'The device has gone silent'],
  heardAgain: ['info', 'The device is heard again'],
  partlyRead: ['warn', 'The device is partly read'],
  wholeAgain: ['info', 'The device is wholly read again'],
}

export interface WriterParts {
  services: Services
  db: LiveDb
  recorder: Recorder
  refusals: RefusalLog
  counters: Counters
  term: Term
  standing: Standing
  /** Woken by the recorder. */
  wakeup: Wakeup
}

const retryWait = 1000
/** A quiet plant is written too, so that the gap after a kill begins at most this long before it. */
const longestRest = 5000
const devicesBlamed = 100
const shortestRest = 40
/** SQLite has one connection, for which each step of sending would wait a whole part of a storm. */
const sendersTurn = 100

/** A quiet plant is written at once. A busy one is written less often, in bigger transactions. */
function restAfter(took: number): number {
  return Math.min(Math.max(took * 4, shortestRest), 400)
}

function tellsOfCritical({ alarms }: Written): boolean {
  const changes = [...alarms.values()].flat()
  return changes.some(({ notifies, notice }) => notifies && notice?.priority === 'critical')
}

/** Keeps storing what the recorder has gathered, and tells every server. */
export class Writer {
  readonly #parts: WriterParts
  readonly #alarmLog: AlarmLog
  readonly #finishing = new AbortController()

  constructor(parts: WriterParts) {
    this.#parts = parts
    this.#alarmLog = new AlarmLog(parts.services.log)
  }

  /** Ends `run` after one last write. */
  finish(): void {
    this.#finishing.abort()
  }

  /** It also ends, and leaves the rest unwritten, when another server has taken the store over. */
  async run(discard: AbortSignal): Promise<void> {
    await this.#keepWriting(discard)
    this.#alarmLog.summarise()
  }

  async #keepWriting(discard: AbortSignal): Promise<void> {
    const { wakeup, standing, recorder, services } = this.#parts
    const { signal } = this.#finishing
    while (!discard.aborted) {
      await wakeup.wait(signal, longestRest)
      const isLast = signal.aborted && !recorder.isBehind
      const ending = standing.state === 'database' ? 'database' : 'stopped'
      const start = monotonic()
      try {
        await this.#write(isLast ? ending : null, discard)
        if (isLast) return
        await this.#rest(restAfter(monotonic() - start))
      } catch (error) {
        if (error instanceof Superseded) {
          services.log.warn('Another server has taken over, so this one stops receiving')
          return
        }
        this.#report(error)
        // After a long outage nothing more is received, but what was is kept for the store's return.
        if (signal.aborted && ending === 'stopped') return
        await pause(retryWait, ending === 'database' ? discard : signal)
        wakeup.wake()
      }
    }
  }

  /** A critical alarm ends it early. */
  async #rest(milliseconds: number): Promise<void> {
    const { recorder } = this.#parts
    const { signal } = this.#finishing
    const end = monotonic() + milliseconds
    do await pause(shortestRest, signal)
    while (monotonic() < end && recorder.unwritten.urgent.size === 0 && !signal.aborted)
  }

  async #write(ending: TermRow['ending'], discard: AbortSignal): Promise<void> {
    const { recorder, wakeup } = this.#parts
    const wasBehind = recorder.isBehind
    let written = await this.#writePart(ending)
    while (recorder.isBehind) {
      // Messages are received and sent between the parts of a storm.
      await (tellsOfCritical(written) ? pause(sendersTurn, this.#finishing.signal) : nextTurn())
      if (discard.aborted) return
      written = await this.#writePart(ending)
    }
    if (wasBehind) wakeup.wake()
  }

  async #writePart(ending: TermRow['ending']): Promise<Written> {
    const { db, recorder, counters, services, term, standing } = this.#parts
    standing.waitingRows = recorder.waitingRows
    const written = await recorder.write(db, term, runtimeClock.now(), ending)
    standing.waitingRows = recorder.waitingRows
    counters.add('alarmsRaised', written.raised)
    counters.add('rowsDropped', written.replaced)
    for (const gap of written.gaps) reportGap(services.log, counters, gap)
    this.#logTurns(written)
    this.#alarmLog.tick(monotonic())
    for (const [{ name }, applied] of written.alarms) this.#alarmLog.add(name, applied, monotonic())
    await this.#announce(written)
    return written
  }

  #logTurns({ turns }: Written): void {
    const { log } = this.#parts.services
    for (const [{ project, fields }, turn] of turns) {
      const about = { project: project.name, device: fields.shortname, ident: fields.identificator }
      const [level, message] = turnLines[turn]
      log[level](message, about)
    }
  }

  async #announce({ devices, alarms }: Written): Promise<void> {
    const { events } = this.#parts.services
    const byProject = groupBy(devices, ({ project }) => project.id)
    const values = [...byProject].flatMap(([projectId, heard]) =>
      [...inBatches(heard.map(({ id }) => id))].map((deviceIds) =>
        events.publish('valuesChanged', { projectId, deviceIds }),
      ),
    )
    const news = [...alarms.keys()].map(({ id }) =>
      events.publish('alarmsChanged', { projectId: id }),
    )
    await Promise.all([...values, ...news])
  }

  #report(error: unknown): void {
    const { recorder, refusals } = this.#parts
    const time = runtimeClock.now()
    const fault = { code: -6, reason: aboutPlant.notStored({ cause: sentenceOf(error) }) }
    const heard = recorder.waitingDevices.slice(0, devicesBlamed)
    for (const device of heard.length > 0 ? heard : [undefined]) {
      const sender = device?.sender ? formatSender(device.sender) : ''
      refuse(refusals, device, fault, { sender, time })
    }
  }
}
