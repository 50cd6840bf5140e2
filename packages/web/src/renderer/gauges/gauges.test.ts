import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { scaleOf } from './scale.ts'
import { sparkOf } from './spark.ts'
import { readTogether } from './trend-batches.ts'

vi.mock('../../ui/server-clock.ts', () => ({ serverClock: { now: () => 1e12 } }))

const live = (value, more = {}) => ({ value, quality: 'good', type: 'REAL', unit: '', ...more })
const ranged = { min: 0, max: 10, limits: { lowLow: 1, low: 2, high: 8, highHigh: 12 } }

test('a scale has its variable’s range, and the limits that lie on it', () => {
  const scale = scaleOf({}, live(9, ranged))
  expect(scale).toMatchObject({
    normal: [0.2, 0.8],
    passed: [0.8, 1],
    pointer: 0.9,
    isChosen: false,
  })
  expect(scale.limits.map(({ name }) => name)).toEqual(['lowLow', 'low', 'high'])
  expect(scaleOf({ max: 20 }, live(8, ranged))).toMatchObject({ min: 0, max: 20, pointer: 0.4 })
  expect(scaleOf({}, live(8, ranged)).passed).toBeUndefined()
  expect(scaleOf({}, live(8, { min: 0, max: 10 })).normal).toBeUndefined()
})

test('only a good number has a pointer, and one beyond the scale says so', () => {
  for (const more of [{ quality: 'stale' }, { value: '5', type: 'STRING[2]' }, { value: null }]) {
    expect(scaleOf({}, live(5, { ...ranged, ...more })).pointer).toBeUndefined()
  }
  expect(scaleOf({}, live(-1, ranged))).toMatchObject({ pointer: 0, beyond: 'min' })
  expect(scaleOf({}, live('18446744073709551615', ranged)).beyond).toBe('max')
})

test.each([
  [{}, live(140, { unit: '%' }), [0, 100]],
  [{}, live(1, { type: 'BOOL' }), [0, 1]],
  [{}, live(500, { limits: { low: -5, high: 75 } }), [-6, 100]],
  [{}, live(1450), [0, 10_000]],
  [{}, live(-12), [-100, 1]],
  [{}, live(0), [0, 1]],
  [{ min: 200 }, live(5), [200, 400]],
  [{ min: 9, max: 1 }, live(5), [0, 10]],
])('with no range, %j and %j get the scale %j', (element, value, [min, max]) => {
  expect(scaleOf(element, value)).toMatchObject({ min, max, isChosen: true })
})

test('every place lies on the scale, whatever the numbers are', () => {
  const number = fc.double({ noNaN: true, min: -1e300, max: 1e300 })
  const ends = fc.record({ min: number, max: number }, { requiredKeys: [] })
  const limits = fc.record({ low: number, high: number }, { requiredKeys: [] })
  const property = fc.property(ends, ends, limits, number, (element, range, set, value) => {
    const scale = scaleOf(element, live(value, { ...range, limits: set }))
    const places = [scale.pointer, ...(scale.normal ?? []), ...scale.limits.map(({ at }) => at)]
    expect(scale.min).toBeLessThan(scale.max)
    expect(places.every((at) => at >= 0 && at <= 1)).toBe(true)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

const hour = { from: 0, to: 100 }
const line = { times: [0, 10, 30, 50], values: [0, 10, null, 5], stopped: false }

test('a sparkline keeps its gaps, and joins only a good value to a line that goes on', () => {
  const runsOf = (trend, value) => sparkOf(trend, hour, {}, value).runs.map((run) => run.join(' '))
  expect(runsOf(line, live(10))).toEqual(['0,0 0.1,1', '0.5,0.5 1,1'])
  expect(runsOf({ ...line, stopped: true }, live(10))).toEqual(['0,0 0.1,1', '0.5,0.5'])
  expect(runsOf(line, live(10, { quality: 'stale' }))).toEqual(['0,0 0.1,1', '0.5,0.5'])
  expect(runsOf(line, live(10, { type: 'BOOL' }))[0]).toBe('0,0 0.1,0 0.1,1')
  expect(sparkOf({ times: [], values: [] }, hour, {}, live(1))).toBeUndefined()
})

test('a sparkline does not blow noise up to its full height', () => {
  const steady = { times: [0, 50], values: [50, 51], min: 0, max: 100 }
  const [run] = sparkOf(steady, hour, {}, undefined).runs
  expect(run.map(([, height]) => height)).toEqual([0.45, 0.55])
})

test('sparklines share requests that fit an address, and one that fails spares the rest', async () => {
  const asked = []
  async function read({ variables }) {
    if (asked.push(variables) === 1) throw new Error('refused')
    return variables.map((variable) => ({ variable: variable.toUpperCase() }))
  }
  const names = Array.from({ length: 200 }, (_, index) => `Čerpadlo${index}.Tank.Level`)
  const reads = [...names, ...names].map((name) => readTogether({ key: 'a', read }, name, 1000))
  const answers = await Promise.allSettled(reads)
  expect(asked.flat()).toEqual(names)
  expect(asked).toHaveLength(2)
  expect(answers[0].status).toBe('rejected')
  expect(answers[199].value).toEqual([{ variable: 'ČERPADLO199.TANK.LEVEL' }])
})
