import { expect, test } from 'vitest'
import { laneRange, laneValues } from './lanes.ts'
import { clustersOf, filledBy } from './overlays.ts'

const range = { from: 1000, to: 2000 }
const mark = (time: number, weight = 0, count = 1) => ({ time, weight, count, symbol: null })

test('marks that fall together count all, and show the weightiest', () => {
  const marks = [mark(1500), mark(1010, 3, 5), mark(1000, 1), mark(999), mark(2001)]
  const clusters = clustersOf(marks, range, 100, 10)
  expect(clusters.map(({ at, count, lead }) => [at, count, lead.time])).toEqual([
    [1, 6, 1010],
    [50, 1, 1500],
  ])
})

test('a band joins spans that touch, is cut to the plot, and shows a span of a moment', () => {
  const spans = [
    { from: 2000, to: 2000 },
    { from: 0, to: 1100 },
    { from: 1050, to: 1250 },
    { from: 1500, to: 1501 },
    { from: 3000, to: 4000 },
  ]
  expect(filledBy(spans, range, 100)).toEqual([
    [0, 25],
    [50, 2],
    [98, 2],
  ])
})

test.each([0, 1, 2])('the values of lane %i stay within its third of the plot', (lane) => {
  const [min, max] = laneRange([-5, 20], lane, 3)
  const fromTop = (value: number): number => ((max - value) / (max - min)) * 3
  expect(fromTop(-5)).toBeCloseTo(lane + 1)
  expect(fromTop(20)).toBeGreaterThan(lane)
  expect(laneValues([min, max], lane, 3)).toEqual([expect.closeTo(-5), expect.closeTo(20)])
})
