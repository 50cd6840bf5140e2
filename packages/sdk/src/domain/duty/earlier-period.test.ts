import { expect, test } from 'vitest'
import { type Comparison, earlierPeriod } from './earlier-period.ts'

const minute = 60_000
const iso = (time: number): string => new Date(time).toISOString().slice(0, 16)
const periodOf = (from: string, to: string, by: Comparison, zone = 'Europe/Prague') =>
  earlierPeriod({ from: Date.parse(from), to: Date.parse(to) }, by, zone)

test.each<[string, string, string, Comparison, string, string]>([
  [
    'a day',
    '2027-03-28T07:00+02:00',
    '2027-03-28T09:00+02:00',
    'day',
    '2027-03-27T06:00',
    '2027-03-27T08:00',
  ],
  [
    'a week',
    '2027-11-02T00:00+01:00',
    '2027-11-03T00:00+01:00',
    'week',
    '2027-10-25T22:00',
    '2027-10-26T22:00',
  ],
  [
    'a year',
    '2028-03-01T00:00+01:00',
    '2028-03-02T00:00+01:00',
    'year',
    '2027-02-28T23:00',
    '2027-03-01T23:00',
  ],
  [
    'a leap day',
    '2028-02-29T00:00+01:00',
    '2028-03-01T00:00+01:00',
    'year',
    '2027-02-27T23:00',
    '2027-02-28T23:00',
  ],
  [
    'a day of 25 hours',
    '2027-10-31T00:00+02:00',
    '2027-11-01T00:00+01:00',
    'previous',
    '2027-10-29T22:00',
    '2027-10-30T22:00',
  ],
  [
    'a shift',
    '2027-10-31T06:00+01:00',
    '2027-10-31T14:00+01:00',
    'previous',
    '2027-10-30T21:00',
    '2027-10-31T05:00',
  ],
])('compares %s by the calendar', (_, from, to, by, ...expected) => {
  const period = periodOf(from, to, by)
  expect([iso(period.from), iso(period.to)]).toEqual(expected)
})

test('a morning stands under the morning on both sides of a change of the clocks', () => {
  const { place } = periodOf('2027-03-25T00:00+01:00', '2027-04-01T00:00+02:00', 'week')
  const mornings = ['2027-03-19T07:00+01:00', '2027-03-23T07:00+01:00'].map(Date.parse)
  expect(place(mornings).map(iso)).toEqual(['2027-03-26T06:00', '2027-03-30T05:00'])
})

test.each([
  ['Europe/Prague', '2027-03-26'],
  ['Europe/Prague', '2027-10-29'],
  ['America/Santiago', '2027-09-03'],
  ['America/Santiago', '2027-04-02'],
  ['Australia/Lord_Howe', '2027-10-01'],
  ['Pacific/Apia', '2011-12-28'],
])('in %s after %s every sample has a place of its own, within the range', (zone, date) => {
  const from = Date.parse(date)
  const to = from + 5 * 1440 * minute
  const period = earlierPeriod({ from, to }, 'day', zone)
  const step = 10 * minute
  const length = (period.to - period.from) / step
  const placed = period.place(Array.from({ length }, (_, at) => period.from + at * step))
  const steps = placed.slice(1).map((time, at) => time - (placed[at] ?? 0))
  expect(Math.min(...steps)).toBeGreaterThan(1000)
  expect(placed[0]).toBe(from)
  expect(placed.at(-1)).toBe(to - step)
})
