import { expect, test } from 'vitest'
import { formatProjectMinute, formatProjectTime } from './project-time.ts'

test("a time on a project's clock names its zone, so that 02:00 may follow 02:59", () => {
  const shown = ['2026-10-25T00:59Z', '2026-10-25T01:00Z'].map((time) =>
    formatProjectTime(new Date(time), 'Europe/Prague'),
  )
  expect(shown).toEqual(['2026-10-25 02:59:00 CEST', '2026-10-25 02:00:00 CET'])
})

test.each([
  ['Europe/Prague', '2026-10-24T23:59Z', '2026-10-25 01:59'],
  ['Europe/Prague', '2026-10-25T00:00Z', '2026-10-25 02:00 CEST'],
  ['Europe/Prague', '2026-10-25T01:59Z', '2026-10-25 02:59 CET'],
  ['Europe/Prague', '2026-10-25T02:00Z', '2026-10-25 03:00'],
  ['Europe/Prague', '2026-03-29T01:00Z', '2026-03-29 03:00'],
  ['America/New_York', '2026-11-01T05:30Z', '2026-11-01 01:30 EDT'],
  ['Australia/Lord_Howe', '2026-04-04T15:10Z', '2026-04-05 01:40 GMT+10:30'],
])('under the heading %s, %s is %s', (timeZone, time, shown) => {
  expect(formatProjectMinute(new Date(time), timeZone)).toBe(shown)
})
