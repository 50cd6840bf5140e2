import picocolors from 'picocolors'
import { expect, test } from 'vitest'
import { barOf, barTable } from './bars.ts'

const colors = picocolors.createColors(false)
const parts = (errors: number, others: number) => [
  { amount: errors, mark: '█' },
  { amount: others, mark: '░' },
]

test('one among a million shows, nothing does not, and the longest bar fills the room', () => {
  expect(barOf(parts(1, 999_999), 1e6, 10, colors)).toBe('█░░░░░░░░░')
  expect(barOf(parts(0, 1), 1e6, 10, colors)).toBe('░')
  expect(barOf(parts(0, 0), 1e6, 10, colors)).toBe('')
})

test('a long name gives way to the bars', () => {
  const columns = [{ header: 'Name', value: (name: string) => name }]
  const bars = { partsOf: (name: string) => parts(0, name.length), legend: 'too long a legend' }
  expect(barTable(['x'.repeat(40), 'y'.repeat(8)], columns, bars, { width: 24, colors })).toEqual([
    'NAME',
    'xxxxxxxxxxx…  ░░░░░░░░░░',
    'yyyyyyyy      ░░',
  ])
})
