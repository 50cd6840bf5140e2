import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { valueOrThrow } from '../domain/errors.ts'
import { BadCell, readNumber, readWholeNumber } from './cells.ts'
import { cellText, splitRows, writeCsv } from './csv.ts'

const awkward = fc.string({ unit: fc.constantFrom(...'\'"=+-@#;,. \t\r\n01e5aČ'), maxLength: 8 })
const table = fc.array(fc.array(awkward, { minLength: 2, maxLength: 4 }), { minLength: 1 })
const decode = (bytes) => new TextDecoder().decode(bytes)
const seeded = { seed: 7, numRuns: 500 }

test('any text survives writing and reading', () => {
  fc.assert(
    fc.property(table, fc.constantFrom(',', ';'), (rows, delimiter) => {
      const read = valueOrThrow(splitRows('', decode(writeCsv(rows, delimiter)), delimiter))
      expect(read.slice(0, rows.length).map(({ cells }) => cells.map(cellText))).toEqual(rows)
    }),
    seeded,
  )
})

test('no written text starts as a formula does', () => {
  fc.assert(
    fc.property(table, (rows) => {
      const cells = parse(writeCsv(rows), { bom: true, relax_column_count: true }).flat()
      expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([])
    }),
    seeded,
  )
})

test('phone numbers and leading zeros are protected, and numbers stay numbers', () => {
  const bytes = writeCsv([['+420601123456', '007', '1.2', -10, 0.5, true, null, 'plain']])
  expect([...bytes.slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf])
  expect(decode(bytes)).toBe("'+420601123456,'007,'1.2,-10,0.5,yes,,plain\n")
})

test('a well-formed line keeps every cell as it is written', () => {
  const plain = fc.string({ unit: fc.constantFrom(...'ab1,'), maxLength: 3 })
  const cell = fc.oneof(
    plain,
    plain.map((text) => `"${text};"`),
    fc.constantFrom('""', '""""', '"a"";"""', '"a\nb"', '"\r\n""\r"'),
  )
  fc.assert(
    fc.property(fc.array(cell, { minLength: 2 }), (cells) => {
      const line = cells.join(';')
      expect(valueOrThrow(splitRows('', line, ';'))[0].cells).toEqual(
        parse(line, { delimiter: ';' })[0],
      )
    }),
    seeded,
  )
})

test('rows keep their lines past blank lines and cells of several lines', () => {
  const rows = valueOrThrow(splitRows('', 'a\t\t"x\r\ny"\r\n\r\nb\t5" pipe\rc\t "d\te"', '\t'))
  expect(rows).toEqual([
    { line: 1, cells: ['a', '', 'x\r\ny'] },
    { line: 3, cells: [''] },
    { line: 4, cells: ['b', '5" pipe'] },
    { line: 5, cells: ['c', 'd\te'] },
  ])
})

test('the cells of a well-formed file keep their spaces and quotes, and its last line is a row', () => {
  expect(valueOrThrow(splitRows('', ' a;"""b"" "\r', ';'))).toEqual([
    { line: 1, cells: [' a', '"b" '] },
    { line: 2, cells: [''] },
  ])
})

test.each(['a;b\nc;"open\nd;e', 'a;b\nc;"open\nd;"e"\n'])('an open quote is named: %j', (text) => {
  expect(splitRows('f', text, ';').problems).toMatchObject([
    { line: 2, message: expect.stringContaining('never closed') },
  ])
})

test.each([
  ['0,5', 0.5],
  ['−10', -10],
  ['1e3', 1000],
  ['1 234,5', 1234.5],
  ['1,234.5', 1234.5],
  ['1.234.567', 1234567],
  ['1,125', 1.125],
])('%s is the number %d', (text, value) => expect(readNumber(text)).toBe(value))

test.each(['1,000', '12.500', 'ten', '0x10', '1e999', '1,2,3', '5 °C'])(
  '%s is no clear number',
  (text) => {
    expect(readNumber(text)).toBeInstanceOf(BadCell)
  },
)

test('a whole number may have its thousands set apart', () => {
  expect(['1,001', '1 001', '1001.0'].map(readWholeNumber)).toEqual([1001, 1001, 1001])
})
