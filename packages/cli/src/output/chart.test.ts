import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { type Chart, drawChart } from './chart.ts'
import { colorsFor } from './colors.ts'
import { widthOf } from './fit.ts'
import type { Samples } from './slices.ts'
import { sparkline } from './sparkline.ts'
import { timeAxis } from './time-axis.ts'

const minute = 60_000
const colors = colorsFor({}, {})
const dot = /[\u2801-\u28ff]/

afterEach(() => vi.unstubAllEnvs())

function lineOf(values: (number | null)[], stopped = true): Samples {
  return { times: values.map((_, at) => at * minute), values, stopped }
}

const minutes = (count: number) => ({ from: 0, to: count * minute })
const spark = (line: Samples, count: number, width: number): string =>
  sparkline(line, minutes(count), width).replaceAll('\u00a0', ' ')

function draw(chart: Partial<Chart> & Pick<Chart, 'line' | 'range'>, width = 32, height = 7) {
  const whole = { isStepped: false, limits: [], reachesLimits: true, ...chart }
  return drawChart(whole, { width, height, colors }).lines
}

test('a sparkline leaves a gap blank, and goes on to the present only while it is heard', () => {
  expect(spark(lineOf([0, 7, null, 3]), 6, 6)).toBe('▁█ ▄  ')
  expect(spark(lineOf([0, 7, null, 3], false), 6, 6)).toBe('▁█ ▄▄▄')
  expect(spark(lineOf([0, 7]), 2, 6)).toBe('▁▁▁█  ')
  expect(spark(lineOf([]), 2, 3)).toBe('   ')
})

test('a sparkline keeps one peak and one dip among hundreds of samples', () => {
  const values = Array.from({ length: 500 }, () => 50)
  values[130] = 100
  values[420] = 0
  expect(spark(lineOf(values), 500, 5)).toBe('▅█▅▅▁')
})

test('a sparkline tells what was always on from what was always off', () => {
  expect([spark(lineOf([1, 1]), 2, 2), spark(lineOf([0, 0]), 2, 2)]).toEqual(['▄▄', '▁▁'])
})

test('a chart names its limit and its zone, and marks the cursor without colour', () => {
  vi.stubEnv('TZ', 'Europe/Prague')
  const line = lineOf([0, 0, 0, 0, null, 8, 8, 8, 8, 8])
  const limits = [{ value: 4, label: '>4' }]
  expect(draw({ line, range: minutes(10), limits, cursor: 4 * minute })).toEqual([
    '        8 ┤        │ ⠉⠉⠉⠉⠉⠉⠉⠉⠁ ',
    '          │        │           ',
    '       >4 ┤╌╌╌╌╌╌╌╌│╌╌╌╌╌╌╌╌╌╌╌',
    '          │        │           ',
    '        0 ┤⣀⣀⣀⣀⣀⣀⡀ │           ',
    '          └┬───────▲─┬─────────',
    '      CET  01:00     01:05',
  ])
})

test('a state steps where a measure slopes', () => {
  const chart = { line: { times: [0, 9 * minute], values: [0, 1] }, range: minutes(10) }
  const columnOfMiddle = (isStepped: boolean) => draw({ ...chart, isStepped })[2]?.search(dot)
  expect([columnOfMiddle(true), columnOfMiddle(false)]).toEqual([29, 18])
})

test('any samples fit any size, reach the top and the bottom, and are drawn over no gap', () => {
  const values = fc.array(fc.option(fc.double({ min: -1e12, max: 1e12, noNaN: true })), {
    minLength: 1,
    size: 'large',
  })
  const size = fc.tuple(fc.integer({ min: 30, max: 200 }), fc.integer({ min: 3, max: 45 }))
  const property = fc.property(values, size, (given, [width, height]) => {
    const range = minutes(given.length * 2)
    const lines = draw({ line: lineOf(given), range }, width, height)
    expect(lines).toHaveLength(height)
    expect(lines.filter((line) => widthOf(line) > width || line.includes('NaN'))).toEqual([])
    const afterTheEnd = 12 + Math.ceil((width - 12) / 2)
    expect(lines.map((line) => line.slice(afterTheEnd)).join('')).not.toMatch(dot)
    if (new Set(given.filter((value) => value !== null)).size < 2) return
    expect([lines[0], lines.at(-3)]).toEqual([
      expect.stringMatching(dot),
      expect.stringMatching(dot),
    ])
  })
  fc.assert(property, { seed: 1, numRuns: 150 })
})

test.each([
  ['Asia/Kolkata', '2026-03-01T17:10Z', 'GMT+5:30', ['23:00', '03-02', '01:00', '02:00']],
  [
    'Europe/Prague',
    '2026-10-24T22:40Z',
    undefined,
    ['01:00 CEST', '02:00 CEST', '02:00 CET', '03:00 CET'],
  ],
])('the axis has the round hours of %s', (zone, start, name, expected) => {
  vi.stubEnv('TZ', zone)
  const from = Date.parse(start)
  const axis = timeAxis({ from, to: from + 240 * minute }, 64)
  expect([axis.zone, axis.labels.trim().split(/ {2,}/)]).toEqual([name, expected])
})
