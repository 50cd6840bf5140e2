import { runtimeClock } from '../../platform/clock.ts'
import { day, monotonic } from '../../platform/time.ts'
import { pause } from '../../platform/wakeup.ts'
import { indexedProject } from '../../projects/project-index.ts'
import type { Services } from '../../projects/services.ts'
import { dropOldNotes, ofServer, trimNotes } from '../notes/note-table.ts'
import type { LiveDb } from '../store/live-db.ts'
import { doubtedTime } from './clock-trust.ts'
import { applyRetention } from './retention.ts'

const stamp = (time: number): string => new Date(time).toISOString()

/** Gives the function that deletes every project's old history once, and logs what it deleted. */
export function tidierOf(services: Services, db: LiveDb, signal: AbortSignal): () => Promise<void> {
  const { settings, projects, log } = services
  let lookedAt = monotonic()
  let warnedOf = 0

  async function trustedNow(): Promise<number> {
    const [now, ran] = [runtimeClock.now(), Math.round(monotonic() - lookedAt)]
    const { doubted, before } = await doubtedTime(db, { now, ran }, settings)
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

  return async () => {
    const now = await trustedNow()
    for (const { id, fields } of await projects.list()) {
      await pause(10, signal)
      if (signal.aborted) return
      const project = indexedProject({ fields }).name
      await applyRetention(db, id, settings, now, (what, rows, before) =>
        log.info(`Old ${what} were deleted`, { project, rows, before: stamp(before) }),
      )
    }
    const { historyDays } = settings
    if (historyDays > 0) await dropOldNotes(db, ofServer.project_id, now - historyDays * day)
    await trimNotes(db, signal)
  }
}
