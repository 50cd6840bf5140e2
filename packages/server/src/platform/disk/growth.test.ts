import { expect, it } from 'vitest'
import { growthOf, hoursKept } from './growth.ts'

const hours = (count: number, usedAt: (hour: number) => number): number[] =>
  Array.from({ length: count }, (_, hour) => 50_000 + usedAt(hour))

it.each<[string, number[], number | undefined]>([
  ['nothing in its first six hours', hours(6, (hour) => hour), undefined],
  ['a steady rise after them', hours(7, (hour) => 10 * hour), 240],
  ['a steady rise of a week', hours(hoursKept, (hour) => 10 * hour), 240],
  ['none in a disk that is being emptied', hours(100, (hour) => -10 * hour), 0],
  ['a backup that is added each night', hours(100, (hour) => 500 * Math.floor(hour / 24)), 500],
  ['none in a backup that is gone by morning', hours(100, (hour) => (hour % 24 < 3 ? 500 : 0)), 0],
  ['none in samples that wait to be packed', hours(100, (hour) => 30 * (hour % 4)), 0],
  ['a runaway of the last hours', hours(hoursKept, (hour) => 90 * Math.max(0, hour - 156)), 2160],
])('finds %s', (_, used, growth) => {
  expect(growthOf(used)).toBe(growth)
})

it('takes neither one large copy nor one large deletion for a rate, whenever it came', () => {
  for (let length = 7; length <= hoursKept; length += length < 14 ? 1 : 31) {
    for (let at = 1; at < length; at++) {
      const withStep = (bytes: number) => hours(length, (hour) => hour + (hour < at ? 0 : bytes))
      expect(growthOf(withStep(40_000))).toBe(24)
      if (length > 72) expect(growthOf(withStep(-40_000))).toBe(24)
    }
  }
})
