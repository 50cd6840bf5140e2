import fc from 'fast-check'
import picocolors from 'picocolors'
import stringWidth from 'string-width'
import { expect, onTestFinished, test, vi } from 'vitest'
import { fitTable, gap } from './fit.ts'

const colors = picocolors.createColors(false)
const columnsOf = (count) =>
  Array.from({ length: count }, (_, at) => ({ header: `C${at}`, value: (row) => row[at] }))

test('any table fits the width, with every cell as wide as its heading', () => {
  const unit = fc.constantFrom('a', ' ', 'Č', 'e\u0301', '語', '👩‍🔧', '\n', '\x1b')
  const row = fc.array(fc.string({ unit, maxLength: 40 }), { minLength: 5, maxLength: 5 })
  fc.assert(
    fc.property(
      fc.array(row, { maxLength: 4 }),
      fc.integer({ min: 1, max: 120 }),
      (rows, width) => {
        const table = fitTable(rows, columnsOf(5), { width, colors })
        const widths = table.headers.map((header) => stringWidth(header))
        expect(stringWidth(table.headers.join(' '.repeat(gap)))).toBeLessThanOrEqual(width)
        for (const cells of table.rows)
          expect(cells.map((cell) => stringWidth(cell))).toEqual(widths)
      },
    ),
    { seed: 1 },
  )
})

test('prose is cut before a name or a time is', () => {
  const row = [
    'BOILERS.HEADER.RETURN_TEMP',
    new Date(2026, 2, 1, 14, 30),
    'Header return temperature',
  ]
  expect(fitTable([row], columnsOf(3), { width: 62, colors }).rows).toEqual([
    ['BOILERS.HEADER.RETURN_TEMP', '2026-03-01 14:30:00', 'Header retur…'],
  ])
})

test('a number is never cut', () => {
  const row = ['METER.ENERGY.TOTAL', -1.2345678901234e-27, '18446744073709551615 Wh']
  expect(fitTable([row], columnsOf(3), { width: 57, colors }).rows).toEqual([
    ['METER.ENE…', '-1.2345678901234e-27', '18446744073709551615 Wh'],
  ])
})

test('a time names its zone, in the heading when room is short and all share it', () => {
  vi.stubEnv('TZ', 'Europe/Prague')
  onTestFinished(() => vi.unstubAllEnvs())
  const columns = [
    { header: 'Time', value: (time) => new Date(time) },
    { header: 'Text', value: () => 'The well is dry again' },
  ]
  const firstColumn = (times, width) => {
    const { headers, rows } = fitTable(times, columns, { width, colors })
    return [headers, ...rows].map(([cell]) => cell.trim())
  }
  const [summer, winter] = ['2026-10-25T00:59Z', '2026-10-25T01:00Z']
  expect(firstColumn([winter], 80)).toEqual(['TIME', '2026-10-25 02:00:00 CET'])
  expect(firstColumn([winter], 40)).toEqual(['TIME (CET)', '2026-10-25 02:00:00'])
  expect(firstColumn([summer, winter], 34)).toEqual([
    'TIME',
    '2026-10-25 02:59:00 CEST',
    '2026-10-25 02:00:00 CET',
  ])
})
