import type { RetentionDays } from '@velin/sdk/internal'
import { day } from '../../platform/time.ts'
import { type InProject, type LiveDb, wholeServer } from '../store/live-db.ts'

/** What retention makes of the clock. It is the one row of its table. */
export interface Trust {
  seen_at: number
  /** The sum of the clock's leaps. Back is negative. */
  doubted: number
  /** How long a server has run since the last of them. */
  steady_for: number
}

declare module '../store/live-db.ts' {
  interface LiveTables {
    clock_trust: InProject & Trust
  }
}

/**
 * Compares the clock with the time that the server has `ran` since it last looked. A leap cannot be
 * told from a long stop, so neither counts towards the age of history. Once the server has run for
 * as long as history is kept, all that came before the leap is old by any clock.
 */
export function judgeClock(
  last: Trust | undefined,
  { now, ran }: { now: number; ran: number },
  retentions: RetentionDays[],
): Trust {
  const trusted = { seen_at: now, doubted: 0, steady_for: 0 }
  const periods = retentions
    .flatMap(({ trendDays, historyDays }) => [trendDays, historyDays])
    .filter(Boolean)
    .map((days) => days * day)
  if (!last || periods.length === 0) return trusted
  const allowance = Math.min(day, Math.min(...periods) / 10)
  const jump = now - last.seen_at - ran
  const isLeap = Math.abs(jump) > allowance
  const doubted = last.doubted + (isLeap ? jump : 0)
  const steadyFor = isLeap ? 0 : last.steady_for + ran
  if (Math.abs(doubted) <= allowance || steadyFor >= Math.max(...periods)) return trusted
  return { seen_at: now, doubted, steady_for: steadyFor }
}

/** Judges the clock, and stores the verdict. It gives the time that does not count, and that did not. */
export function doubtedTime(
  live: LiveDb,
  reading: { now: number; ran: number },
  retentions: RetentionDays[],
): Promise<{ doubted: number; before: number }> {
  return live.transaction().execute(async (db) => {
    const last = await db.deleteFrom('clock_trust').returningAll().executeTakeFirst()
    const trust = judgeClock(last, reading, retentions)
    await db
      .insertInto('clock_trust')
      .values({ ...wholeServer, ...trust })
      .execute()
    return { doubted: Math.max(0, trust.doubted), before: last?.doubted ?? 0 }
  })
}
