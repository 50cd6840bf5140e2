import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { ServerClock } from './server-clock.ts'

const noon = Date.parse('2026-03-01T12:00:00Z')
const hour = 3_600_000
const answer = (time, { status = 200, ...headers } = {}) =>
  new Response(null, { status, headers: { Date: new Date(time).toUTCString(), ...headers } })

function toldNoon(localTime) {
  vi.setSystemTime(localTime)
  const clock = new ServerClock()
  clock.learn(answer(noon))
  return clock
}

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

test.each([-hour, hour])('it runs on from the header when this computer is %i ms off', (shift) => {
  const clock = toldNoon(noon + shift)
  vi.advanceTimersByTime(5000)
  vi.setSystemTime(noon + 5 * shift)
  expect(clock.now()).toBe(noon + 5000)
})

test('a computer that agrees with the header gives the milliseconds', () => {
  expect(toldNoon(noon + 640).now()).toBe(noon + 640)
})

test("it follows a server's clock that is set back", () => {
  const clock = toldNoon(noon)
  clock.learn(answer(noon - hour, { status: 404 }))
  expect(clock.now()).toBe(noon - hour)
})

test('a gateway, a cache and a header that is no date do not set it', () => {
  const clock = toldNoon(noon - hour)
  clock.learn(answer(0, { status: 502 }))
  clock.learn(answer(0, { Age: '600' }))
  clock.learn(answer(0, { Date: 'soon' }))
  clock.learn(new Response())
  expect(clock.now()).toBe(noon)
})
