import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { formatClock, formatTime, sharedZone } from '../output/time.ts'
import { pastTime } from './parsers.ts'
import { readTime } from './typed-time.ts'

afterEach(() => vi.unstubAllEnvs())

const read = (text, now, direction = -1) => readTime(text, Date.parse(now), direction)?.toJSON()

test.each([
  ['02:10', '2026-01-10T02:00Z', -1, '2026-01-10T01:10:00.000Z'],
  ['2:10', '2026-01-10T01:10Z', -1, '2026-01-10T01:10:00.000Z'],
  ['02:10', '2026-01-10T01:09Z', -1, '2026-01-09T01:10:00.000Z'],
  ['00:10', '2026-01-10T23:30Z', -1, '2026-01-10T23:10:00.000Z'],
  ['06:00', '2026-01-10T21:00Z', 1, '2026-01-11T05:00:00.000Z'],
  ['02:10Z', '2026-01-10T03:00Z', -1, '2026-01-10T02:10:00.000Z'],
  // The clocks go back, so there are two.
  ['02:30', '2026-10-25T01:15Z', -1, '2026-10-25T00:30:00.000Z'],
  ['02:30', '2026-10-25T03:00Z', -1, '2026-10-25T01:30:00.000Z'],
  ['02:30 cest', '2026-10-25T03:00Z', -1, '2026-10-25T00:30:00.000Z'],
  // They leap, so today has none.
  ['02:30', '2026-03-29T06:00Z', -1, '2026-03-28T01:30:00.000Z'],
])('in Prague, %s at %s looking %i is %s', (text, now, direction, meant) => {
  vi.stubEnv('TZ', 'Europe/Prague')
  expect(read(text, now, direction)).toBe(meant)
})

test.each(['25:00', '02:60', '02:10 PST', '2026-01-10 02:10 CEST', '0210', ':10', '02:10+99'])(
  'in Prague, "%s" is no time',
  (text) => {
    vi.stubEnv('TZ', 'Europe/Prague')
    expect(read(text, '2026-01-10T03:00Z')).toBeUndefined()
  },
)

test.each(['2026-07-25 02:30 CET', '2026-07-25 02:30:00 PDT'])('"%s" names its fault', (text) => {
  vi.stubEnv('TZ', 'Europe/Prague')
  expect(() => pastTime(text)).toThrow('The local zone is CEST then.')
})

test('02:59 followed by 02:00 makes sense', () => {
  vi.stubEnv('TZ', 'Europe/Prague')
  const times = [new Date('2026-10-25T00:59Z'), new Date('2026-10-25T01:00Z')]
  expect(times.map(formatClock)).toEqual(['02:59:00 CEST', '02:00:00 CET'])
  expect(sharedZone(times)).toBeUndefined()
  expect(sharedZone(times.slice(1))).toBe('CET')
})

test.each([
  ['UTC', '2026-10-25'],
  ['Europe/Prague', '2026-10-25'],
  ['Europe/London', '2026-10-25'],
  ['America/New_York', '2026-11-01'],
  ['America/St_Johns', '2026-11-01'],
  ['Asia/Kathmandu', '2026-11-01'],
  ['Australia/Lord_Howe', '2026-04-05'],
])('in %s, a time that is printed is read back, also around %s', (zone, change) => {
  vi.stubEnv('TZ', zone)
  const quarters = fc.integer({ min: -60, max: 60 })
  fc.assert(
    fc.property(quarters, fc.nat(899), (quarter, seconds) => {
      const time = new Date(Date.parse(change) + (quarter * 900 + seconds) * 1000)
      expect(readTime(formatTime(time), 0, -1)).toEqual(time)
      expect(readTime(formatClock(time), time.getTime() + 7_200_000, -1)).toEqual(time)
    }),
    { seed: 17, numRuns: 150 },
  )
})
