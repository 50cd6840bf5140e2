import { startOfStretch } from '@velin/sdk/internal'
import { expect, test } from 'vitest'
import { colorsFor } from '../../output/colors.ts'
import type { FileCounts } from './file-counts.ts'
import { barsOf, drawHistogram } from './histogram-rows.ts'

const from = Date.parse('2026-03-10T00:07:13Z')
const plain = colorsFor({}, {})

function counts(span: number, cellLength: number, amounts: number[]): FileCounts {
  const shift = 5.5 * 3_600_000
  const cells = amounts.map((count, index) => {
    const time = from + (span * index) / Math.max(1, amounts.length - 1)
    return [startOfStretch(time, cellLength, shift), { count, warnings: 0, errors: 0 }] as const
  })
  return { from, to: from + span, cellLength, shift, cells: new Map(cells) }
}

const sum = (all: Iterable<{ count: number }>) => [...all].reduce((n, { count }) => n + count, 0)

test.each([
  [0, 1000],
  [59_000, 1000],
  [86_000_000, 60_000],
  [3 * 86_400_000, 180_000],
  [400 * 86_400_000, 12 * 3_600_000],
  [20_000 * 86_400_000, 14 * 86_400_000],
])('%d ms in cells of %d lose nothing, and fit any width', (span, cellLength) => {
  const counted = counts(span, cellLength, [3, 1_234_567, 1, 40])
  for (let width = 50; width <= 200; width += 7) {
    const { rows, bars } = drawHistogram(counted, new Date(from), { width, height: 3 }, plain)
    expect(sum(bars)).toBe(sum(counted.cells.values()))
    expect(rows.filter((row) => row.length > width)).toEqual([])
    expect(rows.join().match(/▲/g)).toHaveLength(1)
  }
})

test('one line beside a million is still seen, and a quiet stretch is blank', () => {
  const counted = counts(3_000_000, 60_000, [1, 1_000_000])
  const { rows } = drawHistogram(counted, new Date(from), { width: 80, height: 3 }, plain)
  expect(rows[0]).toMatch(/^ +1M {51}█ per 1m$/)
  expect(rows[1]).toMatch(/^ +▁ {49}█ $/)
})

test('bars start at round times of the clock that counted them', () => {
  const [bar] = barsOf(counts(86_000_000, 60_000, [1]), 30)
  expect(new Date(bar?.start ?? 0).toISOString()).toBe('2026-03-09T23:30:00.000Z')
})
