import { expect, test } from 'vitest'
import { formatTime, withLocalTimes } from './time.ts'

test("a time in the server's sentence is shown as any other", () => {
  const time = new Date('2026-03-01T01:10:00.551Z')
  expect(withLocalTimes(`(by root at ${time.toISOString()}).`)).toBe(
    `(by root at ${formatTime(time)}).`,
  )
  expect(withLocalTimes('2026-13-01T01:10:00.000Z')).toBe('2026-13-01T01:10:00.000Z')
})
