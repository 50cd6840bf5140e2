import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatNumber } from './numbers.ts'

test.each([
  [0.0004, 'en', '0.0004'],
  [-0.0004, 'cs', '-0,0004'],
  [0.012345, 'en', '0.0123'],
  [1234.56789, 'en', '1,234.568'],
  [-0, 'en', '0'],
  [1.4e-45, 'en', '1.4E-45'],
  [3.4028235e38, 'cs', '3,403E38'],
])('%d reads in %s as %s', (value, locale, text) => {
  expect(formatNumber(value, locale)).toBe(text)
})

test('the ticks of an axis stay apart', () => {
  const ticks = [123_456_788, 123_456_789, 1000.0001, 0.1 + 0.2]
  expect(ticks.map((tick) => formatNumber(tick, 'en', 'full'))).toEqual([
    '123,456,788',
    '123,456,789',
    '1,000.0001',
    '0.3',
  ])
})

test('any REAL reads back within half a percent, and is short', () => {
  const property = fc.property(fc.float({ noNaN: true, noDefaultInfinity: true }), (value) => {
    const text = formatNumber(value, 'en')
    const error = Math.abs(Number(text.replaceAll(',', '')) - value)
    expect(error).toBeLessThanOrEqual(Math.abs(value) * 0.005)
    expect(text.length).toBeLessThan(30)
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})
