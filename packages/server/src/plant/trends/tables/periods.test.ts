import fc from 'fast-check'
import { expect, it } from 'vitest'
import { periodsOf } from './periods.ts'

const hour = 3_600_000
const now = Date.parse('2027-01-01T07:30Z')
const date = (time) => (time === undefined ? undefined : new Date(time))
const periods = (timeZone, unit, from?, to?) =>
  periodsOf({ from: date(from), to: date(to) }, { unit, timeZone, now })
const lengths = (list) => list.map(({ label, from, to }) => [label, (to - from) / hour])

it('has days of 23 and of 25 hours', () => {
  const day = (from, to) => lengths(periods('Europe/Prague', 'day', from, to))
  expect(day('2026-03-28T23:00Z', '2026-03-29T22:00Z')).toEqual([['2026-03-29', 23]])
  expect(day('2026-10-24T22:00Z', '2026-10-25T23:00Z')).toEqual([['2026-10-25', 25]])
})

it('tells the two hours apart that autumn shows alike, and has none that spring skips', () => {
  const hours = (from, to) => periods('Europe/Prague', 'hour', from, to).map(({ label }) => label)
  expect(hours('2026-10-24T23:00Z', '2026-10-25T03:00Z')).toEqual([
    '2026-10-25 01:00',
    '2026-10-25 02:00 UTC+02:00',
    '2026-10-25 02:00 UTC+01:00',
    '2026-10-25 03:00',
  ])
  expect(hours('2026-03-29T00:00Z', '2026-03-29T02:00Z')).toEqual([
    '2026-03-29 01:00',
    '2026-03-29 03:00',
  ])
})

it('begins hours on the local hour, and marks those that the range cuts', () => {
  const list = periods('Asia/Kathmandu', 'hour', '2026-06-01T00:00Z', '2026-06-01T02:00Z')
  expect(lengths(list)).toEqual([
    ['2026-06-01 05:00', 0.25],
    ['2026-06-01 06:00', 1],
    ['2026-06-01 07:00', 0.75],
  ])
  expect(list.map(({ partial }) => partial)).toEqual([true, false, true])
})

it.each([
  ['hour', 24, '2026-12-31 09:00'],
  ['day', 31, '2026-12-02'],
  ['month', 12, '2026-02'],
])('has whole %ss up to the present one by default', (unit, count, label) => {
  const list = periods('Europe/Prague', unit, undefined, '2030-01-01')
  expect(list).toHaveLength(count)
  expect(list[0]).toMatchObject({ label, partial: false })
  expect(list.at(-1)).toMatchObject({ to: now + 1, partial: true })
})

it('refuses the future, the far past and too many periods', () => {
  expect(() => periods('UTC', 'day', '2028-01-01')).toThrow('has to begin in the past')
  expect(() => periods('UTC', 'month', '0026-01-01')).toThrow('before 1970')
  expect(() => periods('UTC', 'hour', '2025-01-01')).toThrow(/at most 10,?000 periods/)
})

it('puts each moment in the one period that has its local time, where clocks change oddly', () => {
  const change = fc.constantFrom(
    ['Australia/Lord_Howe', '2026-04-04T15:00Z'],
    ['Australia/Lord_Howe', '2026-10-03T15:30Z'],
    ['America/Havana', '2026-03-08T05:00Z'],
    ['America/Havana', '2026-11-01T05:00Z'],
    ['America/Santiago', '2026-04-05T03:00Z'],
    ['America/St_Johns', '2026-11-01T04:30Z'],
    ['Pacific/Chatham', '2026-04-04T14:00Z'],
    ['Pacific/Chatham', '2026-09-26T14:00Z'],
    ['Pacific/Apia', '2011-12-30T10:00Z'],
  )
  const unit = fc.constantFrom(['hour', 13], ['day', 10], ['month', 7])
  const property = fc.property(change, unit, fc.nat(1800), ([timeZone, at], [by, size], back) => {
    const from = Date.parse(at) - back * 60_000
    const list = periods(timeZone, by, from, from + 36 * hour)
    const local = (time) => new Date(time).toLocaleString('sv', { timeZone }).slice(0, size)
    expect(list.map(({ from }) => from)).toEqual([from, ...list.slice(0, -1).map(({ to }) => to)])
    expect(new Set(list.map(({ label }) => label)).size).toBe(list.length)
    for (const { label, from, to } of list) {
      expect([local(from), local(to - 1)]).toEqual(Array(2).fill(label.slice(0, size)))
    }
  })
  fc.assert(property, { seed: 1, numRuns: 80 })
})
