import { expect, test } from 'vitest'
import { alignSeries, loneSamples, sampleAt, shiftRange, zoomRange } from './series.ts'

const line = (times, values) => ({ label: '', unit: '', times, values })

test("a line keeps its own gaps and gains none from another line's times", () => {
  const aligned = alignSeries([line([10, 30, 100], [1, null, 3]), line([20, 30], [7, 8])])
  expect(aligned).toEqual({
    times: [10, 20, 30, 100],
    columns: [
      [1, null, null, 3],
      [undefined, 7, 8, undefined],
    ],
  })
})

test('a sample between two gaps is drawn as a dot', () => {
  expect(loneSamples([0, null, 2, undefined, 3, null, undefined, 5])).toEqual([0, 7])
})

test('a gap covers every time of the other lines that falls into it', () => {
  const steady = line([0, 10, 20, 30, 40, 50, 60], [1, 1, 1, 1, 1, 1, 1])
  const { columns } = alignSeries([line([0, 20, 35, 50], [1, 2, null, 3]), steady])
  expect(columns).toEqual([
    [1, undefined, 2, null, null, null, 3, undefined],
    [1, 1, 1, 1, undefined, 1, 1, 1],
  ])
})

test('the pointer reads the nearest sample where a line is drawn, and none elsewhere', () => {
  const times = [100, 150, 200, 300, 400, 500]
  const column = [1, undefined, 2, null, 4, undefined]
  const read = (time) => column[sampleAt(times, column, { time, reach: 5 })]
  expect([96, 140, 160, 200, 204, 397].map(read)).toEqual([1, 1, 2, 2, 2, 4])
  expect([0, 210, 300, 390, 410, 500, 900].map(read)).toEqual(Array(7).fill(undefined))
})

test('zooming keeps the middle and stops at ten seconds', () => {
  expect(zoomRange({ from: 0, to: 100_000 }, 2)).toEqual({ from: -50_000, to: 150_000 })
  expect(zoomRange({ from: 0, to: 12_000 }, 0.5)).toEqual({ from: 1000, to: 11_000 })
})

test('shifting keeps the length', () => {
  expect(shiftRange({ from: 1000, to: 3000 }, -0.5)).toEqual({ from: 0, to: 2000 })
})
