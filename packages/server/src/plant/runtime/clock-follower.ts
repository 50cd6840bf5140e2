import { runtimeClock } from '../../platform/clock.ts'
import type { Log } from '../../platform/log/log.ts'
import { minute, second } from '../../platform/time.ts'
import type { Wakeup } from '../../platform/wakeup.ts'
import type { RefusalLog } from '../devices/refusal-log.ts'
import type { LiveDb } from '../store/live-db.ts'
import { moveStoredTimes } from './clock-step.ts'
import type { Plant } from './plant.ts'
import type { Recorder } from './recorder.ts'

/** All that holds a time of the runtime's clock. */
export interface TimeHolders {
  db: LiveDb
  log: Log
  plant: Plant
  recorder: Recorder
  refusals: RefusalLog
  clockSet?: Wakeup
}

/** The clock was set by so much, and shows `now`. */
export function noteClockSet(holders: TimeHolders, by: number, now: number): void {
  const seconds = Math.round(Math.abs(by) / second)
  holders.log.warn(`The clock has gone ${by < 0 ? 'back' : 'forward'}`, { seconds })
  if (by < 0) holders.recorder.repeatFrom(now, -by)
  holders.clockSet?.wake()
}

/**
 * Takes a step of the wall clock, if there is one, and moves every running duration along. While
 * the store cannot be told of it, the runtime goes on by its own time.
 */
export async function followClock(holders: TimeHolders): Promise<void> {
  const { db, plant, recorder, refusals } = holders
  const step = runtimeClock.pendingStep()
  if (!step) return
  const from = runtimeClock.now()
  const to = from + step.set + step.slept
  await db.transaction().execute((transaction) => moveStoredTimes(transaction, step.set, to))
  runtimeClock.follow(step)
  plant.followClock(step.set)
  refusals.summarise()
  recorder.completeUntil += step.set
  noteClockSet(holders, to - from, to)
  if (to - from >= minute) recorder.addGap({ projectId: null, cause: 'clock', from, to, lost: 0 })
}
