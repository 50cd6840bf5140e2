import { messageOf } from '@velin/sdk'
import type { RetentionDays } from '@velin/sdk/internal'
import { runtimeClock } from '../../platform/clock.ts'
import { Pace } from '../../platform/storage/pace.ts'
import type { ProjectRow } from '../../platform/storage/system-schema.ts'
import { day, monotonic } from '../../platform/time.ts'
import { pause } from '../../platform/wakeup.ts'
import { outlastClaims } from '../../projects/claims.ts'
import { indexedProject } from '../../projects/project-index.ts'
import { retentionOf } from '../../projects/retention.ts'
import type { Services } from '../../projects/services.ts'
import { dropOldNotes, ofServer, trimNotes } from '../notes/note-table.ts'
import type { LiveDb } from '../store/live-db.ts'
import { doubtedTime } from './clock-trust.ts'
import { applyRetention } from './retention.ts'

const stamp = (time: number): string => new Date(time).toISOString()

const lookInterval = 100

/** The retention that a deletion went by no longer holds. */
class Outdated extends Error {}

/** Looks at the retention again between steps, so that putting a wrong one right saves the rest. */
class WatchfulPace extends Pace {
  readonly #holds: () => Promise<boolean>
  #lookedAt = monotonic()

  constructor(signal: AbortSignal, holds: () => Promise<boolean>) {
    super(signal)
    this.#holds = holds
  }

  override async step<T>(work: () => Promise<T>): Promise<T> {
    if (monotonic() - this.#lookedAt > lookInterval) {
      if (!(await this.#holds())) throw new Outdated()
      this.#lookedAt = monotonic()
    }
    return super.step(work)
  }
}

/** Undefined once the project is deleted, whose archive keeps all that is left. */
async function retentionNow(services: Services, id: number): Promise<RetentionDays | undefined> {
  const { settings, projects } = services
  try {
    return retentionOf(settings, await (await projects.open(id)).fields())
  } catch (error) {
    if ((await projects.list()).some((row) => row.id === id)) throw error
    return undefined
  }
}

/** Gives the function that deletes every project's old history once, and logs what it deleted. */
export function tidierOf(services: Services, db: LiveDb, signal: AbortSignal): () => Promise<void> {
  const { settings, storage, projects, log } = services
  let lookedAt = monotonic()
  let warnedOf = 0

  async function trustedNow(rows: ProjectRow[]): Promise<number> {
    const [now, ran] = [runtimeClock.now(), Math.round(monotonic() - lookedAt)]
    const retentions = [settings, ...rows.map((row) => retentionOf(settings, indexedProject(row)))]
    const { doubted, before } = await doubtedTime(db, { now, ran }, retentions)
    lookedAt += ran
    if (doubted > 0 && doubted !== warnedOf) {
      log.warn(
        'The clock has leapt ahead, or no server ran for that long. Retention does not count those days',
        { days: (doubted / day).toFixed(1), countsFrom: stamp(now - doubted) },
      )
    }
    if (doubted === 0 && before > 0) log.info('Retention trusts the clock again')
    warnedOf = doubted
    return now - doubted
  }

  async function tidyProject(id: number, project: string, now: number): Promise<void> {
    const retention = await retentionNow(services, id)
    if (!retention) return
    const pace = new WatchfulPace(signal, async () => {
      const { trendDays, historyDays } = (await retentionNow(services, id)) ?? {}
      return trendDays === retention.trendDays && historyDays === retention.historyDays
    })
    // A backup that is being read may hold a longer retention, and has to get all that it keeps.
    await outlastClaims(storage.system, signal, () =>
      log.info('Deleting old history waits for a backup, a restore or a deletion', { project }),
    )
    const report = (what: string, rows: number, before: number): void =>
      log.info(`Old ${what} were deleted`, { project, rows, before: stamp(before) })
    await applyRetention(db, id, retention, now, report, pace)
  }

  async function tidyAll(): Promise<void> {
    const rows = await projects.list()
    const now = await trustedNow(rows)
    for (const { id, fields } of rows) {
      await pause(10, signal)
      signal.throwIfAborted()
      const project = indexedProject({ fields }).name
      // A project that cannot be read keeps everything, and must not stop the others.
      await tidyProject(id, project, now).catch((error) => {
        if (error instanceof Outdated) {
          const cause = 'the project or its retention has changed'
          log.warn(`Deleting old history has stopped partway, since ${cause}`, { project })
        } else if (!signal.aborted) {
          log.error(`Its old history cannot be deleted: ${messageOf(error)}`, { project })
        }
      })
    }
    const { historyDays } = settings
    const before = now - historyDays * day
    if (historyDays > 0) await dropOldNotes(db, ofServer.project_id, before, new Pace(signal))
    await trimNotes(db, signal)
  }

  return () =>
    tidyAll().catch((error) => {
      if (!signal.aborted) throw error
    })
}
