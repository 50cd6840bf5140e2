import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Thinner } from './thinning.ts'

function thin(samples, options) {
  const thinner = new Thinner({ from: 0, to: 100_000, gap: 15, ...options })
  for (const [time, value] of samples) thinner.add({ time, value })
  return thinner.finish()
}

it('gives a short series whole, with a null in each gap', () => {
  expect(
    thin(
      [
        [0, 1],
        [10, 2],
        [50, 3],
        [60, 4],
      ],
      { points: 10 },
    ),
  ).toEqual({
    thinned: false,
    times: [0, 10, 30, 50, 60],
    values: [1, 2, null, 3, 4],
  })
})

it('keeps the peaks and the gap of a long series, at their own times', () => {
  const samples = Array.from({ length: 10_000 }, (_, index) => [index * 10, index % 7])
  samples[1234][1] = 500
  samples[8001][1] = -500
  samples.splice(4000, 2000)
  const { thinned, times, values } = thin(samples, { points: 100 })
  expect(thinned).toBe(true)
  expect(times.length).toBeLessThanOrEqual(100)
  expect(times[values.indexOf(500)]).toBe(12_340)
  expect(times[values.indexOf(-500)]).toBe(80_010)
  const gap = values.indexOf(null)
  expect([times[gap - 1], times[gap + 1], values.lastIndexOf(null)]).toEqual([39_990, 60_000, gap])
})

it('keeps the longest of the gaps that are narrower than a stretch', () => {
  const isMissed = (time) => (time > 50_000 && time < 51_500) || time % 200 === 100
  const samples = Array.from({ length: 10_000 }, (_, index) => [index * 10, index % 7])
  const heard = samples.filter(([time]) => !isMissed(time))
  const { times, values } = thin(heard, { points: 100 })
  const before = times.indexOf(50_000)
  expect([values[before + 1], times[before + 2]]).toEqual([null, 51_510])
  expect(values.filter((value) => value === null)).toHaveLength(10)
})

it('gives only real samples, in order, with the highest and the lowest', () => {
  const series = fc.uniqueArray(fc.tuple(fc.nat(9999), fc.integer()), {
    selector: ([slot]) => slot,
    minLength: 1,
    size: 'large',
  })
  const property = fc.property(series, fc.integer({ min: 2, max: 60 }), (given, points) => {
    const samples = given.map(([slot, value]) => [slot * 10, value]).sort(([a], [b]) => a - b)
    const { times, values } = thin(samples, { points })
    const real = new Map(samples)
    expect(times.every((time, index) => index === 0 || time > times[index - 1])).toBe(true)
    expect(times.every((time, index) => [null, real.get(time)].includes(values[index]))).toBe(true)
    expect(values).toContain(Math.max(...real.values()))
    expect(values).toContain(Math.min(...real.values()))
    expect(times.length).toBeLessThanOrEqual(points * 3)
  })
  fc.assert(property, { seed: 1, numRuns: 100 })
})
