import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { day } from '../../platform/time.ts'
import { judgeClock } from './clock-trust.ts'

describe("retention's view of the clock", () => {
  // The server keeps everything, and only its projects set limits.
  const retention = [
    { trendDays: 0, historyDays: 0 },
    { trendDays: 30, historyDays: 0 },
    { trendDays: 0, historyDays: 400 },
  ]
  /** The doubted days after some looks, each so many days later by the clock and by running. */
  function doubtedAfter(...looks) {
    let trust = judgeClock(undefined, { now: 0, ran: 0 }, retention)
    for (const [passed, ran] of looks) {
      trust = judgeClock(trust, { now: trust.seen_at + passed * day, ran: ran * day }, retention)
    }
    return trust.doubted / day
  }

  it.each([
    ['believes nights off', 0, [0.5, 0], [0.5, 0], [0.5, 0]],
    ['leaves out a long stop', 90, [90, 0], [399, 399]],
    ['believes it once all before it is old anyway', 0, [90, 0], [400, 400]],
    ['does not believe a new leap for the sake of an old one', 820, [90, 0], [399, 399], [731, 1]],
    ['forgets a leap that is put right', 0, [730, 0], [2, 2], [-730, 0]],
    ['sees no leap in the return from 1970', 0, [-20_000, 0], [2, 2], [20_000, 0]],
  ])('%s', (_, doubted, ...looks) => expect(doubtedAfter(...looks)).toBe(doubted))

  it('never counts a leap, however the clock goes on', () => {
    const leaps = fc.array(fc.integer({ min: -9000, max: 9000 }).map((days) => days * 2))
    const counted = (days) =>
      days.reduce((sum, each) => sum + each, 0) - doubtedAfter(...days.map((each) => [each, 0]))
    fc.assert(
      fc.property(leaps, (days) => counted(days) === 0),
      { seed: 1 },
    )
  })
})
