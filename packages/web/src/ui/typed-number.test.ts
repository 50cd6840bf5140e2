import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readNumber, writeNumber } from './typed-number.ts'

test.each([
  ['en', '1,500', [1500, 1.5]],
  ['cs', '-1.500', [-1500, -1.5]],
  ['en', '1.500', 1.5],
  ['cs', '1,500', 1.5],
  ['en', '4,2', 4.2],
  ['en', '0,500', 0.5],
  ['en', '1500,125', 1500.125],
  ['en', '1,500.25', 1500.25],
  ['en', '1,500,000', 1_500_000],
  ['cs', '1\u00a0500,25', 1500.25],
  ['en', ' −3. ', -3],
  ['en', '', null],
  ['en', '-', null],
  ['en', '1e3', 'unreadable'],
  ['en', '1 5', 'unreadable'],
  ['en', '1.500,25', 'unreadable'],
  ['en', '1 500,250', 'unreadable'],
  ['en', '0x10', 'unreadable'],
  ['en', '12 rpm', 'unreadable'],
  ['en', '9'.repeat(400), 'unreadable'],
])('in %s, "%s" is %j', (language, text, expected) => {
  expect(readNumber(text, language)).toEqual(expected)
})

test('what a page shows reads back as itself, or is asked about', () => {
  const numbers = fc.tuple(fc.integer(), fc.nat(6)).map(([digits, power]) => digits / 10 ** power)
  fc.assert(
    fc.property(numbers, fc.constantFrom('en', 'cs'), (value, language) => {
      expect(readNumber(writeNumber(value, language), language)).toBe(value)
      const grouped = value.toLocaleString(language, { maximumFractionDigits: 20 })
      expect([readNumber(grouped, language)].flat()[0]).toBe(value)
    }),
    { seed: 1, numRuns: 300 },
  )
})
